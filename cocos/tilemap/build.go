package tilemap

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"log/slog"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/tiled"
)

// Build returns the data of a map that no Tiled file describes, for [New]. It has the limits that
// a file has. Any goroutine may call it.
func Build(spec Spec) (*Data, error) {
	b := builder{source: &source{Map: new(tiled.Map), path: spec.Name, logger: slog.Default()}, nextTile: 1}
	if err := b.build(&spec); err != nil {
		return nil, fmt.Errorf("tilemap: Build %q: %w", spec.Name, err)
	}
	return b.data(), nil
}

type builder struct {
	*source
	nextTile tiled.GID
	objects  int
}

func (b *builder) build(spec *Spec) error {
	size, cell := image.Pt(spec.Columns, spec.Rows), spec.CellSize
	smallestCell := 1
	if spec.Orientation >= Staggered {
		smallestCell = 2
	}
	switch {
	case spec.Orientation > Hexagonal:
		return errors.New("its orientation is unknown; use one of the package's constants")
	case min(size.X, size.Y) < 1 || max(size.X, size.Y) > tiled.MaxSide:
		return fmt.Errorf("it is %d×%d cells; give it 1 to %d a side", size.X, size.Y, tiled.MaxSide)
	case min(cell.X, cell.Y) < smallestCell || max(cell.X, cell.Y) > tiled.MaxTileSide || spec.HexSide < 0 || spec.HexSide > cell.Y:
		return fmt.Errorf("its cells are %v; make them %d to %d pixels a side, and no lower than HexSide", cell, smallestCell, tiled.MaxTileSide)
	}
	b.Grid = tiled.Grid{Orientation: tiled.Orientation(spec.Orientation), Size: size, CellSize: cell}
	if spec.Orientation == Hexagonal {
		b.HexSide = spec.HexSide
	}
	b.size = geom.Size{W: float64(spec.Size.X), H: float64(spec.Size.Y)}
	if spec.Size != (image.Point{}) && (spec.Orientation != Orthogonal || min(spec.Size.X, spec.Size.Y) < 1 || spec.Size.X > size.X*cell.X || spec.Size.Y > size.Y*cell.Y) {
		return fmt.Errorf("its size is %v; give one within its cells, and only to an orthogonal map", spec.Size)
	}
	b.Properties, b.Background = withFields(propertiesOf(spec.Properties), spec.Fields), spec.Background
	for i := range spec.Tilesets {
		if err := b.addTileset(&spec.Tilesets[i]); err != nil {
			return fmt.Errorf("tileset %q: %w", spec.Tilesets[i].Name, err)
		}
	}
	for i := range spec.Layers {
		if err := b.addLayer(&spec.Layers[i]); err != nil {
			return fmt.Errorf("layer %q: %w", spec.Layers[i].Name, err)
		}
	}
	return nil
}

func propertiesOf(texts map[string]string) tiled.Properties {
	all := make(tiled.Properties, len(texts))
	for name, text := range texts {
		p := tiled.Property{Type: "string", Text: text}
		if number, err := strconv.ParseFloat(text, 64); err == nil && !math.IsNaN(number-number) {
			p.Type, p.Number = "float", number
		} else if text == "true" {
			p.Type, p.Number = "bool", 1
		} else if text == "false" {
			p.Type = "bool"
		}
		all[name] = p
	}
	return all
}

// withFields adds typed properties to others.
func withFields(all tiled.Properties, fields map[string]Field) tiled.Properties {
	for name, f := range fields {
		p := propertiesOf(map[string]string{name: f.Text})[name]
		p.Type, p.Members = cmp.Or(f.Type, p.Type), withFields(tiled.Properties{}, f.Members)
		if f.Frame != nil {
			p.Attached = f.Frame
		}
		all[name] = p
	}
	return all
}

// NewProperties returns properties that belong to no map.
func NewProperties(fields map[string]Field) Properties {
	return Properties{all: withFields(tiled.Properties{}, fields)}
}

