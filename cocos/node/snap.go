package node

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// In pixel art each picture lands on the nearest pixel. If a view or a parent moved by parts of
// a pixel, what it carries would cross to the next one at different times, and shimmer.

// nearestPixel settles a half downwards, as the GPU does, whatever the rounding error.
func nearestPixel(v float64) float64 { return math.Ceil(v - 0.5 - 1e-6) }

func snapOrigin(m *geom.Affine) { m.TX, m.TY = nearestPixel(m.TX), nearestPixel(m.TY) }

// snapParent puts a node that has children on a whole pixel. Under a parent that is turned or
// scaled by a fraction, that would open gaps between neighbours.
func snapParent(own, parent *geom.Affine) {
	whole := func(v float64) bool { return math.Abs(v-math.Round(v)) < 1e-9 }
	if whole(parent.A) && whole(parent.B) && whole(parent.C) && whole(parent.D) {
		snapOrigin(own)
	}
}

// snapView puts the world's origin on a whole pixel. It rounds in step with the corner of the
// camera's target, so that one of any size stands still in the middle of the view.
func (c *Camera) snapView(view *geom.Affine) {
	var corner, nudge geom.Vec
	if t := c.target; t != nil {
		toCorner := t.ToWorld().Apply(geom.Vec{}).Sub(t.WorldPosition()).Sub(c.follow.Offset)
		corner = view.Apply(c.Position().Add(toCorner))
		// Each of its parents is going to be snapped too.
		for p := t.parent; p != nil && p.parent != nil; p = p.parent {
			way := view.Apply(p.ToWorld().Apply(geom.Vec{})).Sub(view.Apply(p.parent.ToWorld().Apply(geom.Vec{})))
			nudge = nudge.Add(geom.V(nearestPixel(way.X), nearestPixel(way.Y)).Sub(way))
		}
	}
	view.TX = nearestPixel(corner.X) - nearestPixel(corner.X+nudge.X-view.TX)
	view.TY = nearestPixel(corner.Y) - nearestPixel(corner.Y+nudge.Y-view.TY)
}
