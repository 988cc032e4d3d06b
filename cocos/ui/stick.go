package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// Stick is an on-screen stick that pushes a named control, as a gamepad's does.
type Stick struct {
	Widget
	push geom.Vec
}

// A thumb at rest is never quite in the middle.
const stickDeadZone = 0.15

// NewStick returns a stick for the control with a name: see [input.State.Control].
func NewStick(control string) *Stick {
	s := new(Stick)
	s.Init(Behavior{Measure: func() geom.Size { return geom.Size{W: 3 * s.look.Height, H: 3 * s.look.Height} }, Paint: s.paintStick})
	feed := s.feed(control)
	s.OnPress(func(e *node.PointerEvent) {
		s.push, s.pressed = geom.Vec{}, goesOn(e)
		if s.pressed && s.reach() > 0 {
			e.TakeOver()
			away := e.Local.Sub(s.size.Rect().Center())
			s.push = away.Unit().Mul(min(away.Len()/s.reach(), 1))
		}
		feed(s.push.Unit().Mul(max(s.push.Len()-stickDeadZone, 0) / (1 - stickDeadZone)))
		s.Repaint()
	})
	s.Refit()
	return s
}

// reach is how far the knob can go from the middle.
func (s *Stick) reach() float64 { return min(s.size.W, s.size.H) * 0.3 }

func (s *Stick) paintStick() {
	center, radius := s.size.Rect().Center(), min(s.size.W, s.size.H)/2
	if !s.DrawPart(PartStick, geom.R(center.X, center.Y, 0, 0).Inset(-radius)) {
		s.drawing.shapes().Circle(center, radius-1, shape.Style{Fill: s.look.edge, Stroke: s.look.quiet, Width: s.look.scaled(2)})
	}
	center, radius = center.Add(s.push.Mul(s.reach())), radius-s.reach()
	if !s.DrawPart(PartStickKnob, around(center, s.look.sizeOf(PartStickKnob, geom.Size{W: 2 * radius, H: 2 * radius}))) {
		s.drawing.shapes().Circle(center, radius, shape.Style{Fill: s.AccentShade()})
	}
}

// ControlButton is an on-screen button that presses a named control for as long as it is
// held. It never takes the focus.
type ControlButton struct {
	Widget
	caption *caption
}

// NewControlButton returns a round button for the control with a name.
func NewControlButton(control, text string) *ControlButton {
	b := new(ControlButton)
	b.Init(Behavior{
		Measure: func() geom.Size { return geom.Size{W: 1.75 * b.look.Height, H: 1.75 * b.look.Height} },
		Paint: func() {
			b.drawing.plate(PartControlButton, b.State(), b.size.Rect(), b.size.W, b.AccentShade())
			b.caption.style(PartControlButton, b.State(), b.look.OnAccent)
			b.caption.putAt(b.size.Rect().Center(), 0.8*b.size.W)
		},
	})
	b.caption = b.addCaption(text)
	feed := b.feed(control)
	b.OnPress(func(e *node.PointerEvent) {
		b.SetPressed(goesOn(e))
		if b.pressed {
			feed(rightward)
		} else {
			feed(geom.Vec{})
		}
	})
	b.Refit()
	return b
}

// Text returns the caption as it was given, before translation.
func (b *ControlButton) Text() string { return b.caption.source }

// SetText changes the caption.
func (b *ControlButton) SetText(text string) {
	b.caption.source = text
	b.Repaint()
}

// feed returns a function that pushes a control of whichever game the widget is in.
func (w *Widget) feed(control string) func(geom.Vec) {
	var source *input.Virtual
	w.OnEnter(func() { source = w.Scene().Services().Input.Control(control).NewVirtual() })
	return func(push geom.Vec) { source.Set(push) }
}
