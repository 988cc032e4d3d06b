package resolvspace

import (
	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/within"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/tilemap"
)

// AddTiles fills the space with the shapes of a tile layer, as [tilemap.AddSolid] does a physics
// world, until the handle is cancelled. They follow each change of a cell and a hot reload, but
// not a move of the map. Each has the tags, and the [collide.Shape] that it came from as its Data.
func (s *Space) AddTiles(layer *tilemap.TileLayer, solid tilemap.Solid, tags resolv.Tags) event.Handle {
	return tilemap.AddSolid(tileWorld{s, tags}, layer, solid)
}

// tileWorld lets a space stand in for a physics world.
type tileWorld struct {
	*Space
	tags resolv.Tags
}

// tileBody is the shapes of a square of cells.
type tileBody struct {
	tileWorld
	node   *node.Node
	shapes []resolv.IShape
}

func (w tileWorld) AddStatic(n node.Noder, shapes ...collide.Shape) *tileBody {
	b := &tileBody{tileWorld: w, node: n.AsNode()}
	b.SetShapes(shapes...)
	return b
}

func (b *tileBody) Remove() {
	b.space.Remove(b.shapes...)
	b.shapes = nil
}

func (b *tileBody) SetShapes(shapes ...collide.Shape) {
	b.Remove()
	toResolv := within.Space(b.node, b.owner).Then(b.toResolv)
	Do(func() {
		for _, source := range shapes {
			for part := range source.Transform(toResolv).Parts() {
				shape := convert(part)
				shape.Tags().Set(b.tags)
				shape.SetData(source)
				b.shapes = append(b.shapes, shape)
			}
		}
	})
	b.space.Add(b.shapes...)
}

// convert returns a part as a shape whose position is its middle. The points of both run the same way round.
func convert(part collide.Part) resolv.IShape {
	var middle geom.Vec
	for _, p := range part.Points {
		middle = middle.Add(p)
	}
	middle = middle.Mul(1 / float64(len(part.Points)))
	if len(part.Points) == 1 {
		return resolv.NewCircle(middle.X, middle.Y, part.Radius)
	}
	points := make([]resolv.Vector, len(part.Points))
	for i, p := range part.Points {
		points[i] = resolv.Vector(p.Sub(middle))
	}
	return resolv.NewConvexPolygonVec(resolv.Vector(middle), points)
}
