package tilemap

import (
	"cmp"
	"image"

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
func (l *TileLayer) Shapes() []collide.Shape {
	must.Have("tilemap: Shapes", l != nil, "tile layer")
	s, hasTiles := l.owner.source, false
	shapes := l.collect(func(gid tiled.GID, tile *tiled.Tile) []piece {
		hasTiles = true
		return piecesOfTile(tile, s.Place(tile, gid, s.SizeInCell(tile)), tile.Class, tile.Properties, l.spec.Properties)
	})
	if len(shapes) == 0 && hasTiles && !l.askedForShapes {
		s.logger.Warn("no tile of the layer has a collision shape; draw some in Tiled's collision editor, or use CellShapes",
			"map", s.path, "layer", l.Name())
	}
	l.askedForShapes = true
	return shapes
}

// CellShapes is [TileLayer.Shapes] with the whole cell as the shape of each tile that solid
// accepts. It asks once for each kind of tile, and nil accepts all. Hexagons are not merged.
func (l *TileLayer) CellShapes(solid func(Tile) bool) []collide.Shape {
	must.Have("tilemap: CellShapes", l != nil, "tile layer")
	s := l.owner.source
	return l.collect(func(gid tiled.GID, tile *tiled.Tile) []piece {
		if solid != nil && !solid(Tile(gid)) {
			return nil
		}
		corners := transformed(s.Corners(image.Point{}), geom.Translation(s.Anchor(image.Point{}).Neg()))
		return []piece{{material: materialOf(tile.Class, tile.Properties, l.spec.Properties), points: corners}}
	})
}

// collect lays the pieces of each tile, which are in pixels from its anchor, in its cells.
func (l *TileLayer) collect(piecesOf func(tiled.GID, *tiled.Tile) []piece) []collide.Shape {
	s := l.owner.source
	shapes, toMap := newMerger(s), s.fromLayer(l.spec)
	known := map[tiled.GID][]piece{}
	for cell, gid := range l.cells.All {
		pieces, ok := known[gid]
		if !ok {
			pieces = piecesOf(gid, s.Tile(gid))
			known[gid] = pieces
		}
		for _, p := range pieces {
			shapes.add(p, geom.Translation(s.Anchor(cell)).Then(toMap))
		}
	}
	return shapes.finish()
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
