package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
)

// windowPad is what the last poll saw of the pad whose number is its index.
type windowPad struct {
	id        ebiten.GamepadID
	connected bool
	buttons   [PadHome + 1]bool // which are in Ebitengine's standard order
	values    [analogs]geom.Vec
}

// GamepadID returns Ebitengine's ID for a pad's number. A pad that was made up with [State.Send]
// has none.
func GamepadID(s *State, pad int) (id ebiten.GamepadID, ok bool) {
	if pads := s.window.pads; pad >= 0 && pad < len(pads) {
		return pads[pad].id, pads[pad].connected
	}
	return 0, false
}

func (w *window) pollPads() {
	w.padIDs = ebiten.AppendGamepadIDs(w.padIDs[:0])
	for number, p := range w.pads {
		if p.connected && !slices.Contains(w.padIDs, p.id) {
			w.pads[number] = windowPad{}
			w.state.Send(Event{Kind: KindLink, Link: PadLink{Pad: number}})
		}
	}
	for _, id := range w.padIDs {
		number := slices.IndexFunc(w.pads, func(p windowPad) bool { return p.connected && p.id == id })
		if number < 0 {
			number = w.plugIn(id)
		}
		w.pollPad(number)
	}
}

func (w *window) plugIn(id ebiten.GamepadID) (number int) {
	number = slices.IndexFunc(w.pads, func(p windowPad) bool { return !p.connected })
	if number < 0 {
		number = len(w.pads)
		w.pads = append(w.pads, windowPad{})
	}
	w.pads[number] = windowPad{id: id, connected: true}
	w.state.Send(Event{Kind: KindLink, Link: PadLink{number, ebiten.GamepadName(id), true}})
	return number
}

func (w *window) pollPad(number int) {
	p := &w.pads[number]
	r := padReader{p.id, ebiten.IsStandardGamepadLayoutAvailable(p.id)}
	for b := range PadHome + 1 {
		if _, analog := b.analog(); analog {
			continue
		}
		if down := r.pressed(b); down != p.buttons[b] {
			p.buttons[b] = down
			w.state.Send(Event{Kind: KindPad, Pad: PadEvent{Pad: number, Button: b, Pressed: down}})
		}
	}
	for a, value := range [analogs]geom.Vec{
		LeftStick:    {X: r.axis(0), Y: 0 - r.axis(1)},
		RightStick:   {X: r.axis(2), Y: 0 - r.axis(3)},
		LeftTrigger:  {X: r.trigger(PadLeftTrigger)},
		RightTrigger: {X: r.trigger(PadRightTrigger)},
	} {
		if value != p.values[a] && value.IsFinite() {
			p.values[a] = value
			w.state.Send(Event{Kind: KindMotion, Motion: PadMotion{number, Analog(a), value}})
		}
	}
}

// padReader reads a pad by the standard layout, or one that has none by its own numbers.
type padReader struct {
	id       ebiten.GamepadID
	standard bool
}

func (r padReader) pressed(b PadButton) bool {
	if r.standard {
		return ebiten.IsStandardGamepadButtonPressed(r.id, ebiten.StandardGamepadButton(b))
	}
	return ebiten.IsGamepadButtonPressed(r.id, ebiten.GamepadButton(b))
}

func (r padReader) trigger(b PadButton) float64 {
	switch {
	case r.standard:
		return ebiten.StandardGamepadButtonValue(r.id, ebiten.StandardGamepadButton(b))
	case r.pressed(b):
		return 1
	}
	return 0
}

func (r padReader) axis(index int) float64 {
	if r.standard {
		return ebiten.StandardGamepadAxisValue(r.id, ebiten.StandardGamepadAxis(index))
	}
	return ebiten.GamepadAxisValue(r.id, index)
}
