package ldtkfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/markup"
)

// Level is a level, or with nil Layers the outline of one that has a file of its own.
type Level struct {
	Identifier, IID            string
	UID                        int
	WorldX, WorldY, WorldDepth int
	PxWid, PxHei               int
	ExternalRelPath            string
	Fields                     []Field  `json:"fieldInstances"`
	Layers                     []*Layer `json:"layerInstances"` // from the front
	Neighbours                 []struct {
		LevelIID, Dir string
		LevelUID      int
	} `json:"__neighbours"`

	Color              string `json:"__bgColor"`
	BgRelPath, BgPos   string
	BgPivotX, BgPivotY float64
	Background         *struct {
		TopLeftPx, Scale [2]float64
		CropRect         [4]float64
	} `json:"__bgPos"`
}

// Layer is a layer of a level.
type Layer struct {
	Identifier  string   `json:"__identifier"`
	Type        string   `json:"__type"` // IntGrid, Entities, Tiles or AutoLayer
	Columns     int      `json:"__cWid"`
	Rows        int      `json:"__cHei"`
	GridSize    int      `json:"__gridSize"`
	Opacity     *float64 `json:"__opacity"`
	OffsetX     float64  `json:"__pxTotalOffsetX"`
	OffsetY     float64  `json:"__pxTotalOffsetY"`
	TilesetUID  *int     `json:"__tilesetDefUid"`
	LayerDefUID int
	Visible     *bool

	IntGridCSV                []int
	AutoLayerTiles, GridTiles []Tile
	Entities                  []*Entity `json:"entityInstances"`
}

// Tile is a tile in a layer.
type Tile struct {
	Px, Src [2]int32
	F       uint8    // 1 flips x, and 2 y
	A       *float32 // nil is 1
}

// Entity is an entity in a layer.
type Entity struct {
	Identifier    string `json:"__identifier"`
	IID           string
	DefUID        int
	Px            [2]float64
	Pivot         [2]float64 `json:"__pivot"`
	Width, Height float64
	Tile          *TileRect `json:"__tile"`
	Fields        []Field   `json:"fieldInstances"`
}

// TileRect is a part of a tileset.
type TileRect struct {
	TilesetUID int
	X, Y, W, H int32
	SrcRect    *[4]int32 // as it was written before LDtk 1.0
}

// Rect returns its pixels.
func (r *TileRect) Rect() image.Rectangle {
	x, y, w, h := r.X, r.Y, r.W, r.H
	if old := r.SrcRect; old != nil {
		x, y, w, h = old[0], old[1], old[2], old[3]
	}
	return image.Rect(int(x), int(y), int(x)+int(w), int(y)+int(h))
}

// Field is a field of a level or an entity.
type Field struct {
	Identifier string          `json:"__identifier"`
	Type       string          `json:"__type"`
	Value      json.RawMessage `json:"__value"`
}

// ParseLevel reads an .ldtkl file. Give it to [Project.Check] before using it.
func ParseLevel(data []byte) (*Level, error) {
	l := new(Level)
	if err := unmarshal(data, l); err != nil {
		return nil, err
	}
	if l.Layers == nil {
		return nil, errors.New("it is not an LDtk level, as it has no layerInstances; check that it is the right file")
	}
	return l, nil
}

// Check finds what in a level is out of range, or does not go with the project.
func (p *Project) Check(l *Level) error {
	if err := p.checkLevel(l); err != nil {
		return fmt.Errorf("level %q: %w", l.Identifier, err)
	}
	return nil
}

func (p *Project) checkLevel(l *Level) error {
	switch {
	case !within(1, MaxSide, l.PxWid, l.PxHei):
		return fmt.Errorf("it is %d×%d pixels; make it 1 to %d a side", l.PxWid, l.PxHei, MaxSide)
	case l.Layers == nil && l.ExternalRelPath == "", slices.Contains(l.Layers, nil):
		return errors.New("it has no layers and no file of its own; save it again from LDtk")
	}
	cells := int64(0)
	for _, layer := range l.Layers {
		if err := p.checkLayer(layer); err != nil {
			return fmt.Errorf("layer %q: %w", layer.Identifier, err)
		}
		grid := layer.Grid(l)
		cells += int64(grid.X) * int64(grid.Y)
	}
	if cells > MaxCells {
		return fmt.Errorf("it is past the limit of %d cells in its layers; split it", MaxCells)
	}
	return nil
}

func (p *Project) checkLayer(l *Layer) error {
	hasTiles := len(l.AutoLayerTiles)+len(l.GridTiles) > 0
	switch {
	case !slices.Contains([]string{"IntGrid", "Entities", "Tiles", "AutoLayer"}, l.Type):
		return fmt.Errorf("its type %.30q is unknown; save it from LDtk 0.9.3 to 1.5.3", l.Type)
	case p.LayerDef(l) == nil:
		return errors.New("the project does not define it; save the project again from LDtk")
	case !within(1, maxCell, l.GridSize) || !within(0, MaxSide, l.Columns, l.Rows):
		return fmt.Errorf("its grid is out of range; give it cells of 1 to %d pixels", maxCell)
	case l.Type == "IntGrid" && int64(len(l.IntGridCSV)) != int64(l.Columns)*int64(l.Rows):
		return fmt.Errorf("it has %d values for %d×%d cells; save it again from LDtk 0.9.3 or later", len(l.IntGridCSV), l.Columns, l.Rows)
	case hasTiles && (l.TilesetUID == nil || p.Tileset(*l.TilesetUID) == nil):
		return errors.New("it has tiles, and the project lacks its tileset; choose one in LDtk")
	case slices.Contains(l.Entities, nil):
		return errors.New("an entity is null; save it again from LDtk")
	}
	return nil
}

// Grid returns the cells that it takes to cover the level.
func (l *Layer) Grid(in *Level) image.Point {
	return image.Pt((in.PxWid+l.GridSize-1)/l.GridSize, (in.PxHei+l.GridSize-1)/l.GridSize)
}

// Shown reports whether the layer is visible.
func (l *Layer) Shown() bool { return l.Visible == nil || *l.Visible }

// Alpha returns the layer's opacity.
func (l *Layer) Alpha() float64 { return min(max(*cmp.Or(l.Opacity, new(1.0)), 0), 1) }

// Alpha returns the tile's own opacity.
func (t *Tile) Alpha() float64 { return float64(min(max(*cmp.Or(t.A, new(float32(1))), 0), 1)) }

// Tiles returns the layer's tiles, from the back.
func (l *Layer) Tiles() []Tile { return slices.Concat(l.AutoLayerTiles, l.GridTiles) }

// TileShift returns how far a tile of a layer lies from where the file says, if it is not the size of a cell.
func (p *Project) TileShift(l *Layer) geom.Vec {
	def, spare := p.LayerDef(l), float64(l.GridSize-p.Tileset(*l.TilesetUID).TileGridSize)
	return geom.V(min(max(def.TilePivotX, 0), 1)*spare, min(max(def.TilePivotY, 0), 1)*spare)
}

// ShowsColors reports whether the editor draws the layer as a colour for each value.
func (l *Layer) ShowsColors() bool { return l.Type == "IntGrid" && l.TilesetUID == nil }

// ParseColor reads "#rrggbb", and returns nil for anything else.
func ParseColor(text string) color.Color {
	if c, ok := markup.ParseColor(text); ok {
		return c
	}
	return nil
}
