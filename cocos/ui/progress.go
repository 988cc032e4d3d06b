package ui

import (
	"cmp"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/shape"
)

// Progress shows how far something has come, as a bar or a ring.
type Progress struct {
	Widget
	value float64
}

// NewProgressBar returns an empty bar, which fills in reading order, or from the bottom if
// it is made taller than it is wide.
func NewProgressBar() *Progress {
	p := new(Progress)
	p.Init(Behavior{
		Measure: p.measureBar,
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

func (p *Progress) measureBar() geom.Size {
	thickness := p.look.sizeOf(PartProgress, geom.Size{H: 0.6 * p.look.FontSize}).H
	return geom.Size{W: 11 * p.look.FontSize, H: thickness}
}

func (p *Progress) paintBar() {
	p.plate(PartProgress, p.look.Surface)
	filled := inset(p.size.Rect(), p.look.of(PartProgress, p.State()).Padding)
	if p.size.W >= p.size.H {
		filled.W *= p.value
	} else {
		filled.H *= p.value
	}
	p.drawing.plate(PartBar, p.State(), p.mirrored(filled), p.look.Radius, p.look.Accent)
}

// paintRing takes only colours from a skin, as a picture cannot be bent.
func (p *Progress) paintRing() {
	const top = -90
	across, center, state := min(p.size.W, p.size.H), p.size.Rect().Center(), p.State()
	width := across / 7
	track := cmp.Or(p.look.of(PartProgress, state).Fill, p.look.Surface)
	p.drawing.Circle(center, (across-width)/2, shape.Style{Stroke: track, Width: width})
	if p.value > 0 {
		bar := cmp.Or(p.look.of(PartBar, state).Fill, p.look.Accent)
		p.drawing.Arc(center, (across-width)/2, top, 360*p.value, shape.Style{Stroke: bar, Width: width, Round: true})
	}
}
