package input

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/gocos/gocos/cocos/geom"
)

func (d *Driver) handle(e Event) {
	s := &d.state
	for f := range s.observers.All() {
		f(e)
	}
	switch e.Kind {
	case KindPointer:
		d.handlePointer(e.Pointer)
	case KindWheel:
		if s.mouseCaptured || d.inArea(e.Wheel.Position) {
			s.wheel = s.wheel.Add(e.Wheel.Delta)
			d.offer(e, d.audience())
		}
	case KindKey:
		d.set(hold{source: FromKey(e.Key.Key)}, e.Key.Pressed, e.Key.Canceled)
	case KindText:
		if r := e.Text.Rune; utf8.ValidRune(r) && !unicode.IsControl(r) && (!e.Text.Repeat || !s.lastKeyIsStale()) {
			d.offer(e, d.audience())
		}
	case KindPad:
		d.handlePadButton(e.Pad)
	case KindMotion:
		d.handleMotion(e.Motion)
	case KindLink:
		if e.Link.Connected {
			d.connect(e.Link.Pad, e.Link.Name)
		} else {
			d.disconnect(e.Link.Pad)
		}
	case KindDevice:
		d.set(hold{source: FromDevice(e.Device.Name, e.Device.Button)}, e.Device.Pressed, false)
	case KindFocusLost:
		d.loseFocus()
	}
	s.refreshControls()
}

// inArea allows for rounding, which may put the outermost pixels a hair outside.
func (d *Driver) inArea(p geom.Vec) bool { return d.director.area().Inset(-1e-6).Contains(p) }

func (d *Driver) handlePointer(p Pointer) {
	s := &d.state
	inside := d.inArea(p.Position) || (p.ID == Mouse && s.mouseCaptured)
	s.hovering = p.ID == Mouse && inside
	if p.ID == Mouse {
		s.mouse = p.Position
	}
	to := nobody
	if p.ID == Mouse {
		to = d.audience()
	}
	for i := range s.holds {
		if h := &s.holds[i]; h.source.isPointer() && h.pointer(Move).ID == p.ID {
			h.position = p.Position
			to = max(to, min(h.audience, d.audience()))
		}
	}
	switch {
	case p.Phase == Move && to != nobody:
		d.offer(Event{Kind: KindPointer, Pointer: p}, to)
	case p.Phase == Down:
		d.release(p.source(), 0, true) // in case its Up was lost
		// A press outside is on the black bars, or belongs to another Director.
		if inside {
			d.press(hold{source: p.source(), position: p.Position})
		}
	case p.Phase != Move:
		d.release(p.source(), 0, p.Phase == Cancel)
	}
}

// lastKeyIsStale reports whether the key that the system is repeating was pressed for
// an earlier scene.
func (s *State) lastKeyIsStale() bool {
	for _, h := range slices.Backward(s.holds) {
		if h.source.kind == ByKey && !isModifier(Key(h.source.code)) {
			return h.audience != everyone
		}
	}
	return false
}

// handlePadButton pushes a trigger or stick all the way if it is sent as a button.
func (d *Driver) handlePadButton(e PadEvent) {
	p := d.connect(e.Pad, "")
	a, analog := e.Button.analog()
	if !analog {
		d.set(hold{source: FromPad(e.Button), pad: e.Pad}, e.Pressed, e.Canceled)
		return
	}
	along := e.Button.Direction().vector()
	value := p.values[a].Sub(along.Mul(p.push(e.Button)))
	if e.Pressed {
		value = value.Add(along.Mul(1 - value.Dot(along)))
	} else if e.Canceled {
		d.release(FromPad(e.Button), e.Pad, true)
	}
	d.handleMotion(PadMotion{e.Pad, a, value})
}

func (d *Driver) handleMotion(m PadMotion) {
	p := d.connect(m.Pad, "")
	m.Value = geom.V(min(max(m.Value.X, -1), 1), min(max(m.Value.Y, -1), 1))
	p.values[m.Analog] = m.Value
	consumed := d.publish(&Event{Kind: KindMotion, Motion: m}, d.audience())

	press, release := m.Analog.thresholds()
	for _, pressing := range [...]bool{false, true} {
		for b := range PadButton(len(padButtonNames)) {
			if a, ok := b.analog(); !ok || a != m.Analog {
				continue
			}
			if !pressing && p.push(b) < release {
				d.release(FromPad(b), m.Pad, false)
			} else if pressing && p.push(b) >= press && d.state.findHold(FromPad(b), m.Pad) < 0 {
				p.consumed[m.Analog] = d.press(hold{source: FromPad(b), pad: m.Pad, consumed: consumed})
			}
		}
	}
	p.consumed[m.Analog] = consumed || (p.consumed[m.Analog] && m.Value.Len() > defaultDeadZone)
}

func (s *State) findPad(number int) (index int, found bool) {
	return slices.BinarySearchFunc(s.pads, number, func(p pad, number int) int { return cmp.Compare(p.number, number) })
}

// connect returns a pad, which it plugs in if need be.
func (d *Driver) connect(number int, name string) *pad {
	s := &d.state
	i, found := s.findPad(number)
	if !found {
		s.pads = slices.Insert(s.pads, i, pad{number: number, name: name})
		d.publish(&Event{Kind: KindLink, Link: PadLink{number, name, true}}, everyone)
	}
	return &s.pads[i]
}

func (d *Driver) disconnect(number int) {
	s := &d.state
	if i, found := s.findPad(number); found {
		link := PadLink{Pad: number, Name: s.pads[i].name}
		s.pads = slices.Delete(s.pads, i, i+1)
		d.releaseWhere(func(h hold) bool { return h.source.kind == ByPad && h.pad == number })
		d.publish(&Event{Kind: KindLink, Link: link}, everyone)
	}
}