func (b *builder) addTileset(spec *TilesetSpec) error {
	size := cmp.Or(spec.TileSize, b.CellSize)
	if spec.Texture == nil || min(size.X, size.Y) < 1 || min(spec.Margin, spec.Spacing) < 0 {
		return errors.New("it needs a texture, and sizes that are not negative")
	}
	set := &tiled.Tileset{Name: spec.Name}
	picture, pitch := spec.Texture.Image().Size(), size.Add(image.Pt(spec.Spacing, spec.Spacing))
	columns := cmp.Or(spec.Columns, max(picture.X-spec.Margin+spec.Spacing, 0)/pitch.X)
	rows := cmp.Or(spec.Rows, max(picture.Y-spec.Margin+spec.Spacing, 0)/pitch.Y)
	if min(columns, rows) < 0 || max(columns, rows) > tiled.MaxTiles || int64(b.nextTile)+int64(columns)*int64(rows) > tiled.MaxTiles {
		return fmt.Errorf("the map is past the limit of %d tiles in its tilesets; check the tile size", tiled.MaxTiles)
	}
	tiles := make([]tiled.Tile, columns*rows)
	for id := range tiles {
		corner := image.Pt(spec.Margin+id%columns*pitch.X, spec.Margin+id/columns*pitch.Y)
		area := image.Rectangle{corner, corner.Add(size)}.Intersect(image.Rectangle{Max: picture})
		tiles[id] = tiled.Tile{Image: tiled.Image{Picture: len(b.textures), Rect: area}, Tileset: set, ID: id}
		set.Tiles = append(set.Tiles, &tiles[id])
	}
	if len(set.Tiles) == 0 {
		return fmt.Errorf("its texture of %v pixels holds no tile of %v; check the tile size", picture, size)
	}
	b.textures = append(b.textures, spec.Texture)
	if err := b.AddTileset(set, b.nextTile); err != nil {
		return err
	}
	b.nextTile += tiled.GID(len(set.Tiles))
	for _, index := range slices.Sorted(maps.Keys(spec.Tiles)) {
		if err := b.describeTile(set, index, spec.Tiles[index]); err != nil {
			return fmt.Errorf("tile %d: %w", index, err)
		}
	}
	return nil
}

func (b *builder) describeTile(set *tiled.Tileset, index int, spec TileSpec) (err error) {
	has := func(index int) bool { return 0 <= index && index < len(set.Tiles) }
	if !has(index) {
		return fmt.Errorf("the texture has only %d tiles; count from 0", len(set.Tiles))
	}
	var frames []tiled.Frame
	for _, step := range spec.Animation {
		if !has(step.Index) || !(step.Seconds >= 0 && step.Seconds < 1e6) {
			return fmt.Errorf("a step of its animation is %+v; give an index below %d, and a time", step, len(set.Tiles))
		}
		frames = append(frames, tiled.Frame{Tile: set.Tiles[step.Index], Milliseconds: int64(math.Round(1000 * step.Seconds))})
	}
	t := set.Tiles[index]
	b.Animate(t, frames)
	t.Class, t.Properties = spec.Class, propertiesOf(spec.Properties)
	t.Shapes, err = b.objectsOf(spec.Shapes)
	return err
}

func (b *builder) noTile(t Tile) error {
	return fmt.Errorf("there is no tile %d; the tilesets have 1 to %d", t.ID(), b.nextTile-1)
}

func (b *builder) objectsOf(specs []ObjectSpec) (objects []*tiled.Object, err error) {
	for _, spec := range specs {
		if spec.Tile != 0 {
			spec.Kind = TileObject
		}
		o := &tiled.Object{
			Name: spec.Name, Class: spec.Class, Properties: withFields(propertiesOf(spec.Properties), spec.Fields), Pivot: spec.Pivot, Shape: tiled.Shape(spec.Kind),
			Position: spec.Position, Size: spec.Size, Rotation: spec.Rotation, Points: slices.Clone(spec.Points), Visible: true, Opacity: 1,
		}
		numbers := append([]geom.Vec{o.Position, o.Pivot, o.Size.Vec(), {X: o.Rotation}}, o.Points...)
		switch tile := b.Tile(tiled.GID(spec.Tile)); {
		case spec.Kind == TextObject || spec.Kind > TileObject:
			return nil, fmt.Errorf("object %q: its kind cannot be built; for text, add a label to the layer", o.Name)
		case slices.ContainsFunc(numbers, func(v geom.Vec) bool { return !v.IsFinite() }) || min(o.Size.W, o.Size.H) < 0:
			return nil, fmt.Errorf("object %q: give it finite numbers, and a size that is not negative", o.Name)
		case spec.Kind == TileObject && tile == nil:
			return nil, fmt.Errorf("object %q: %w", o.Name, b.noTile(spec.Tile))
		case spec.Kind == TileObject:
			o.GID, o.Pivot, o.Size, o.Class = tiled.GID(spec.Tile), geom.V(0, 1), cmp.Or(o.Size, tile.Size()), cmp.Or(o.Class, tile.Class)
		}
		objects = append(objects, o)
	}
	return objects, nil
}
