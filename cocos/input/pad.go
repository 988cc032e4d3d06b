package input

import (
	"github.com/gocos/gocos/cocos/geom"
)

// AnyPad stands for every pad when polling. Pads are numbered from 0: one that is
// plugged in takes the lowest free number.
const AnyPad = -1

// PadButton is a button of a gamepad, named after its place.
type PadButton uint8

// The buttons of a pad. A trigger is also pressed once it is pulled a little, and a
// stick's four directions once it is pushed half way.
const (
	PadSouth PadButton = iota // A on an Xbox pad, cross on a PlayStation's
	PadEast
	PadWest
	PadNorth
	PadLeftShoulder
	PadRightShoulder
	PadLeftTrigger
	PadRightTrigger
	PadSelect
	PadStart
	PadLeftStickClick
	PadRightStickClick
	PadUp
	PadDown
	PadLeft
	PadRight
	PadHome
	PadLeftStickLeft
	PadLeftStickRight
	PadLeftStickDown
	PadLeftStickUp
	PadRightStickLeft
	PadRightStickRight
	PadRightStickDown
	PadRightStickUp
)

var padButtonNames = [...]string{
	"South", "East", "West", "North", "LeftShoulder", "RightShoulder", "LeftTrigger", "RightTrigger",
	"Select", "Start", "LeftStickClick", "RightStickClick", "Up", "Down", "Left", "Right", "Home",
	"LeftStickLeft", "LeftStickRight", "LeftStickDown", "LeftStickUp",
	"RightStickLeft", "RightStickRight", "RightStickDown", "RightStickUp",
}

// Direction returns the way that a button of the directional pad or a stick points, and
// NoDirection for any other.
func (b PadButton) Direction() Direction {
	switch {
	case b >= PadUp && b <= PadRight:
		return [...]Direction{Upward, Downward, Leftward, Rightward}[b-PadUp]
	case b >= PadLeftStickLeft && b <= PadRightStickUp:
		return Leftward + Direction(b-PadLeftStickLeft)%4
	}
	return NoDirection
}

// analog returns the stick or trigger that works the button, if one does.
func (b PadButton) analog() (a Analog, ok bool) {
	switch {
	case b == PadLeftTrigger || b == PadRightTrigger:
		return LeftTrigger + Analog(b-PadLeftTrigger), true
	case b >= PadLeftStickLeft:
		return LeftStick + Analog(b-PadLeftStickLeft)/4, true
	}
	return 0, false
}

// Analog is a stick or a trigger of a pad.
type Analog uint8

// The sticks and triggers.
const (
	LeftStick Analog = iota
	RightStick
	LeftTrigger
	RightTrigger
	analogs
)

// PadEvent is a button of a pad going down, repeating or coming up. Its flags are those
// of a [KeyEvent], except that only directions repeat, ten times a second.
type PadEvent struct {
	Pad                       int
	Button                    PadButton
	Pressed, Repeat, Canceled bool
}

// PadMotion is a stick or trigger at a new place.
type PadMotion struct {
	Pad    int
	Analog Analog
	// Value runs from -1 to 1 with y up for a stick, and in X from 0 to 1 for a trigger.
	Value geom.Vec
}

// PadLink is a pad being plugged in or pulled out.
type PadLink struct {
	Pad       int
	Name      string
	Connected bool
}

// pad is a connected pad.
type pad struct {
	number int
	name   string
	values [analogs]geom.Vec
	// consumed keeps an analog from the controls until it is back near its rest.
	consumed [analogs]bool
}

// push returns how far an analog button is pushed, from 0 to 1.
func (p *pad) push(b PadButton) float64 {
	a, _ := b.analog()
	return max(p.values[a].Dot(b.Direction().vector()), 0)
}

// thresholds returns the pushes at which an analog's buttons go down and come up. The
// gap keeps a trembling hand from pressing twice.
func (a Analog) thresholds() (press, release float64) {
	if a >= LeftTrigger {
		return 0.12, 0.08
	}
	return 0.5, 0.4
}
