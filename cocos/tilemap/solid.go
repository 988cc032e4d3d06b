package tilemap

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/format/tiled"
)

// Solid says what of a layer collides. The zero Solid is what [TileLayer.Shapes] gives.
type Solid struct {
	_ grow.Room

	// WholeCells makes each tile fill its cell, as [TileLayer.CellShapes] does.
	WholeCells bool
	// Tiles, unless nil, chooses the tiles that count. It is asked once for each kind. Of a stack, the
	// lowest that it accepts counts.
	Tiles func(Tile) bool
	// Values, unless empty, lists the values of an int-grid that count, whatever tiles their cells show.
	Values []int
	// Adjust, unless nil, can change each shape, as by giving it a filter or making it one-way.
	Adjust func(*collide.Shape)
}

// Body is what [AddSolid] needs of the bodies of package physics or rigid.
type Body interface {
	SetShapes(...collide.Shape)
	Remove()
}

// Physics is what [AddSolid] needs of the worlds of package physics or rigid.
type Physics[B Body] interface {
	AddStatic(node.Noder, ...collide.Shape) B
}

// AddSolid makes a layer collide in a world, until the handle is cancelled. The shapes follow each
// change of a cell, at a cost that does not grow with the map, and a hot reload. For that, each square
// of 16 cells has a static body of its own, on a child of the layer.
func AddSolid[B Body](world Physics[B], layer *TileLayer, solid Solid) event.Handle {
	must.Have("tilemap: AddSolid", world != nil && layer != nil, "world or tile layer")
	solid.Values = slices.Clone(solid.Values)
	s := &solids{layer: layer, solid: solid, squares: map[image.Point]*square{}, holder: node.New()}
	s.addBody = func(n node.Noder, shapes []collide.Shape) Body { return world.AddStatic(n, shapes...) }
	// They are hidden together, so that drawing does not visit each.
	s.holder.SetVisible(false)
	s.holder.SetInternal(true)
	s.holder.SetName(layer.Name())
	layer.AddChild(s.holder)
	count := s.makeAll()
	if !solid.WholeCells {
		layer.warnIfNoShapes(count)
	}
	s.following = layer.OnChange(s.follow)
	return event.NewHandle(s)
}

const squareSide = 16

// solids is the bodies of a layer.
type solids struct {
	layer     *TileLayer
	solid     Solid
	shaper    *shaper
	addBody   func(node.Noder, []collide.Shape) Body
	holder    *node.Node
	squares   map[image.Point]*square // by their top left cells
	following event.Handle
}

type square struct {
	node *node.Node
	body Body
}

func cornerOf(cell image.Point) image.Point {
	return image.Pt(cell.X&^(squareSide-1), cell.Y&^(squareSide-1))
}

func (s *solids) makeAll() (shapes int) {
	s.shaper = s.layer.newShaper(s.solid)
	for corner := range s.shaper.cells().Pages {
		shapes += s.shape(corner)
	}
	return shapes
}

func (s *solids) follow(c Change) {
	if c.All {
		s.removeAll()
		s.makeAll()
		return
	}
	s.shape(cornerOf(image.Point(c.Cell)))
}

// shape gives a square the shapes that its cells now have, and counts them.
func (s *solids) shape(corner image.Point) int {
	shapes := s.shaper.shapesOf(func(yield func(image.Point, tiled.GID) bool) {
		for i := range squareSide * squareSide {
			cell := corner.Add(image.Pt(i%squareSide, i/squareSide))
			if content := s.shaper.cells().At(cell); content != 0 && !yield(cell, content) {
				return
			}
		}
	})
	for i := 0; s.solid.Adjust != nil && i < len(shapes); i++ {
		s.solid.Adjust(&shapes[i])
	}
	q := s.squares[corner]
	switch {
	case q != nil:
		q.body.SetShapes(shapes...)
	case len(shapes) > 0:
		q = &square{node: node.New()}
		q.node.SetName(s.layer.Name())
		q.node.SetInternal(true)
		s.holder.AddChild(q.node)
		s.squares[corner], q.body = q, s.addBody(q.node, shapes)
	}
	return len(shapes)
}

// removeAll goes in the order of the cells, so that contacts end alike in every run.
func (s *solids) removeAll() {
	squares := s.squares
	s.squares = map[image.Point]*square{}
	for _, corner := range slices.SortedFunc(maps.Keys(squares), func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }) {
		squares[corner].body.Remove()
		squares[corner].node.RemoveFromParent()
	}
}

// Cancel makes it an [event.Handle].
func (s *solids) Cancel() {
	s.following.Cancel()
	s.removeAll()
	s.holder.RemoveFromParent()
}
