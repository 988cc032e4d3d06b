package input

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/message"
)

// The topics of window input, in the Input category. Frame listeners hear an event
// before nodes do, and may consume it. Bus listeners get a copy either way.
var (
	// Pointers carries the mouse and the fingers.
	Pointers = message.NewTopic[Pointer](message.Input, 0)
	// Wheels carries the mouse wheel.
	Wheels = message.NewTopic[Wheel](message.Input, 1)
	// Keys carries the keyboard's keys.
	Keys = message.NewTopic[KeyEvent](message.Input, 2)
	// Texts carries typed characters.
	Texts = message.NewTopic[Text](message.Input, 3)
	// PadButtons carries the buttons of gamepads.
	PadButtons = message.NewTopic[PadEvent](message.Input, 4)
	// PadMotions carries sticks and triggers.
	PadMotions = message.NewTopic[PadMotion](message.Input, 5)
	// PadLinks carries pads coming and going, during a change of scene too.
	PadLinks = message.NewTopic[PadLink](message.Input, 6)
)

// Event is any one thing that the player did, as a plain value. Kind says which of the
// other fields is in use.
type Event struct {
	Kind    Kind
	Pointer Pointer
	Wheel   Wheel
	Key     KeyEvent
	Text    Text
	Pad     PadEvent
	Motion  PadMotion
	Link    PadLink
	Device  DeviceButton

	Composition Composition
}

// Kind is the kind of an [Event].
type Kind uint8

// The kinds of event. Each but KindFocusLost is named after its field.
const (
	KindPointer Kind = iota
	KindWheel
	KindKey
	KindText
	KindPad
	KindMotion
	KindLink
	KindDevice
	KindFocusLost // cancels every key and pointer that is held
	KindComposition
)

// DeviceButton is a press or release of a button on one of the bus's devices.
type DeviceButton struct {
	Name    string
	Button  int
	Pressed bool
}

func (e *Event) check() {
	const call = "input: Send"
	must.Finite(call, e.Pointer.Position.X, e.Pointer.Position.Y, e.Motion.Value.X, e.Motion.Value.Y,
		e.Wheel.Position.X, e.Wheel.Position.Y, e.Wheel.Delta.X, e.Wheel.Delta.Y)
	if e.Kind > KindComposition || e.Pointer.Phase > Cancel || int(e.Pointer.Button) >= len(buttonNames) ||
		e.Key.Key < 0 || e.Key.Key > ebiten.KeyMax || int(e.Pad.Button) >= len(padButtonNames) ||
		e.Motion.Analog >= analogs || min(e.Pad.Pad, e.Motion.Pad, e.Link.Pad) < 0 {
		panic(fmt.Sprintf("%s: a number is out of range in %+v; use the package's constants, and pads from 0", call, *e))
	}
}
