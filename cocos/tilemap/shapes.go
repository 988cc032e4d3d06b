package tilemap

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/internal/format/tiled"
)

// Shapes returns what was drawn on the layer's tiles in Tiled's collision editor, in the
// map's space, with boxes that adjoin merged so that nothing catches between them:
//
//	world.AddStatic(level, level.TileLayer("ground").Shapes()...)
//
// A shape's Name is the name or else the class of what it came from. The properties "oneWay"
// and "sensor" (bool) and "friction" and "bounce" (float) set those fields, from the shape,
// its tile or its layer, in that order. Only shapes that agree in all of this are merged.
// Every shape can be used: an outline that crosses itself becomes a hollow chain. If the first call
// finds tiles and no shapes, it logs a warning.
//
// A layer that has values, as an int-grid does, gives instead the cells that are not 0, named after
// their values. For shapes that follow [TileLayer.SetTile], use [AddSolid].
func (l *TileLayer) Shapes() []collide.Shape {
	must.Have("tilemap: Shapes", l != nil, "tile layer")
	shapes := l.newShaper(Solid{}).all()
	l.warnIfNoShapes(len(shapes))
	return shapes
}

func (l *TileLayer) warnIfNoShapes(count int) {
	if count == 0 && !l.askedForShapes && l.values == nil && l.cells.Count() > 0 {
		l.owner.source.logger.Warn("no tile of the layer has a collision shape; draw some in Tiled's collision editor, or use CellShapes",
			"map", l.owner.source.path, "layer", l.Name())
	}
	l.askedForShapes = true
}

// CellShapes is [TileLayer.Shapes] with the whole cell as the shape of each tile that solid
// accepts. It asks once for each kind of tile, and nil accepts all. Hexagons are not merged.
func (l *TileLayer) CellShapes(solid func(Tile) bool) []collide.Shape {
	must.Have("tilemap: CellShapes", l != nil, "tile layer")
	return l.newShaper(Solid{WholeCells: true, Tiles: solid}).all()
}

// ValueShapes is [TileLayer.Shapes] for the cells that have one of some values, or with none given any but 0.
func (l *TileLayer) ValueShapes(values ...int) []collide.Shape {
	must.Have("tilemap: ValueShapes", l != nil && l.values != nil, "layer with values")
	return l.newShaper(Solid{Values: values}).all()
}

// shaper makes the shapes of a layer's cells.
type shaper struct {
	layer   *TileLayer
	solid   Solid
	byValue bool
	known   map[tiled.GID][]piece // in pixels from the anchor of a cell
}

func (l *TileLayer) newShaper(solid Solid) *shaper {
	byValue := l.values != nil && (len(solid.Values) > 0 || !solid.WholeCells && solid.Tiles == nil)
	return &shaper{l, solid, byValue, map[tiled.GID][]piece{}}
}

func (s *shaper) cells() *tiled.Cells {
	if s.byValue {
		return s.layer.values
	}
	return s.layer.cells
}

func (s *shaper) all() []collide.Shape { return s.shapesOf(s.cells().All) }

func (s *shaper) shapesOf(cells iter.Seq2[image.Point, tiled.GID]) []collide.Shape {
	source, grid := s.layer.owner.source, s.layer.grid()
	shapes, toMap := newMerger(source), source.fromLayer(s.layer.spec)
	for cell, content := range cells {
		for _, p := range s.piecesAt(cell, content) {
			shapes.add(p, geom.Translation(grid.Anchor(cell)).Then(toMap))
		}
	}
	return shapes.finish()
}

// piecesAt takes those of the lowest tile of a stack that has any.
func (s *shaper) piecesAt(cell image.Point, content tiled.GID) []piece {
	pieces := s.cachedPieces(content)
	if len(pieces) > 0 || s.byValue || s.layer.spec.Loose == nil {
		return pieces
	}
	for tile := range s.layer.Stack(Cell(cell)) {
		pieces = s.cachedPieces(tiled.GID(tile))
		if len(pieces) > 0 {
			break
		}
	}
	return pieces
}

func (s *shaper) cachedPieces(content tiled.GID) []piece {
	pieces, ok := s.known[content]
	if !ok {
		pieces = s.piecesOf(content)
		s.known[content] = pieces
	}
	return pieces
}

