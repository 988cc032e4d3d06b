package input

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Binding is one way to work a control.
type Binding struct {
	Source    Source    `json:"source"`
	Direction Direction `json:"direction,omitzero"`
}

// Direction is the way that a source pushes a control: [Leftward], [Rightward],
// [Downward], [Upward] or [NoDirection].
type Direction uint8

// The directions. A button has none, and an axis runs from left to right.
const (
	NoDirection Direction = iota
	Leftward
	Rightward
	Downward
	Upward
)

var directionNames = [...]string{"none", "left", "right", "down", "up"}

func (d Direction) vector() geom.Vec {
	return [...]geom.Vec{{X: 1}, {X: -1}, {X: 1}, {Y: -1}, {Y: 1}}[d]
}

// String returns "none", "left", "right", "down" or "up".
func (d Direction) String() string {
	if d > Upward {
		return fmt.Sprintf("direction %d", uint8(d))
	}
	return directionNames[d]
}

// MarshalText returns what [Direction.String] does.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what [Direction.String] returns, in either case.
func (d *Direction) UnmarshalText(text []byte) error {
	i := indexOfName(directionNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("input: %.60q is no direction; write left, right, down, up or none", text)
	}
	*d = Direction(i)
	return nil
}

// Bind adds sources that press the control as a button, and returns c. Adding a binding
// that it has already does nothing.
func (c *Control) Bind(sources ...Source) *Control {
	for _, source := range sources {
		c.add(Binding{Source: source})
	}
	return c
}

// BindAxis adds a pair of sources that push the control to -1 and 1, and returns c.
func (c *Control) BindAxis(negative, positive Source) *Control {
	return c.add(Binding{negative, Leftward}, Binding{positive, Rightward})
}

// BindVector adds four sources that push the control each way, and returns c.
func (c *Control) BindVector(left, right, down, up Source) *Control {
	return c.BindAxis(left, right).add(Binding{down, Downward}, Binding{up, Upward})
}

// BindStick is [Control.BindVector] for the directions of LeftStick or RightStick.
func (c *Control) BindStick(stick Analog) *Control {
	if stick > RightStick {
		panic("input: BindStick: that is no stick; bind a trigger with Bind(input.FromPad(input.PadLeftTrigger))")
	}
	left := PadLeftStickLeft + 4*PadButton(stick)
	return c.BindVector(FromPad(left), FromPad(left+1), FromPad(left+2), FromPad(left+3))
}

// All yields the control's bindings, in order of adding, without copying them.
func (c *Control) All() iter.Seq[Binding] { return slices.Values(c.bindings) }

// Bindings returns a copy of the control's bindings, in order of adding.
func (c *Control) Bindings() []Binding { return append([]Binding{}, c.bindings...) }

// SetBindings replaces the control's bindings. With none, it unbinds it.
func (c *Control) SetBindings(bindings ...Binding) {
	c.bindings, c.declared = nil, true
	c.add(bindings...)
}

// Rebind puts one source in the place of another, with the same direction. It reports
// whether the control had the old one.
func (c *Control) Rebind(old, with Source) (found bool) {
	bindings := c.Bindings()
	for i, b := range bindings {
		if b.Source == old {
			bindings[i].Source, found = with, true
		}
	}
	if found {
		c.SetBindings(bindings...)
	}
	return found
}

func (c *Control) add(bindings ...Binding) *Control {
	for _, b := range bindings {
		if b.Direction > Upward || (b.Source.kind == ByPad && b.Source.code >= len(padButtonNames)) {
			panic(fmt.Sprintf("input: control %q: %v is out of range; use the package's constants", c.name, b))
		}
		if !slices.Contains(c.bindings, b) {
			c.bindings, c.declared = append(c.bindings, b), true
		}
	}
	c.refresh(false)
	return c
}

// Bindings holds the bindings of controls by name. It is readable as JSON.
type Bindings map[string][]Binding

// Bindings returns a copy of every control's bindings, to save or to go back to. It
// leaves out a control that has only been named, so that no typing mistake is saved.
func (s *State) Bindings() Bindings {
	all := make(Bindings, len(s.controls))
	for _, c := range s.controls {
		if c.declared {
			all[c.name] = c.Bindings()
		}
	}
	return all
}

// SetBindings replaces the bindings of the controls that are named. Others keep theirs,
// so a control that is newer than a player's saved settings still works.
func (s *State) SetBindings(all Bindings) {
	for _, name := range slices.Sorted(maps.Keys(all)) {
		s.Control(name).SetBindings(all[name]...)
	}
}

// Capture calls f once, with the next key or button that is pressed, for a page where
// the player picks one. The game sees nothing else of that press. A later Capture or a
// change of scene ends the wait. Fingers are left alone, so that one can tap Cancel.
func (s *State) Capture(f func(Source)) event.Handle {
	must.Have("input: Capture", f != nil, "function")
	s.capture = &capture{f}
	return event.NewHandle(s.capture)
}

type capture struct{ f func(Source) }

func (c *capture) Cancel() { c.f = nil }

func (s *State) captures(source Source) bool {
	c := s.capture
	if c == nil || c.f == nil || source.kind == ByTouch {
		return false
	}
	s.capture = nil
	c.f(source)
	return true
}
