package cocos

import (
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// SetSafeInsets is for a host to say how many pixels a notch or a system bar covers at each
// edge of the screen. The safe area follows at the start of the next tick. A negative inset
// counts as 0, and part of a pixel as all of it. Any goroutine may call it.
func (d *Director) SetSafeInsets(pixels geom.Insets) {
	for _, side := range [...]*float64{&pixels.Left, &pixels.Top, &pixels.Right, &pixels.Bottom} {
		must.Finite("cocos: SetSafeInsets", *side)
		*side = math.Ceil(min(max(*side, 0), widestInset))
	}
	d.insets.Store(&pixels)
}

const widestInset = 1 << 20

func (d *Director) safeInsets() geom.Insets {
	if insets := d.insets.Load(); insets != nil {
		return *insets
	}
	return geom.Insets{}
}

// SafeRect returns the part of [Director.VisibleRect] that no notch or system bar covers,
// which is where buttons and text belong.
func (d *Director) SafeRect() geom.Rect { return d.view.safe }

func (f fit) safeRect(screen image.Rectangle, insets *geom.Insets) geom.Rect {
	if insets == nil {
		return f.visible
	}
	// What bars, or another Director's region, already keep clear is not taken twice.
	shown := f.toPixels().Bounds(f.visible)
	covered := func(inset, margin, scale, most float64) float64 {
		if inset == 0 {
			return 0
		}
		return min(max(inset-margin, 0)/scale, most)
	}
	v := f.visible
	left := covered(insets.Left, shown.X-float64(screen.Min.X), f.scale.X, v.W)
	right := covered(insets.Right, float64(screen.Max.X)-shown.X-shown.W, f.scale.X, v.W-left)
	top := covered(insets.Top, shown.Y-float64(screen.Min.Y), f.scale.Y, v.H)
	bottom := covered(insets.Bottom, float64(screen.Max.Y)-shown.Y-shown.H, f.scale.Y, v.H-top)
	return geom.R(v.X+left, v.Y+bottom, v.W-left-right, v.H-top-bottom)
}
