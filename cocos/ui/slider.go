package ui

import (
	"cmp"
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Slider is a knob on a track that chooses a number.
type Slider struct {
	Widget
	span     Range
	value    float64
	onChange func(float64)
	dragging bool
}

// Range is the numbers that a slider offers. The zero Range is all from 0 to 1.
type Range struct {
	Min, Max float64
	// Step is the distance from one to the next, and what an arrow key adds. With zero any number
	// can be chosen, and a key adds a twentieth of the range.
	Step float64
}

// NewSlider returns a slider at the least of its range.
func NewSlider(span Range, onChange func(value float64)) *Slider {
	must.Finite("ui: NewSlider", span.Min, span.Max, span.Step)
	if span.Min == 0 && span.Max == 0 {
		span.Max = 1
	}
	if span.Max <= span.Min || span.Step < 0 {
		panic(fmt.Sprintf("ui: NewSlider: the range is %+v; put Max above Min, and Step at zero or more", span))
	}
	s := &Slider{span: span, value: span.Min, onChange: onChange}
	s.Init(Behavior{
		Measure: func() geom.Size { return geom.Size{W: 11 * s.look.FontSize, H: math.Round(0.8 * s.look.Height)} },
		Paint:   s.paintTrack, Focusable: always, Step: s.stepValue, OwnFocusRing: true,
	})
	s.OnPress(s.drag)
	s.Refit()
	return s
}

// Value returns the number chosen.
func (s *Slider) Value() float64 { return s.value }

// SetValue chooses the number of the range that is nearest a value.
func (s *Slider) SetValue(value float64) {
	must.Finite("ui: Slider.SetValue", value)
	if step := s.span.Step; step > 0 {
		onStep := s.tidy(s.span.Min + step*math.Round((value-s.span.Min)/step))
		if math.Abs(value-onStep) < s.span.Max-value {
			value = onStep
		} else {
			value = s.span.Max
		}
	}
	s.value = clamp(value, s.span.Min, s.span.Max)
	s.Repaint()
}

// tidy takes rounding errors off a short decimal, so that three steps of 0.1 make 0.3.
func (s *Slider) tidy(value float64) float64 {
	if short := math.Round(value*1e6) / 1e6; math.Abs(short-value) < 1e-12*(s.span.Max-s.span.Min) {
		return cmp.Or(short, 0) // never negative zero
	}
	return value
}

func (s *Slider) change(value float64) {
	before := s.value
	s.SetValue(value)
	if s.value != before {
		call(s.onChange, s.value)
	}
}

func (s *Slider) stepValue(toward geom.Vec) bool {
	if toward.X == 0 {
		return false
	}
	from, step := s.value, s.span.Step
	if step > 0 && from == s.span.Max {
		// The last step may be a short one.
		from = s.span.Min + step*math.Ceil((from-s.span.Min)/step-1e-9)
	}
	s.change(s.tidy(from + toward.X*cmp.Or(step, (s.span.Max-s.span.Min)/20)))
	return true
}

func (s *Slider) drag(e *node.PointerEvent) {
	s.SetPressed(goesOn(e))
	s.dragging = goesOn(e) && (s.dragging || s.dragsAcross(e))
	if s.dragging {
		e.TakeOver()
	}
	if track := s.track(); (s.dragging || e.Phase == input.Up) && track.W > 0 {
		s.change(geom.Lerp(s.span.Min, s.span.Max, (e.Local.X-track.X)/track.W))
	}
}

func (s *Slider) knobRadius() float64 { return 0.55 * s.look.FontSize }

// track returns where the middle of the knob can go.
func (s *Slider) track() geom.Rect {
	return geom.R(s.knobRadius(), s.size.H/2, s.size.W-2*s.knobRadius(), 0)
}

func (s *Slider) paintTrack() {
	track, state, radius := s.track(), s.State(), s.knobRadius()
	filled := track
	filled.W *= (s.value - s.span.Min) / (s.span.Max - s.span.Min)
	s.fill(track.Inset(-radius/3), radius, s.look.surface[state])
	s.fill(filled.Inset(-radius/3), radius, s.look.accent[state])
	knob := geom.R(filled.X+filled.W, track.Y, 0, 0).Inset(-radius)
	s.fill(knob, radius, s.look.accent[state])
	s.fill(knob.Inset(radius/4), radius, s.look.OnAccent)
	if s.ShowsFocus() {
		s.ring(knob.Inset(-3), radius+3)
	}
}
