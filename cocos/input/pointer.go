package input

import "github.com/gocos/gocos/cocos/geom"

// Pointer is something that the mouse or a finger did.
type Pointer struct {
	Phase Phase
	// ID is [Mouse], or a number that a finger keeps from down to up.
	ID int
	// Button is the one that went down or up. A finger is the left button.
	Button MouseButton
	// Position is on the screen, in design points.
	Position geom.Vec
}

// Mouse is the ID of the mouse. Fingers have higher ones.
const Mouse = 0

// Phase is what a pointer did: [Down], [Move], [Up] or [Cancel].
type Phase uint8

// The phases of a pointer. Every Down is followed by one Up or Cancel.
const (
	Move   Phase = iota
	Down         // a button was pressed or a finger touched
	Up           // it was let go
	Cancel       // the press is over, and must have no effect
)

// MouseButton is [MouseLeft], [MouseRight], [MouseMiddle], [MouseBack] or [MouseForward].
type MouseButton uint8

// The mouse buttons.
const (
	MouseLeft MouseButton = iota
	MouseRight
	MouseMiddle
	MouseBack
	MouseForward
)

var buttonNames = [...]string{"Left", "Right", "Middle", "Back", "Forward"}

// Wheel is a turn of the mouse wheel, or a scroll on a touch pad.
type Wheel struct {
	// Position is where the mouse is on the screen, in design points.
	Position geom.Vec
	// Delta is in notches. Y is positive away from the player, which scrolls towards the
	// top of a page, and X is positive towards its left.
	Delta geom.Vec
}

// SetMouseCaptured says whether the window has captured the mouse, as package window does. The
// mouse's position then has no bounds, so its presses and its wheel count wherever it is.
func SetMouseCaptured(s *State, captured bool) { s.mouseCaptured = captured }
