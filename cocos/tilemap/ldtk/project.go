package ldtk

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/nearmiss"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/format/ldtkfile"
)

// Project is an .ldtk file with its tilesets. A level is made, and its own file read, only when it is loaded.
type Project struct {
	*contents
}

// contents is one version of the file.
type contents struct {
	file     *ldtkfile.Project
	path     string
	textures map[string]*texture.Texture // by their paths in the file
	levels   []*Level
	named    map[string]*Level // by IID, by name, and by world and name
}

// Level is where a level lies, and what it is called. A hot reload gives the project new ones.
type Level struct {
	_ grow.Room

	// Name is its identifier, World that of its world, and IID what references know it by.
	Name, World, IID string
	// Bounds is where it lies in its world, with y up, and Depth is its storey.
	Bounds geom.Rect
	Depth  int
	// Properties are its fields.
	Properties tilemap.Properties
	// Neighbours are the levels that touch it.
	Neighbours []Neighbour

	project *Project
	file    *ldtkfile.Level
}

// Neighbour is a level that touches another.
type Neighbour struct {
	_ grow.Room

	*Level
	// Way is where it lies, as LDtk puts it: "n", "s", "e", "w" or a corner such as "nw"; "o" if it
	// overlaps; and "<" or ">" if its depth is less or greater.
	Way string
}

// Kind loads a project, with its tilesets and the backgrounds of the levels that it holds.
var Kind = &asset.Kind[*Project]{Name: "LDtk project", Decode: decodeProject, Update: (*Project).update}

// Load returns a project at once, from the cache or by decoding it now, which can cost frames.
func Load(loader *asset.Loader, name string) (*Project, error) { return asset.Load(loader, Kind, name) }

func decodeProject(file *asset.File) (*Project, error) {
	parsed, err := ldtkfile.Parse(file.Data())
	if err != nil {
		return nil, err
	}
	p := &Project{contents: &contents{file: parsed, path: file.Path(), textures: map[string]*texture.Texture{}, named: map[string]*Level{}}}
	for _, t := range parsed.Defs.Tilesets {
		if err = p.need(file, t.RelPath); err != nil {
			return nil, fmt.Errorf("tileset %q: %w", t.Identifier, err)
		}
	}
	for _, w := range parsed.Worlds {
		for _, l := range w.Levels {
			if err = p.addLevel(file, w, l); err != nil {
				return nil, fmt.Errorf("level %q: %w", l.Identifier, err)
			}
		}
	}
	for _, l := range p.levels {
		for _, n := range l.file.Neighbours {
			if other := p.named[n.LevelIID]; other != nil {
				l.Neighbours = append(l.Neighbours, Neighbour{Level: other, Way: n.Dir})
			}
		}
	}
	return p, nil
}

// need passes over an empty path, which the tileset of LDtk's own icons has.
func (p *Project) need(file *asset.File, ref string) (err error) {
	if ref != "" && p.textures[ref] == nil {
		p.textures[ref], err = asset.Need(file, texture.Kind, ref)
	}
	return err
}

func (p *Project) addLevel(file *asset.File, w *ldtkfile.World, l *ldtkfile.Level) error {
	if l.Layers != nil {
		if err := p.need(file, l.BgRelPath); err != nil {
			return fmt.Errorf("its background: %w", err)
		}
	}
	fields, err := (&builder{contents: p.contents, level: l}).fieldsOf(l.Fields, nil)
	level := &Level{
		Name: l.Identifier, World: w.Identifier, IID: l.IID, Depth: l.WorldDepth, Properties: tilemap.NewProperties(fields),
		Bounds: geom.R(float64(l.WorldX), -float64(l.WorldY)-float64(l.PxHei), float64(l.PxWid), float64(l.PxHei)), project: p, file: l,
	}
	p.levels = append(p.levels, level)
	for _, key := range []string{level.IID, level.Name, level.World + "/" + level.Name} {
		if p.named[key] == nil {
			p.named[key] = level
		}
	}
	return err
}

func (p *Project) update(fresh *Project) {
	p.contents = fresh.contents
	for _, l := range p.levels {
		l.project = p
	}
}

// Levels returns those of every world, in the editor's order.
func (p *Project) Levels() []*Level { return slices.Clone(p.levels) }

// Has reports whether [Project.Level] would find a level.
func (p *Project) Has(name string) bool { return p.named[name] != nil }

// Level returns the level with an IID, or the first with a name, which may be given as "World/Name".
// It panics if there is none, with what may have been meant.
func (p *Project) Level(name string) *Level {
	if l := p.named[name]; l != nil {
		return l
	}
	var names []string
	for _, l := range p.levels {
		names = append(names, l.Name)
	}
	if near := nearmiss.Among(names, name); near != nil {
		names = near
	}
	panic(fmt.Sprintf("ldtk: %q has no level %q; did you mean one of %q?", p.path, name, names[:min(len(names), 10)]))
}

// LevelAt returns the level of a world and a depth that holds a point of that world, or nil.
func (p *Project) LevelAt(world string, depth int, point geom.Vec) *Level {
	for _, l := range p.levels {
		if l.World == world && l.Depth == depth && l.Bounds.Contains(point) {
			return l
		}
	}
	return nil
}

// Enum returns the values of an enum of the project, or nil if there is none of the name.
func (p *Project) Enum(name string) (values []string) {
	for _, enum := range slices.Concat(p.file.Defs.Enums, p.file.Defs.ExternalEnums) {
		for i := 0; enum.Identifier == name && i < len(enum.Values); i++ {
			values = append(values, enum.Values[i].ID)
		}
	}
	return values
}

// fromRoot returns the path, from the root of the assets, of a file that the project names.
func (c *contents) fromRoot(ref string) string {
	return path.Join(path.Dir(c.path), strings.ReplaceAll(ref, `\`, "/"))
}
