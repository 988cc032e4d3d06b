// Package ldtkfile reads the projects and levels of LDtk 0.9.3 to 1.5.3, as its JSON schema lays them down.
package ldtkfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"

	"github.com/gocos/gocos/internal/format/textfile"
)

// The limits.
const (
	MaxSide  = 1 << 20 // pixels, of a level or a tileset
	MaxCells = 1 << 26 // in the layers of a level
	maxCell  = 1 << 14 // pixels
)

// Project is an .ldtk file. After [Parse], every level is in one of its Worlds.
type Project struct {
	Version string `json:"jsonVersion"`
	Defs    struct {
		Layers               []*LayerDef
		Entities             []*EntityDef
		Tilesets             []*Tileset
		Enums, ExternalEnums []Enum
	}
	Worlds          []*World
	DefaultGridSize int

	// These are the one world of a project that has no list of them.
	Levels        []*Level
	WorldLayout   string
	DummyWorldIID string

	layers   map[int]*LayerDef
	entities map[int]*EntityDef
	tilesets map[int]*Tileset
}

// World is a set of levels.
type World struct {
	Identifier, IID, WorldLayout string
	Levels                       []*Level
}

// LayerDef is what the layers of one name share.
type LayerDef struct {
	UID                              int
	ParallaxFactorX, ParallaxFactorY float64
	ParallaxScaling                  bool
	TilePivotX, TilePivotY           float64
	IntGridValues                    []IntGridValue
}

// IntGridValue is a value of an int-grid.
type IntGridValue struct {
	Value             int
	Identifier, Color string
}

// EntityDef is what the entities of one name share.
type EntityDef struct {
	UID              int
	Tags             []string
	TileRenderMode   string
	NineSliceBorders []float64 // top, right, bottom and left
}

// Enum is a set of names.
type Enum struct {
	Identifier string
	Values     []struct{ ID string }
}

// Tileset is a picture that is cut into tiles.
type Tileset struct {
	UID                            int
	Identifier, RelPath            string
	PxWid, PxHei                   int
	TileGridSize, Spacing, Padding int
	EnumTags                       []struct {
		EnumValueID string
		TileIDs     []int
	}
	CustomData []struct {
		TileID int
		Data   string
	}
}

// Grid returns how many tiles there are each way, counting any that is cut short.
func (t *Tileset) Grid() image.Point {
	pitch := t.TileGridSize + t.Spacing
	return image.Pt(max(t.PxWid-2*t.Padding+pitch-1, 0)/pitch, max(t.PxHei-2*t.Padding+pitch-1, 0)/pitch)
}

// The marks take in the start of the value, as LDtk's JSON schema has the same keys.
var (
	projectMark = regexp.MustCompile(`"jsonVersion"\s*:\s*"`)
	levelMark   = regexp.MustCompile(`"layerInstances"\s*:\s*\[`)
)

func has(data []byte, mark *regexp.Regexp) bool {
	text, err := textfile.DecodeLeniently(data)
	return err == nil && bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) && mark.Match(text)
}

// Is reports whether data is a project, even one that is cut short.
func Is(data []byte) bool { return has(data, projectMark) }

// IsLevel reports whether data is a level that was saved apart from its project.
func IsLevel(data []byte) bool { return has(data, levelMark) && !has(data, projectMark) }

func unmarshal(data []byte, into any) error {
	text, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return errors.New("the file is empty; save it again from LDtk")
	}
	if err = textfile.UnmarshalJSON(text, into); err != nil {
		return fmt.Errorf("%w; save it again from LDtk", err)
	}
	return nil
}

// Parse reads a project, and checks the levels that it holds. Errors name the part, and leave the
// file's name to the caller.
func Parse(data []byte) (*Project, error) {
	p := new(Project)
	if err := unmarshal(data, p); err != nil {
		return nil, err
	}
	if p.Version == "" || p.Levels == nil && p.Worlds == nil {
		return nil, errors.New("it is not an LDtk project, as it has no jsonVersion or no levels; check that it is the right file")
	}
	if err := p.index(); err != nil {
		return nil, err
	}
	if len(p.Worlds) == 0 || len(p.Levels) > 0 {
		p.Worlds = append(p.Worlds, &World{"World", p.DummyWorldIID, p.WorldLayout, p.Levels})
	}
	for _, w := range p.Worlds {
		if w == nil || slices.Contains(w.Levels, nil) {
			return nil, errors.New("a world or a level is null; save it again from LDtk")
		}
		w.layOut()
		for _, l := range w.Levels {
			if err := p.Check(l); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

func (p *Project) index() error {
	d := &p.Defs
	if slices.Contains(d.Layers, nil) || slices.Contains(d.Entities, nil) || slices.Contains(d.Tilesets, nil) {
		return errors.New("a definition is null; save it again from LDtk")
	}
	p.layers, p.entities, p.tilesets = map[int]*LayerDef{}, map[int]*EntityDef{}, map[int]*Tileset{}
	for _, l := range d.Layers {
		p.layers[l.UID] = l
	}
	for _, e := range d.Entities {
		p.entities[e.UID] = e
	}
	for _, t := range d.Tilesets {
		p.tilesets[t.UID] = t
		if !within(1, maxCell, t.TileGridSize) || !within(0, maxCell, t.Spacing, t.Padding) || !within(0, MaxSide, t.PxWid, t.PxHei) {
			return fmt.Errorf("tileset %q: its sizes are out of range; give it tiles of 1 to %d pixels", t.Identifier, maxCell)
		}
	}
	return nil
}

func within(least, most int, numbers ...int) bool {
	return slices.Min(numbers) >= least && slices.Max(numbers) <= most
}

// Tileset returns the tileset with a number, or nil.
func (p *Project) Tileset(uid int) *Tileset { return p.tilesets[uid] }

// LayerDef returns the definition of a layer that has passed [Project.Check].
func (p *Project) LayerDef(l *Layer) *LayerDef { return p.layers[l.LayerDefUID] }

// EntityDef returns the definition of an entity, or an empty one.
func (p *Project) EntityDef(e *Entity) *EntityDef {
	return cmp.Or(p.entities[e.DefUID], new(EntityDef))
}

// layOut places the levels of a world that only puts them in order, and names those from before
// LDtk 1.0 by their numbers.
func (w *World) layOut() {
	next := 0
	for _, l := range w.Levels {
		l.IID = cmp.Or(l.IID, strconv.Itoa(l.UID))
		for i, n := range l.Neighbours {
			l.Neighbours[i].LevelIID = cmp.Or(n.LevelIID, strconv.Itoa(n.LevelUID))
		}
		switch w.WorldLayout {
		case "LinearHorizontal":
			l.WorldX, l.WorldY, next = next, 0, next+l.PxWid
		case "LinearVertical":
			l.WorldX, l.WorldY, next = 0, next, next+l.PxHei
		}
	}
}
