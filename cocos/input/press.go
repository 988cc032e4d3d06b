package input

import (
	"slices"

	"github.com/gocos/gocos/cocos/internal/finish"
	"github.com/gocos/gocos/cocos/internal/gametime"
)

// Seconds until a held key or direction repeats, and between its repeats.
const (
	repeatDelay       = 0.4
	keyRepeatInterval = 0.05
	padRepeatInterval = 0.1
)

func (d *Driver) set(h hold, pressed, canceled bool) {
	if !pressed {
		d.release(h.source, h.pad, canceled)
	} else if i := d.state.findHold(h.source, h.pad); i < 0 || d.state.holds[i].audience != everyone {
		d.release(h.source, h.pad, true)
		d.press(h)
	}
}

// press begins a hold, and reports whether the press was consumed.
func (d *Driver) press(h hold) (consumed bool) {
	s := &d.state
	s.lastMeans = h.source.kind
	h.audience = d.audience()
	if h.audience == everyone && s.captures(h.source) {
		h.audience, h.consumed = busOnly, true
	}
	if h.repeatInterval() > 0 {
		for i := range s.holds {
			if other := &s.holds[i]; other.source.kind == h.source.kind && other.pad == h.pad {
				other.repeatAt = 0
			}
		}
		h.repeatAt = s.time + repeatDelay
	}
	if h.audience == everyone {
		s.noteEdge(&h, true)
	}
	s.holds = append(s.holds, h)
	consumed = d.offer(h.event(Down, s.modifiers()), h.audience) || h.consumed
	// Listeners cannot change the holds, so it is still the last.
	last := &s.holds[len(s.holds)-1]
	last.offered, last.consumed = true, consumed
	return consumed
}

// release ends a hold, if there is one.
func (d *Driver) release(source Source, pad int, canceled bool) {
	s := &d.state
	if i := s.findHold(source, pad); i >= 0 {
		h := s.holds[i]
		s.holds = slices.Delete(s.holds, i, i+1)
		d.announceRelease(&h, canceled)
	}
}

// announceRelease tells those who heard of the press. Nothing keeps that from the nodes:
// if they must not act on it, it reaches them as canceled.
func (d *Driver) announceRelease(h *hold, canceled bool) {
	if h.audience == nobody {
		return
	}
	s := &d.state
	if h.audience == everyone {
		s.noteEdge(h, false)
	}
	e := h.event(Up, s.modifiers())
	if canceled || (h.audience == everyone && s.Suspended()) {
		e = h.event(Cancel, s.modifiers())
	}
	if consumed := d.publish(&e, h.audience); consumed {
		e = h.event(Cancel, s.modifiers())
	}
	if h.audience == everyone {
		d.director.route(e)
	}
}

func (d *Driver) releaseWhere(lost func(hold) bool) {
	s := &d.state
	finish.Resuming(func() {
		for i := slices.IndexFunc(s.holds, lost); i >= 0; i = slices.IndexFunc(s.holds, lost) {
			d.release(s.holds[i].source, s.holds[i].pad, true)
		}
	})
}

// loseFocus forgets the keys and pointers, whose releases may never come.
func (d *Driver) loseFocus() {
	d.state.hovering = false
	d.releaseWhere(func(h hold) bool { return h.source.needsFocus() })
}

// cancelAll ends every press for its listeners, but remembers what is still held.
func (d *Driver) cancelAll() {
	s := &d.state
	finish.Resuming(func() {
		for i := range s.holds {
			if h := s.holds[i]; h.audience == everyone {
				s.holds[i].audience = nobody
				d.announceRelease(&h, true)
			}
		}
	})
	for _, c := range s.controls {
		c.dropVirtuals()
	}
	s.refreshControls()
}

func (d *Driver) repeat() {
	s := &d.state
	for i := range s.holds {
		h := &s.holds[i]
		if h.repeatAt == 0 || s.time < h.repeatAt-gametime.Tolerance || h.audience != everyone || s.Suspended() {
			continue
		}
		h.repeatAt = max(h.repeatAt+h.repeatInterval(), s.time)
		e := h.event(Down, s.modifiers())
		e.Key.Repeat, e.Pad.Repeat = e.Kind == KindKey, e.Kind == KindPad
		d.offer(e, everyone)
	}
}

func (h *hold) repeatInterval() float64 {
	switch source := h.source; {
	case source.kind == ByKey && !isModifier(Key(source.code)):
		return keyRepeatInterval
	case source.kind == ByPad && PadButton(source.code).Direction() != NoDirection:
		return padRepeatInterval
	}
	return 0
}

// event returns the event of the hold going down, going up or being canceled.
func (h *hold) event(phase Phase, modifiers Modifiers) Event {
	pressed, canceled := phase == Down, phase == Cancel
	switch source := h.source; source.kind {
	case ByKey:
		return Event{Kind: KindKey, Key: KeyEvent{Key: Key(source.code), Pressed: pressed, Canceled: canceled, Modifiers: modifiers}}
	case ByPad:
		return Event{Kind: KindPad, Pad: PadEvent{Pad: h.pad, Button: PadButton(source.code), Pressed: pressed, Canceled: canceled}}
	case ByDevice:
		return Event{Kind: KindDevice, Device: DeviceButton{source.device, source.code, pressed}}
	}
	return Event{Kind: KindPointer, Pointer: h.pointer(phase)}
}

func (h *hold) pointer(phase Phase) Pointer {
	if h.source.kind == ByTouch {
		return Pointer{Phase: phase, ID: h.source.code, Position: h.position}
	}
	return Pointer{Phase: phase, Button: MouseButton(h.source.code), Position: h.position}
}
