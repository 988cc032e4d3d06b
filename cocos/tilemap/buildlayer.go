package tilemap

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/tiled"
)

func (b *builder) addLayer(spec *LayerSpec) (err error) {
	l := &tiled.Layer{
		ID: cmp.Or(spec.ID, len(b.Layers)+1), Name: spec.Name, Class: spec.Class, Properties: propertiesOf(spec.Properties), Visible: !spec.Hidden,
		Opacity: *cmp.Or(spec.Opacity, new(1.0)), Offset: spec.Offset, Parallax: *cmp.Or(spec.Parallax, new(geom.V(1, 1))),
	}
	l.ParallaxOrigin, l.ParallaxScale = new(spec.ParallaxOrigin), spec.ParallaxScale
	b.Layers = append(b.Layers, l)
	hasTiles := spec.Tiles != nil || spec.Placed != nil || spec.Values != nil
	switch {
	case !l.Offset.IsFinite() || !l.Parallax.IsFinite() || !spec.ParallaxOrigin.Mul(1+l.ParallaxScale).IsFinite() || !(0 <= l.Opacity && l.Opacity <= 1):
		return errors.New("give it a finite offset and parallax, and an opacity from 0 to 1")
	case hasTiles && spec.Objects != nil:
		return errors.New("it has both tiles and objects; put them in two layers")
	case spec.Pictures != nil && (hasTiles || spec.Objects != nil):
		return errors.New("it has pictures and more; put them in two layers")
	case spec.Pictures != nil:
		return b.addPictures(l, spec.Pictures)
	case hasTiles:
		return b.fill(l, spec)
	}
	l.Kind = tiled.ObjectLayer
	l.Objects, err = b.objectsOf(spec.Objects)
	for _, o := range l.Objects {
		b.objects++
		o.ID = b.objects
	}
	return err
}

func (b *builder) addPictures(l *tiled.Layer, pictures []PictureSpec) error {
	l.Kind = tiled.ImageLayer
	for _, p := range pictures {
		if p.Texture == nil || !p.Area.Min().Add(p.Area.Max()).Add(p.Part.Min()).Add(p.Part.Max()).IsFinite() {
			return errors.New("each of its pictures needs a texture, and finite numbers")
		}
		if !slices.Contains(b.textures, p.Texture) {
			b.textures = append(b.textures, p.Texture)
		}
		// A part that reaches past the picture would show its neighbours in a shared texture.
		if part := p.Part.Intersect(p.Texture.Image().Box().Rect()); !part.Empty() {
			l.Pieces = append(l.Pieces, tiled.Piece{Picture: slices.Index(b.textures, p.Texture), Part: part, Area: p.Area})
		}
	}
	return nil
}

func (b *builder) fill(l *tiled.Layer, spec *LayerSpec) error {
	if err := b.chooseGrid(l, spec); err != nil {
		return err
	}
	size := b.gridOf(l).Size
	switch {
	case spec.Tiles != nil && len(spec.Tiles) != size.X*size.Y:
		return fmt.Errorf("it has %d tiles; give one for each of the %d×%d cells", len(spec.Tiles), size.X, size.Y)
	case spec.Values != nil && len(spec.Values) != size.X*size.Y:
		return fmt.Errorf("it has %d values; give one for each of the %d×%d cells", len(spec.Values), size.X, size.Y)
	}
	l.Cells = new(tiled.Cells)
	b.ownBytes += 4*int64(len(spec.Tiles)+len(spec.Values)) + 48*int64(len(spec.Placed))
	seen := map[Tile]bool{}
	for i, tile := range spec.Tiles {
		if cell := image.Pt(i%size.X, i/size.X); tile.ID() != 0 {
			if err := b.admit(l, tile, seen); err != nil {
				return fmt.Errorf("cell %v: %w", cell, err)
			}
			l.Cells.Set(cell, tiled.GID(tile))
		}
	}
	if err := b.place(l, spec.Placed, seen); err != nil {
		return err
	}
	return b.addValues(l, spec, seen)
}

