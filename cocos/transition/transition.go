package transition

import (
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/render"
)

// Transition is an immutable value, which may be used again and again. The zero
// Transition is a plain cut.
type Transition struct {
	seconds float64
	curve   ease.Func
	draw    func(Frame)
}

// New returns a transition that draws each of its frames by calling draw, which must not
// change the game's state. It panics if seconds is negative, NaN or infinite.
func New(seconds float64, draw func(Frame)) Transition {
	must.Seconds("transition", seconds)
	must.Have("transition: New", draw != nil, "function")
	return Transition{seconds, ease.Linear, draw}
}

// WithEase returns t at the pace of a curve, in place of its own.
func (t Transition) WithEase(curve ease.Func) Transition {
	must.Have("transition: WithEase", curve != nil, "curve")
	t.curve = curve
	return t
}

// Seconds returns the seconds that t takes.
func (t Transition) Seconds() float64 { return t.seconds }

// Draw draws one frame, whose Progress is the fraction of its seconds that has passed.
// The Director calls it.
func (t Transition) Draw(f Frame) {
	if t.draw != nil {
		f.Progress = t.curve(f.Progress)
		t.draw(f)
	}
}

// Frame is one moment of a transition, and the means to draw it.
type Frame struct {
	_ grow.Room

	// Progress goes from 0 to 1, at the pace of the transition's curve.
	Progress float64
	// From and To are pictures of the old scene and the new, which fill the screen.
	From, To render.Quad
	// Overlay says that the pictures hold only overlays, or nothing, and that the scene
	// beneath them has been drawn already. Otherwise they are opaque.
	Overlay bool
	// Screen is the visible area, in design points.
	Screen geom.Rect
	// Canvas is drawn on, and At places design points on it.
	Canvas *render.Canvas
	At     render.Placement
}

// Draw draws a picture with an opacity, transformed by m about the middle of the screen.
func (f Frame) Draw(picture render.Quad, m geom.Affine, opacity float64) {
	middle := f.Screen.Center()
	at := f.At
	at.Transform = geom.Translation(middle.Neg()).Then(m).Then(geom.Translation(middle)).Then(at.Transform)
	at.Tint.A *= float32(min(max(opacity, 0), 1))
	f.Canvas.Quad(&picture, &at)
}

// Part returns a rectangle of From or To, given in fractions from its bottom left. It
// is drawn where it lies in the whole.
func Part(picture render.Quad, fractions geom.Rect) render.Quad {
	part := render.BoxOf(fractions)
	dst, src := picture.Dst, picture.Src
	picture.Dst = render.Box{
		X0: mix(dst.X0, dst.X1, part.X0), Y0: mix(dst.Y0, dst.Y1, part.Y0),
		X1: mix(dst.X0, dst.X1, part.X1), Y1: mix(dst.Y0, dst.Y1, part.Y1),
	}
	picture.Src = render.Box{
		X0: mix(src.X0, src.X1, part.X0), Y0: mix(src.Y1, src.Y0, part.Y1),
		X1: mix(src.X0, src.X1, part.X1), Y1: mix(src.Y1, src.Y0, part.Y0),
	}
	return picture
}

func mix(a, b, t float32) float32 { return a + (b-a)*t }
