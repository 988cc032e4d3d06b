package input

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

const defaultDeadZone = 0.2

// Control is something that the player can do, such as "jump" or "move", apart from how
// it is done. What is bound to it makes it a button, an axis or a vector.
//
// It does not see a press that a listener consumed, and reads as idle while input is
// suspended. A button held across a change of scene stays up until it is pressed again.
// A direction carries on, without being just pressed, so that a hero walks through a door.
//
// Reading one that has never had a binding or a virtual source logs a warning, once, as
// its name is probably mistyped. Call [Control.SetBindings] on one that begins unbound.
type Control struct {
	state    *State
	name     string
	bindings []Binding
	virtuals []*Virtual // those that are pushed
	deadZone float64
	pad      int
	declared bool // it has had a binding or a virtual source, or been unbound on purpose
	warned   bool

	vector           geom.Vec
	pressed          bool
	announced        bool // this scene saw it just pressed
	edges, nextEdges controlEdges
}

type controlEdges uint8

const (
	wentDown controlEdges = 1 << iota
	wentUp
)

// Control returns the control with a name, which it makes if there is none. It lasts as
// long as the game, so bind it once, in OnLaunch.
func (s *State) Control(name string) *Control {
	for _, c := range s.controls {
		if c.name == name {
			return c
		}
	}
	c := &Control{state: s, name: name, deadZone: defaultDeadZone, pad: AnyPad}
	s.controls = append(s.controls, c)
	return c
}

// Name returns the control's name.
func (c *Control) Name() string { return c.name }

// Pressed reports whether the control is held, or pushed out of its dead zone.
func (c *Control) Pressed() bool { return c.read() && c.pressed }

// JustPressed reports whether the control went down in this tick. It may be up again.
func (c *Control) JustPressed() bool { return c.read() && c.edges&wentDown != 0 }

// JustReleased reports whether the control came up in this tick, from a press that was
// made since the last change of scene.
func (c *Control) JustReleased() bool { return c.read() && c.edges&wentUp != 0 }

// Value returns how far a button is pushed, from 0 to 1, or an axis, from -1 to 1.
func (c *Control) Value() float64 { return c.Vector().X }

// Vector returns the way that the control is pushed, with y up. It is never longer than
// 1, so two keys make a diagonal that is no faster than one.
func (c *Control) Vector() geom.Vec {
	if !c.read() {
		return geom.Vec{}
	}
	return c.vector
}

// read begins every reading, and reports whether the control may be anything but idle.
func (c *Control) read() (live bool) {
	if !c.declared && !c.warned && c.state.logger != nil {
		c.warned = true
		c.state.logger.Warn("a control is read but was never bound; correct its name, Bind it in OnLaunch, or call its SetBindings if it begins unbound",
			"control", c.name, "known", slices.Sorted(maps.Keys(c.state.Bindings())))
	}
	return !c.state.Suspended()
}

// SetDeadZone sets how far a stick or trigger must go before it counts, from 0 to below
// 1; at first 0.2. The zone is round, and values rise from 0 at its edge. It returns c.
func (c *Control) SetDeadZone(radius float64) *Control {
	if !(radius >= 0 && radius < 1) {
		panic(fmt.Sprintf("input: SetDeadZone: the radius is %v; pass a number from 0 to below 1", radius))
	}
	c.deadZone = radius
	c.refresh(false)
	return c
}

// SetPad makes the control read one player's pad, or [AnyPad] as at first. It returns c.
func (c *Control) SetPad(pad int) *Control {
	c.pad = pad
	c.refresh(false)
	return c
}

func (s *State) refreshControls() {
	for _, c := range s.controls {
		c.refresh(true)
	}
}

// refresh works the control out again. Only the player's doing makes it just pressed.
func (c *Control) refresh(byPlayer bool) {
	var pushes [Upward + 1]float64
	for _, b := range c.bindings {
		pushes[b.Direction] = max(pushes[b.Direction], c.push(b))
	}
	raw := geom.V(max(pushes[NoDirection], pushes[Rightward])-pushes[Leftward], pushes[Upward]-pushes[Downward])
	length := raw.Len()
	c.vector = raw.Unit().Mul(max(min(length, 1)-c.deadZone, 0) / (1 - c.deadZone))
	for _, v := range c.virtuals {
		c.vector = c.vector.Add(v.value)
	}
	if c.vector.Len() > 1 {
		c.vector = c.vector.Unit()
	}

	// A stick that trembles on the edge of the dead zone is one press.
	was := c.pressed
	c.pressed = c.vector != geom.Vec{} || (was && length > c.deadZone*0.75)
	switch {
	case c.pressed && !was && byPlayer && !c.state.Suspended():
		c.announced = true
		c.noteEdge(wentDown)
	case !c.pressed && c.announced:
		c.announced = false
		c.noteEdge(wentUp)
	}
}

func (c *Control) noteEdge(e controlEdges) {
	if c.state.delivering {
		c.edges |= e
	} else {
		c.nextEdges |= e
	}
}

// push returns how far a binding's source is pushed, from 0 to 1.
func (c *Control) push(b Binding) (furthest float64) {
	s := c.state
	button := PadButton(b.Source.code)
	a, analog := button.analog()
	if b.Source.kind == ByPad && analog {
		for i := range s.pads {
			p := &s.pads[i]
			held := s.findHold(b.Source, p.number)
			if isPad(c.pad, p.number) && !p.consumed[a] && (b.Direction != NoDirection || (held >= 0 && s.holds[held].works(b))) {
				furthest = max(furthest, p.push(button))
			}
		}
		return furthest
	}
	for i := range s.holds {
		if h := &s.holds[i]; b.Source.covers(h.source) && h.works(b) && (h.source.kind != ByPad || isPad(c.pad, h.pad)) {
			return 1
		}
	}
	return 0
}

func (h *hold) works(b Binding) bool {
	return h.offered && !h.consumed && (h.audience == everyone || b.Direction != NoDirection)
}
