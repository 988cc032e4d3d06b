package input

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Source is one thing that can be pressed: a key, the touch screen, or a button of the
// mouse, a pad or a device. Sources can be compared. The zero Source is never pressed.
type Source struct {
	kind   Means
	code   int
	device string
}

// FromKey returns the source that is a key.
func FromKey(k Key) Source { return Source{kind: ByKey, code: int(k)} }

// FromMouse returns the source that is a mouse button.
func FromMouse(b MouseButton) Source { return Source{kind: ByMouse, code: int(b)} }

// FromTouch returns the source that is pressed while any finger is on the screen. As with
// the mouse, a press that a node other than the scene swallows does not count.
func FromTouch() Source { return Source{kind: ByTouch} }

// FromPad returns the source that is a button, trigger or stick direction of a pad.
func FromPad(b PadButton) Source { return Source{kind: ByPad, code: int(b)} }

// FromDevice returns the source that is a button of the bus's device with a name, or of
// any device if the name is empty. A VRPN device's name is its address up to the @.
func FromDevice(name string, button int) Source { return Source{ByDevice, button, name} }

func (p Pointer) source() Source {
	if p.ID == Mouse {
		return FromMouse(p.Button)
	}
	return Source{kind: ByTouch, code: p.ID}
}

// covers reports whether pressing something counts as pressing s.
func (s Source) covers(pressed Source) bool {
	if s == FromTouch() {
		return pressed.kind == ByTouch
	}
	if s.kind == ByKey && pressed.kind == ByKey {
		_, pair := modifierOf(Key(pressed.code))
		return s.code == pressed.code || Key(s.code) == pair
	}
	return s.kind == pressed.kind && s.code == pressed.code && (s.device == "" || s.device == pressed.device)
}

func (s Source) isPointer() bool { return s.kind == ByMouse || s.kind == ByTouch }

// needsFocus reports whether the window hears of the source only while it has focus.
func (s Source) needsFocus() bool { return s.kind == ByKey || s.isPointer() }

// String returns the source as it is saved: "key:Space", "mouse:Left", "pad:South",
// "device:3:Wand", "touch" or "none".
func (s Source) String() string {
	named := func(names []string) string {
		if s.code < len(names) {
			return names[s.code]
		}
		return strconv.Itoa(s.code)
	}
	switch s.kind {
	case ByKey:
		return "key:" + Key(s.code).String()
	case ByMouse:
		return "mouse:" + named(buttonNames[:])
	case ByPad:
		return "pad:" + named(padButtonNames[:])
	case ByDevice:
		return "device:" + strconv.Itoa(s.code) + ":" + s.device
	case ByTouch:
		return "touch"
	}
	return "none"
}

// MarshalText returns what [Source.String] does.
func (s Source) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what [Source.String] returns, in either case.
func (s *Source) UnmarshalText(text []byte) error {
	kind, name, _ := strings.Cut(strings.TrimSpace(string(text)), ":")
	var read Source
	ok := false
	switch strings.ToLower(kind) {
	case "none":
		ok = name == ""
	case "touch":
		read, ok = FromTouch(), name == ""
	case "key":
		var key Key
		ok = key.UnmarshalText([]byte(name)) == nil
		read = FromKey(key)
	case "mouse":
		i := indexOfName(buttonNames[:], name)
		read, ok = FromMouse(MouseButton(i)), i >= 0
	case "pad":
		i := indexOfName(padButtonNames[:], name)
		read, ok = FromPad(PadButton(i)), i >= 0
	case "device":
		number, device, _ := strings.Cut(name, ":")
		button, err := strconv.Atoi(number)
		read, ok = FromDevice(device, button), err == nil && button >= 0
	}
	if !ok {
		return fmt.Errorf("input: %.60q names no key or button; write it like key:Space, mouse:Left, pad:South, device:0:NAME or touch", text)
	}
	*s = read
	return nil
}

func indexOfName(names []string, name string) int {
	return slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
}
