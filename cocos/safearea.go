package cocos

import (
	"image"

	"github.com/gocos/gocos/cocos/geom"
)

// Insets are the pixels at each edge of the screen that a notch or a system bar covers.
type Insets struct{ Left, Top, Right, Bottom int }

// SetSafeInsets is for a host to say what covers the screen. The safe area follows at the
// start of the next tick. A negative inset counts as 0. Any goroutine may call it.
func (d *Director) SetSafeInsets(insets Insets) { d.insets.Store(&insets) }

// SafeRect returns the part of [Director.VisibleRect] that no notch or system bar covers,
// which is where buttons and text belong.
func (d *Director) SafeRect() geom.Rect { return d.view.safe }

func (f fit) safeRect(screen image.Rectangle, insets *Insets) geom.Rect {
	if insets == nil {
		return f.visible
	}
	// What bars, or another Director's region, already keep clear is not taken twice.
	shown := f.toPixels().Bounds(f.visible)
	covered := func(inset int, margin, scale, most float64) float64 {
		if inset <= 0 {
			return 0
		}
		return min(max(float64(inset)-margin, 0)/scale, most)
	}
	v := f.visible
	left := covered(insets.Left, shown.X-float64(screen.Min.X), f.scale.X, v.W)
	right := covered(insets.Right, float64(screen.Max.X)-shown.X-shown.W, f.scale.X, v.W-left)
	top := covered(insets.Top, shown.Y-float64(screen.Min.Y), f.scale.Y, v.H)
	bottom := covered(insets.Bottom, float64(screen.Max.Y)-shown.Y-shown.H, f.scale.Y, v.H-top)
	return geom.R(v.X+left, v.Y+bottom, v.W-left-right, v.H-top-bottom)
}
