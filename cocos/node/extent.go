package node

import (
	"image"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// Extent returns the rectangle of a node's content size or, if it has none, the one round
// what it draws in and near a view. It draws on counter, which must have no image.
func (stage) Extent(n *Node, toScreen geom.Affine, view geom.Rect, counter *render.Canvas) geom.Rect {
	if area := n.size.Rect(); !area.Empty() || !n.is(hasDrawer) {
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
		n.extra.drawer.Draw(counter, &render.Placement{Transform: toPixels, Tint: render.ColorOf(nil)})
	})
	counter.Release(layer)
	b := layer.Bounds
	return geom.R(float64(b.Min.X)/scale, float64(b.Min.Y)/scale, float64(b.Dx())/scale, float64(b.Dy())/scale)
}

// NodesAt returns the nodes that draw at a point of the screen, and those that only have
// it within their content size, each from the top down.
func (st stage) NodesAt(screen geom.Vec) (drawn, empty []*Node) {
	s, counter := st.scene, new(render.Canvas)
	for v := range s.viewpoints {
		firstDrawn, firstEmpty := len(drawn), len(empty)
		v.survey(s, func(n *Node, toScreen geom.Affine) {
			fromScreen, ok := toScreen.Inverse()
			area := n.size.Rect()
			inside := ok && !area.Empty() && area.Contains(fromScreen.Apply(screen))
			if !inside && (!area.Empty() || !n.is(hasDrawer)) {
				return
			}
			if _, seen := s.worldAt(n, screen, screen); !seen || (v.camera != nil && v.camera != s.cameraFor(n, screen)) {
				return
			}
			if n.drawsAt(counter, toScreen.Then(geom.Translation(screen.Neg())), inside) {
				drawn = append(drawn, n)
			} else if inside {
				empty = append(empty, n)
			}
		})
		slices.SortFunc(drawn[firstDrawn:], compareDrawOrder)
		slices.SortFunc(empty[firstEmpty:], compareHitOrder)
	}
	slices.Reverse(drawn)
	slices.Reverse(empty)
	return drawn, empty
}

// drawsAt reports whether the node draws at the origin of some space. A drawer is tried
// on a canvas that only counts, which sees through the gaps in a map or among particles.
func (n *Node) drawsAt(counter *render.Canvas, toSpace geom.Affine, inside bool) bool {
	if n.DisplayedOpacity() <= 0 {
		return false
	}
	if !n.is(hasDrawer) {
		return n.is(hasQuad)
	}
	if _, uncounted := n.extra.drawer.(customDrawer); uncounted {
		return inside
	}
	drawsNear := func(p image.Point) bool {
		const reach = 3
		counter.SetTarget(render.Target{Clip: image.Rectangle{Min: p, Max: p}.Inset(-reach)})
		n.extra.drawer.Draw(counter, &render.Placement{Transform: toSpace, Tint: render.ColorOf(nil)})
		counter.Flush()
		return counter.TakeCounts().Vertices > 0
	}
	// One that draws whatever the clip, and has no size, does not say where it is.
	const farAway = 1 << 24
	return drawsNear(image.Point{}) && (inside || !drawsNear(image.Pt(farAway, farAway)))
}
