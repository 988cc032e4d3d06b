package inspect

import (
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// extentOf returns the rectangle of a node's content size or, if it has none, the one round
// what it draws in and near a view. It draws on counter, which must have no image.
func extentOf(stage node.Stage, n *node.Node, toScreen geom.Affine, view geom.Rect, counter *render.Canvas) geom.Rect {
	drawer, _ := stage.Content(n)
	if area := n.ContentSize().Rect(); !area.Empty() || drawer == nil {
		return area
	}
	// A canvas measures in whole pixels, so make those about as large as the screen's points.
	scale := max(math.Hypot(toScreen.A, toScreen.B), math.Hypot(toScreen.C, toScreen.D))
	fromScreen, ok := toScreen.Inverse()
	if !ok {
		return geom.Rect{}
	}
	const furthest = 1 << 24
	toPixels := geom.Scaling(scale, scale)
	near := fromScreen.Then(toPixels).Bounds(view.Inset(-view.W / 4)).Intersect(geom.Rect{}.Inset(-furthest))
	counter.SetTarget(render.Target{Clip: image.Rect(int(near.X), int(near.Y), int(near.X+near.W), int(near.Y+near.H))})
	layer := counter.Layer(func() {
		drawer.Draw(counter, &render.Placement{Transform: toPixels, Tint: render.ColorOf(nil)})
	})
	counter.Release(layer)
	b := layer.Bounds
	return geom.R(float64(b.Min.X)/scale, float64(b.Min.Y)/scale, float64(b.Dx())/scale, float64(b.Dy())/scale)
}

// drawsAt reports whether the node draws at the origin of some space. A drawer is tried
// on a canvas that only counts, which sees through the gaps in a map or among particles.
func drawsAt(stage node.Stage, n *node.Node, counter *render.Canvas, toSpace geom.Affine, inside bool) bool {
	if n.DisplayedOpacity() <= 0 {
		return false
	}
	drawer, onCanvas := stage.Content(n)
	if drawer == nil {
		return onCanvas
	}
	if !onCanvas {
		return inside
	}
	drawsNear := func(p image.Point) bool {
		const reach = 3
		counter.SetTarget(render.Target{Clip: image.Rectangle{Min: p, Max: p}.Inset(-reach)})
		drawer.Draw(counter, &render.Placement{Transform: toSpace, Tint: render.ColorOf(nil)})
		counter.Flush()
		return counter.TakeCounts().Vertices > 0
	}
	// One that draws whatever the clip, and has no size, does not say where it is.
	const farAway = 1 << 24
	return drawsNear(image.Point{}) && (inside || !drawsNear(image.Pt(farAway, farAway)))
}
