package input

import (
	"iter"
	"log/slog"

	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// State is a game's input: the door that events come in by, and how things stand in
// this tick. It belongs to the game goroutine. Get it from the Director.
//
// Polling sees a press even if a listener consumed it, which a [Control] does not. While
// the State is [State.Suspended] nothing reads as pressed, and what is held across that
// time reads as up until it is pressed again.
type State struct {
	open       func() bool
	logger     *slog.Logger
	queue      []Event
	delivering bool
	time       float64

	holds            []hold
	edges, nextEdges []edge
	pads             []pad // by number
	mouse, wheel     geom.Vec
	hovering         bool
	mouseCaptured    bool
	window           *window
	lastMeans        Means

	polled    [ebiten.KeyMax + 1]bool
	controls  []*Control
	capture   *capture
	observers event.List[func(Event)]
	onTick    event.List[func()]

	concealers   event.List[struct{}]
	inputMethods event.List[func(geom.Affine) bool]
}

// hold is something that the player is holding down.
type hold struct {
	source   Source
	pad      int
	position geom.Vec // of a pointer
	audience audience
	// offered is set once listeners have had their chance to consume the press.
	offered, consumed bool
	repeatAt          float64 // 0 for never
}

// audience is who has heard of a press, and so is owed its release.
type audience uint8

const (
	nobody audience = iota
	busOnly
	everyone
)

// edge is a press or release in this tick.
type edge struct {
	source  Source
	pad     int
	pressed bool
}

// Send queues an event for the next tick. The window and the devices come in by the same
// door, so sending what [State.Observe] saw, on the same ticks, plays a game again.
// Repeats, and the presses of sticks and triggers, are made on the way out.
func (s *State) Send(e Event) {
	e.check()
	s.queue = append(s.queue, e)
}

// Observe calls f with each event as it leaves the queue, before anything can consume
// it, and while input is suspended too.
func (s *State) Observe(f func(Event)) event.Handle {
	must.Have("input: Observe", f != nil, "function")
	return s.observers.Add(f)
}

// Time returns the seconds that the ticks so far have lasted. No pause or time scale
// affects it, which makes it the clock for gestures.
func (s *State) Time() float64 { return s.time }

// OnTick calls f after each tick's window events, even while the Director is paused.
func (s *State) OnTick(f func()) event.Handle {
	must.Have("input: OnTick", f != nil, "function")
	return s.onTick.Add(f)
}

// Suspended reports whether scenes are getting no input: from when a change of scene is
// asked for until it is over, in the background, and while animation is stopped.
func (s *State) Suspended() bool { return s.open != nil && !s.open() }

// KeyPressed reports whether a key is down.
func (s *State) KeyPressed(k Key) bool { return s.pressed(s.poll(k), AnyPad) }

// KeyJustPressed reports whether a key went down in this tick. It may be up again.
func (s *State) KeyJustPressed(k Key) bool { return s.changed(s.poll(k), AnyPad, true) }

// KeyJustReleased reports whether a key came up in this tick.
func (s *State) KeyJustReleased(k Key) bool { return s.changed(s.poll(k), AnyPad, false) }

// Modifiers returns the modifier keys that are down, whenever they were pressed.
func (s *State) Modifiers() Modifiers {
	s.poll(KeyControl)
	s.poll(KeyAlt)
	s.poll(KeyMeta)
	return s.modifiers()
}

func (s *State) modifiers() Modifiers {
	var all Modifiers
	for i := range s.holds {
		if source := s.holds[i].source; source.kind == ByKey {
			modifier, _ := modifierOf(Key(source.code))
			all |= modifier
		}
	}
	return all
}

// MousePosition returns where the mouse was last seen, in design points.
func (s *State) MousePosition() geom.Vec { return s.mouse }

// Hovering reports whether the mouse is over the game, and was used more lately than any
// finger.
func (s *State) Hovering() bool { return s.hovering && !s.Suspended() }

// MousePressed reports whether a mouse button is down.
func (s *State) MousePressed(b MouseButton) bool { return s.pressed(FromMouse(b), AnyPad) }

// MouseJustPressed reports whether a mouse button went down in this tick.
func (s *State) MouseJustPressed(b MouseButton) bool { return s.changed(FromMouse(b), AnyPad, true) }

// MouseJustReleased reports whether a mouse button came up in this tick.
func (s *State) MouseJustReleased(b MouseButton) bool { return s.changed(FromMouse(b), AnyPad, false) }

// Wheel returns the sum of this tick's [Wheel] deltas.
func (s *State) Wheel() geom.Vec {
	if s.Suspended() {
		return geom.Vec{}
	}
	return s.wheel
}

// Touches yields the ID and position of each finger that is down, oldest first.
func (s *State) Touches() iter.Seq2[int, geom.Vec] {
	return func(yield func(int, geom.Vec) bool) {
		for i := 0; i < len(s.holds) && !s.Suspended(); i++ {
			if h := &s.holds[i]; h.source.kind == ByTouch && h.audience == everyone && !yield(h.source.code, h.position) {
				return
			}
		}
	}
}

// Pads yields the number and name of each connected pad, in order.
func (s *State) Pads() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i := range s.pads {
			if !yield(s.pads[i].number, s.pads[i].name) {
				return
			}
		}
	}
}

// PadPressed reports whether a button is down on a pad, or on [AnyPad].
func (s *State) PadPressed(pad int, b PadButton) bool { return s.pressed(FromPad(b), pad) }

// PadJustPressed reports whether a pad's button went down in this tick.
func (s *State) PadJustPressed(pad int, b PadButton) bool { return s.changed(FromPad(b), pad, true) }

// PadJustReleased reports whether a pad's button came up in this tick.
func (s *State) PadJustReleased(pad int, b PadButton) bool { return s.changed(FromPad(b), pad, false) }

// PadAnalog returns the value of a stick or trigger, as in [PadMotion], with no dead
// zone. For [AnyPad] it is the one that is pushed furthest.
func (s *State) PadAnalog(pad int, a Analog) geom.Vec {
	var furthest geom.Vec
	for i := range s.pads {
		if p := &s.pads[i]; isPad(pad, p.number) && p.values[a].Len() > furthest.Len() && !s.Suspended() {
			furthest = p.values[a]
		}
	}
	return furthest
}

func isPad(wanted, pad int) bool { return wanted == AnyPad || wanted == pad }

func (s *State) pressed(source Source, pad int) bool {
	for i := range s.holds {
		if h := &s.holds[i]; h.audience == everyone && source.covers(h.source) && isPad(pad, h.pad) {
			return !s.Suspended()
		}
	}
	return false
}

func (s *State) changed(source Source, pad int, pressed bool) bool {
	return slices.ContainsFunc(s.edges, func(e edge) bool {
		return e.pressed == pressed && source.covers(e.source) && isPad(pad, e.pad)
	}) && !s.Suspended()
}

// noteEdge keeps what happens outside delivery for the next tick, so that all see it.
func (s *State) noteEdge(h *hold, pressed bool) {
	if e := (edge{h.source, h.pad, pressed}); s.delivering {
		s.edges = append(s.edges, e)
	} else {
		s.nextEdges = append(s.nextEdges, e)
	}
}

func (s *State) findHold(source Source, pad int) int {
	for i := range s.holds {
		if s.holds[i].source == source && s.holds[i].pad == pad {
			return i
		}
	}
	return -1
}
