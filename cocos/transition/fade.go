package transition

import (
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// Fade fades the old scene to a colour, and the colour to the new scene. Nil is black.
func Fade(seconds float64, through color.Color) Transition {
	if through == nil {
		through = color.Black
	}
	veil := render.ColorOf(through)
	return New(seconds, func(f Frame) {
		f.Draw(f.nearer(), geom.Identity(), 1)
		f.At.Tint = f.At.Tint.Mul(veil)
		f.Draw(render.Quad{Dst: f.To.Dst}, geom.Identity(), 1-math.Abs(2*f.Progress-1))
	})
}

// CrossFade dissolves the old scene into the new.
func CrossFade(seconds float64) Transition {
	return New(seconds, func(f Frame) {
		f.drawBeneath()
		f.Draw(f.To, geom.Identity(), f.Progress)
	})
}

// nearer returns the old picture in the first half, and the new in the second.
func (f Frame) nearer() render.Quad {
	if f.Progress < 0.5 {
		return f.From
	}
	return f.To
}

// drawBeneath draws the old picture for the new one to cover. An overlay would not cover
// it, so there it fades.
func (f Frame) drawBeneath() {
	opacity := 1.0
	if f.Overlay {
		opacity -= f.Progress
	}
	f.Draw(f.From, geom.Identity(), opacity)
}
