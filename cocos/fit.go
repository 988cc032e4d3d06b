package cocos

import (
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// Policy is a way of fitting the design size to a window of another shape.
type Policy uint8

// The resolution policies.
const (
	// ShowAll shows the whole design area as large as fits, with bars beside it.
	ShowAll Policy = iota
	// NoBorder fills the window, and cuts off what sticks out.
	NoBorder
	// ExactFit stretches the design area to the window.
	ExactFit
	// FixedWidth keeps the design width, and takes whatever height fills the window.
	FixedWidth
	// FixedHeight keeps the design height, and takes whatever width fills the window.
	FixedHeight
	// Expand shows the whole design area as large as fits, and lengthens one side to fill
	// the window: it is FixedHeight in a wider window, and FixedWidth in a taller one.
	Expand
	// PixelArt draws one pixel to a point, unsmoothed, and enlarges that picture by the
	// greatest whole number that fits. A window too small for it gets ShowAll's scale.
	PixelArt
)

// fit is a design size fitted to a frame.
type fit struct {
	frame    image.Rectangle // the pixels that the Director has
	win      geom.Size
	visible  geom.Rect
	scale    geom.Vec
	viewport geom.Rect // where win lies in the frame, from its bottom left
}

func newFit(frame image.Rectangle, design geom.Size, policy Policy) fit {
	w, h := float64(frame.Dx()), float64(frame.Dy())
	f := fit{frame: frame, win: design, scale: geom.V(w/design.W, h/design.H)}
	uniform := func(scale float64) { f.scale = geom.V(scale, scale) }
	if policy == Expand {
		policy = FixedWidth
		if f.scale.X > f.scale.Y {
			policy = FixedHeight
		}
	}
	switch policy {
	case ShowAll:
		uniform(min(f.scale.X, f.scale.Y))
	case NoBorder:
		uniform(max(f.scale.X, f.scale.Y))
	case FixedWidth:
		uniform(f.scale.X)
		f.win.H = math.Ceil(h * design.W / w) // multiplied first, or Ceil may overshoot
	case FixedHeight:
		uniform(f.scale.Y)
		f.win.W = math.Ceil(w * design.H / h)
	case PixelArt:
		uniform(min(f.scale.X, f.scale.Y))
		if f.scale.X >= 1 {
			uniform(math.Floor(f.scale.X))
		}
	}

	f.viewport = centred(geom.Size{W: f.win.W * f.scale.X, H: f.win.H * f.scale.Y}, geom.Size{W: w, H: h})
	f.visible = f.win.Rect()
	switch policy {
	case NoBorder:
		f.visible = centred(geom.Size{W: min(w/f.scale.X, design.W), H: min(h/f.scale.Y, design.H)}, f.win)
	case PixelArt:
		f.viewport.X, f.viewport.Y = math.Floor(f.viewport.X), math.Floor(f.viewport.Y)
	}
	return f
}

func centred(size, within geom.Size) geom.Rect {
	return geom.R((within.W-size.W)/2, (within.H-size.H)/2, size.W, size.H)
}

// toPixels maps design points to the screen's pixels, whose y points down.
func (f fit) toPixels() geom.Affine {
	return geom.Affine{
		A: f.scale.X, D: -f.scale.Y,
		TX: float64(f.frame.Min.X) + f.viewport.X, TY: float64(f.frame.Max.Y) - f.viewport.Y,
	}
}

// clip returns the pixels of the frame that are not bars.
func (f fit) clip() image.Rectangle {
	r := f.toPixels().Bounds(f.win.Rect())
	round := func(v float64) int { return int(math.Round(min(max(v, math.MinInt32), math.MaxInt32))) }
	return image.Rect(round(r.X), round(r.Y), round(r.X+r.W), round(r.Y+r.H)).Intersect(f.frame)
}
