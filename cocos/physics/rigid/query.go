package rigid

import (
	"iter"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
)

// Hit is a shape that a search found.
type Hit = collide.Hit[*Body]

// Sync brings every body to where its node now is. Ticks and searches do so by themselves.
func (w *World) Sync() { w.core.Sync() }

// RayCast returns the first shape on the line between two points. It leaves out any that
// it starts inside, and one-way shapes unless it comes down on them.
func (w *World) RayCast(from, to geom.Vec, q collide.Query) (Hit, bool) {
	return w.core.CastFirst(from, to, q)
}

// RayCastAll is [World.RayCast] for every shape on the line, nearest first. Like each
// search, its loop may change the world.
func (w *World) RayCastAll(from, to geom.Vec, q collide.Query) iter.Seq[Hit] {
	return func(yield func(Hit) bool) { w.core.Cast(from, to, q, yield) }
}

// ShapeCast is [World.RayCast] for a shape, in the world's space, that moves by an offset.
func (w *World) ShapeCast(shape collide.Shape, by geom.Vec, q collide.Query) (Hit, bool) {
	return w.core.CastShape(shape, by, q)
}

// QueryPoint yields the shapes that hold a point, edges included, newest body first.
func (w *World) QueryPoint(p geom.Vec, q collide.Query) iter.Seq[Hit] {
	return func(yield func(Hit) bool) { w.core.AtPoint(p, q, yield) }
}

// QueryRect yields the shapes that overlap a rectangle, newest body first.
func (w *World) QueryRect(r geom.Rect, q collide.Query) iter.Seq[Hit] {
	return func(yield func(Hit) bool) { w.core.InRect(r, q, yield) }
}

// QueryShape yields the shapes that overlap one in the world's space, newest body first.
func (w *World) QueryShape(shape collide.Shape, q collide.Query) iter.Seq[Hit] {
	return func(yield func(Hit) bool) { w.core.InShape(shape, q, yield) }
}

// OnStaticChange calls f, at the end of the world's tick, with each area where a static shape has
// come, gone or moved. It is for what is worked out from the scenery, such as a grid for paths.
func (w *World) OnStaticChange(f func(area geom.Rect)) event.Handle { return w.core.OnStaticChange(f) }
