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

func (r Range) checked(call string) Range {
	must.Finite(call, r.Min, r.Max, r.Step)
	if r.Min == 0 && r.Max == 0 {
		r.Max = 1
	}
	if r.Max <= r.Min || r.Step < 0 {
		panic(fmt.Sprintf("%s: the range is %+v; put Max above Min, and Step at zero or more", call, r))
	}
	return r
}

// NewSlider returns a slider at the least of its range.
func NewSlider(span Range, onChange func(value float64)) *Slider {
	span = span.checked("ui: NewSlider")
	s := &Slider{span: span, value: span.Min, onChange: onChange}
	s.Init(Behavior{
		Measure: func() geom.Size {
			return geom.Size{W: 11 * s.look.FontSize, H: max(math.Round(0.8*s.look.Height), s.knobSize().H)}
		},
		Paint: s.paintTrack, Focusable: always, Step: s.stepValue, OwnFocusRing: true,
	})
	s.OnPress(s.drag)
	s.Refit()
	return s
}

// Range returns the numbers that the slider offers.
func (s *Slider) Range() Range { return s.span }

// SetRange changes the numbers that the slider offers, and chooses the one nearest its value.
func (s *Slider) SetRange(span Range) {
	s.span = span.checked("ui: Slider.SetRange")
	s.SetValue(s.value)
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
	s.change(s.tidy(from + s.look.forward(toward).X*cmp.Or(step, (s.span.Max-s.span.Min)/20)))
	return true
}

func (s *Slider) drag(e *node.PointerEvent) {
	s.SetPressed(goesOn(e))
	s.dragging = goesOn(e) && (s.dragging || s.dragsAcross(e))
	if s.dragging {
		e.TakeOver()
	}
	if track := s.track(); (s.dragging || e.Phase == input.Up) && track.W > 0 {
		s.change(geom.Lerp(s.span.Min, s.span.Max, (s.mirrored(geom.R(e.Local.X, 0, 0, 0)).X-track.X)/track.W))
	}
}

func (s *Slider) knobSize() geom.Size {
	side := 2 * (0.55 * s.look.FontSize)
	return s.look.sizeOf(PartKnob, geom.Size{W: side, H: side})
}

// track returns where the middle of the knob can go.
func (s *Slider) track() geom.Rect {
	width := s.knobSize().W
	return geom.R(width/2, s.size.H/2, s.size.W-width, 0)
}

func (s *Slider) paintTrack() {
	track, state, size := s.track(), s.State(), s.knobSize()
	filled, radius := track, size.W/2
	filled.W *= (s.value - s.span.Min) / (s.span.Max - s.span.Min)
	thickness := s.look.sizeOf(PartTrack, geom.Size{H: size.H / 3}).H
	s.drawing.plate(PartTrack, state, track.Inset(-thickness/2), radius, s.SurfaceShade())
	s.drawing.plate(PartTrackOn, state, s.mirrored(filled.Inset(-thickness/2)), radius, s.AccentShade())
	knob := s.mirrored(around(filled.Max(), size))
	if !s.DrawPart(PartKnob, knob) {
		s.drawing.fill(knob, radius, s.AccentShade())
		s.drawing.fill(knob.Inset(radius/4), radius, s.look.OnAccent)
	}
	if s.ShowsFocus() {
		s.ring(knob, radius, 3)
	}
}
