package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/shape"
)

// Progress shows how far something has come, as a bar or a ring.
type Progress struct {
	Widget
	value float64
}

// NewProgressBar returns an empty bar, which fills from the left, or from the bottom if
// it is made taller than it is wide.
func NewProgressBar() *Progress {
	p := new(Progress)
	p.Init(Behavior{
		Measure: func() geom.Size { return geom.Size{W: 11 * p.look.FontSize, H: 0.6 * p.look.FontSize} },
		Paint:   p.paintBar,
	})
	p.Refit()
	return p
}

// NewRadialProgress returns an empty ring, which fills clockwise from the top.
func NewRadialProgress() *Progress {
	p := new(Progress)
	p.Init(Behavior{Measure: func() geom.Size { return geom.Size{W: p.look.Height, H: p.look.Height} }, Paint: p.paintRing})
	p.Refit()
	return p
}

// Value returns the share that is filled.
func (p *Progress) Value() float64 { return p.value }

// SetValue sets the share that is filled, which it holds between 0 and 1. It does not
// allocate, so action.Tween can animate it.
func (p *Progress) SetValue(share float64) {
	must.Finite("ui: Progress.SetValue", share)
	share = clamp(share, 0, 1)
	if share != p.value {
		p.value = share
		p.Repaint()
	}
}

func (p *Progress) paintBar() {
	filled := p.size.Rect()
	p.fill(filled, p.look.Radius, p.look.Surface)
	if filled.W >= filled.H {
		filled.W *= p.value
	} else {
		filled.H *= p.value
	}
	p.fill(filled, p.look.Radius, p.look.Accent)
}

func (p *Progress) paintRing() {
	const top = -90
	across, center := min(p.size.W, p.size.H), p.size.Rect().Center()
	width := across / 7
	p.drawing.Circle(center, (across-width)/2, shape.Style{Stroke: p.look.Surface, Width: width})
	if p.value > 0 {
		p.drawing.Arc(center, (across-width)/2, top, 360*p.value, shape.Style{Stroke: p.look.Accent, Width: width, Round: true})
	}
}