// piecesOf is given a value or a tile.
func (s *shaper) piecesOf(content tiled.GID) []piece {
	source, spec, grid := s.layer.owner.source, s.layer.spec, s.layer.grid()
	wholeCell := func(made material) []piece {
		return []piece{{material: made, points: transformed(grid.Corners(image.Point{}), geom.Translation(grid.Anchor(image.Point{}).Neg()))}}
	}
	if s.byValue {
		if len(s.solid.Values) > 0 && !slices.Contains(s.solid.Values, int(content)) {
			return nil
		}
		return wholeCell(materialOf(spec.Meanings[int(content)].Name, spec.Properties))
	}
	tile := source.Tile(content)
	switch {
	case s.solid.Tiles != nil && !s.solid.Tiles(Tile(content)):
		return nil
	case s.solid.WholeCells:
		return wholeCell(materialOf(tile.Class, tile.Properties, spec.Properties))
	}
	return piecesOfTile(tile, source.Place(tile, content, source.SizeInCell(tile)), tile.Class, tile.Properties, spec.Properties)
}

// Shapes is [TileLayer.Shapes] for the layer's objects as they now lie, hidden ones too.
func (l *ObjectLayer) Shapes() []collide.Shape {
	must.Have("tilemap: Shapes", l != nil, "object layer")
	shapes := newMerger(l.owner.source)
	for o := range l.Objects() {
		for _, p := range o.pieces(l.spec.Properties) {
			shapes.add(p, o.ToParent())
		}
	}
	return shapes.finish()
}

// Shapes is [TileLayer.Shapes] for one object, in its own space, so that it can be a body:
//
//	world.AddDynamic(crate, crate.Shapes()...)
//
// A tile object has the shapes of its tile, or else a box. Points and text have none.
func (o *Object) Shapes() []collide.Shape {
	shapes := newMerger(o.source)
	for _, p := range o.pieces(nil) {
		shapes.add(p, geom.Identity())
	}
	return shapes.finish()
}

func (o *Object) pieces(ofLayer tiled.Properties) []piece {
	name := cmp.Or(o.spec.Name, o.spec.Class)
	tile := o.source.Tile(o.spec.GID)
	if tile == nil || len(tile.Shapes) == 0 {
		return piecesOfObject(nil, o.spec, o.toNode, materialOf(name, o.spec.Properties, ofLayer))
	}
	toNode := o.source.Place(tile, o.spec.GID, o.ContentSize()).Then(geom.Scaling(1, -1))
	return piecesOfTile(tile, toNode, name, o.spec.Properties, ofLayer)
}

func piecesOfTile(tile *tiled.Tile, m geom.Affine, name string, ofTile, ofLayer tiled.Properties) (pieces []piece) {
	for _, o := range tile.Shapes {
		made := materialOf(cmp.Or(o.Name, o.Class, name), o.Properties, ofTile, ofLayer)
		pieces = piecesOfObject(pieces, o, tile.ShapePose(o).Then(m), made)
	}
	return pieces
}

func piecesOfObject(pieces []piece, o *tiled.Object, m geom.Affine, made material) []piece {
	switch o.Shape {
	case tiled.Point, tiled.TextBox:
		return pieces
	case tiled.Ellipse:
		if round := collide.Ellipse(o.Size.Rect()).Transform(m); round.Err() == nil {
			return append(pieces, piece{material: made, round: &round})
		}
	}
	return append(pieces, piece{material: made, points: o.Corners(m), open: o.Shape == tiled.Polyline})
}

// piece is an outline on its way to being a shape.
type piece struct {
	material
	points []geom.Vec
	open   bool
	round  *collide.Shape // in place of points
}

// material is what a shape is besides its outline.
type material struct {
	name             string
	oneWay, sensor   bool
	friction, bounce factor
}

// factor is a number that a map may leave unset. Unlike a pointer, it compares by value.
type factor struct {
	value float64
	set   bool
}

func (f factor) pointer() *float64 {
	if !f.set {
		return nil
	}
	return new(f.value)
}

// materialOf takes each property from the first of the sources that has it.
func materialOf(name string, sources ...tiled.Properties) material {
	const most = 1000 // that a shape accepts
	number := func(key string) factor {
		for _, properties := range sources {
			if p, ok := properties[key]; ok {
				return factor{min(max(p.Number, 0), most), true}
			}
		}
		return factor{}
	}
	return material{name, number("oneWay").value != 0, number("sensor").value != 0, number("friction"), number("bounce")}
}