func (b *builder) chooseGrid(l *tiled.Layer, spec *LayerSpec) error {
	cell := cmp.Or(spec.CellSize, b.CellSize)
	switch {
	case b.Orientation != tiled.Orthogonal && (cell != b.CellSize || spec.Placed != nil):
		return errors.New("only the layers of an orthogonal map can have placed tiles, or cells of their own")
	case min(cell.X, cell.Y) < 1 || max(cell.X, cell.Y) > tiled.MaxTileSide:
		return fmt.Errorf("its cells are %v; make them 1 to %d pixels a side", cell, tiled.MaxTileSide)
	case cell == b.CellSize:
		return nil
	}
	pixels := cmp.Or(b.size, b.Extent(image.Rectangle{Max: b.Size}).Size())
	l.Grid = &tiled.Grid{CellSize: cell, Size: image.Pt(int(math.Ceil(pixels.W/float64(cell.X))), int(math.Ceil(pixels.H/float64(cell.Y))))}
	if size := l.Grid.Size; max(size.X, size.Y) > tiled.MaxSide {
		return fmt.Errorf("it is %d×%d cells; give it at most %d a side", size.X, size.Y, tiled.MaxSide)
	}
	return nil
}

// admit checks a tile the first time that a layer has it, and notes how far it reaches.
func (b *builder) admit(l *tiled.Layer, tile Tile, seen map[Tile]bool) error {
	if seen[tile] {
		return nil
	}
	if b.Tile(tiled.GID(tile)) == nil {
		return b.noTile(tile)
	}
	seen[tile], l.Reach = true, l.Reach.Union(b.Reach(tiled.GID(tile)))
	return nil
}

// place keeps in the cells, which draw fastest, each tile that fills one and lies over no other.
func (b *builder) place(l *tiled.Layer, placed []PlacedTile, seen map[Tile]bool) error {
	if len(placed) == 0 {
		return nil
	}
	grid, loose, covered := b.gridOf(l), &tiled.Loose{Plain: new(tiled.Cells)}, new(tiled.Cells)
	for cell, gid := range l.Cells.All {
		loose.Plain.Set(cell, gid)
	}
	allCovered := false
	cellAt := func(p geom.Vec) image.Point {
		cell := grid.CellAt(p)
		return image.Pt(min(max(cell.X, 0), grid.Size.X-1), min(max(cell.Y, 0), grid.Size.Y-1))
	}
	for _, t := range placed {
		if !t.Position.IsFinite() || !(0 <= t.Transparency && t.Transparency <= 1) {
			return errors.New("give each placed tile a finite position, and a transparency from 0 to 1")
		}
		if err := b.admit(l, t.Tile, seen); err != nil {
			return fmt.Errorf("at %v: %w", t.Position, err)
		}
		gid := tiled.GID(t.Tile)
		size := b.Reach(gid).Size()
		area := geom.R(t.Position.X, t.Position.Y, size.W, size.H)
		cell := cellAt(area.Center())
		lowest := l.Cells.At(cell) == 0
		if lowest {
			l.Cells.Set(cell, gid)
		}
		if lowest && area == grid.Box(cell) && t.Transparency == 0 && !allCovered && covered.At(cell) == 0 {
			loose.Plain.Set(cell, gid)
			continue
		}
		loose.Add(tiled.LooseTile{GID: gid, Cell: cell, Anchor: area.At(0, 1), Opacity: float32(1 - t.Transparency)}, area, grid.Box(cell))
		from, to := cellAt(area.Min()), cellAt(area.Max().Sub(geom.V(0.01, 0.01)))
		allCovered = allCovered || max(to.X-from.X, to.Y-from.Y) > 4 // marking so many would be slow
		for y := from.Y; y <= to.Y && !allCovered; y++ {
			for x := from.X; x <= to.X; x++ {
				covered.Set(image.Pt(x, y), gid)
			}
		}
	}
	if len(loose.Tiles) > 0 {
		l.Loose = loose
	}
	return nil
}

func (b *builder) addValues(l *tiled.Layer, spec *LayerSpec, seen map[Tile]bool) error {
	if spec.Values == nil {
		return nil
	}
	l.Values, l.Meanings = new(tiled.Cells), map[int]tiled.Meaning{}
	for _, value := range slices.Sorted(maps.Keys(spec.Meanings)) {
		m := spec.Meanings[value]
		if m.Tile != 0 {
			if err := b.admit(l, m.Tile, seen); err != nil {
				return fmt.Errorf("value %d: %w", value, err)
			}
		}
		l.Meanings[value] = tiled.Meaning{Name: m.Name, GID: tiled.GID(m.Tile)}
	}
	columns := b.gridOf(l).Size.X
	for i, value := range spec.Values {
		cell := image.Pt(i%columns, i/columns)
		if value < 0 || value > math.MaxInt32 {
			return fmt.Errorf("cell %v: its value is %d; use 0 to %d", cell, value, math.MaxInt32)
		}
		l.Values.Set(cell, tiled.GID(value))
	}
	return nil
}
