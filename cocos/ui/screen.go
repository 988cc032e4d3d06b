package ui

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// screenBounds returns where a widget of a running scene is in the space of its HUD.
func screenBounds(w *Widget) geom.Rect {
	bounds := w.WorldBoundingBox()
	for n := &w.Node; n != nil; n = n.Parent() {
		if node.IsHUD(n) {
			return bounds
		}
	}
	camera := w.Scene().Camera()
	low, high := camera.WorldToScreen(bounds.Min()), camera.WorldToScreen(bounds.Max())
	return geom.R(min(low.X, high.X), min(low.Y, high.Y), max(high.X-low.X, low.X-high.X), max(high.Y-low.Y, low.Y-high.Y))
}

// screenScale returns how much larger a widget is shown than it is laid out.
func screenScale(w *Widget) float64 {
	const exact = 1 << 16 // so that a whole scale stays whole
	if w.size.H <= 0 {
		return 1
	}
	return math.Round(screenBounds(w).H/w.size.H*exact) / exact
}

// placeBeside puts a node of the HUD above or below a widget: on the side that it prefers unless
// only the other has room, and always on the screen.
func placeBeside(n *node.Node, w *Widget, prefersAbove bool, gap float64) {
	n.SetScale(screenScale(w))
	gap *= n.Scale()
	by, screen, size := screenBounds(w), w.Scene().SafeRect(), n.BoundingBox().Size()
	above, below := by.Max().Y+gap, by.Y-gap-size.H
	fitsAbove, fitsBelow := above+size.H <= screen.Max().Y, below >= screen.Y
	r := geom.R(by.Center().X-size.W/2, below, size.W, size.H)
	if fitsAbove && (prefersAbove || !fitsBelow) {
		r.Y = above
	}
	r.X = clamp(r.X, screen.X, screen.Max().X-r.W)
	r.Y = clamp(r.Y, screen.Y, screen.Max().Y-r.H)
	w.look.place(n, r, middle)
}
