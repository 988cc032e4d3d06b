package input

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// Key is a place on the keyboard, whatever the layout prints on it.
type Key = ebiten.Key

// KeyEvent is a key going down, repeating or coming up. Each press is followed by
// exactly one release.
type KeyEvent struct {
	Key Key
	// Pressed is true for a press and for its repeats.
	Pressed bool
	// Repeat marks the presses that follow while the key is held: after 0.4 seconds, 20
	// a second. Only the key pressed last repeats.
	Repeat bool
	// Canceled marks a release that the player did not make, as when the window lost
	// focus. It should end what the press began, and confirm nothing.
	Canceled bool
	// Modifiers are those held at the time. [State.Send] ignores it.
	Modifiers Modifiers
}

// Text is one typed character, as the keyboard's layout makes it. It is never a control
// character: Enter, Tab and Backspace are keys.
type Text struct {
	Rune rune
	// Repeat marks a character that came with no new key press.
	Repeat bool
}

// Modifiers is a set of modifier keys.
type Modifiers uint8

// The modifiers. ModMeta is the Command or Windows key.
const (
	ModShift Modifiers = 1 << iota
	ModControl
	ModAlt
	ModMeta
)

// Has reports whether all of some modifiers are in the set.
func (m Modifiers) Has(some Modifiers) bool { return m&some == some }

// Shortcut reports whether the set has the modifier of shortcuts such as copy and paste:
// Meta on Apple's systems, either in a browser, and elsewhere Control.
func (m Modifiers) Shortcut() bool {
	switch runtime.GOOS {
	case "darwin", "ios":
		return m.Has(ModMeta)
	case "js":
		return m&(ModControl|ModMeta) != 0
	}
	return m.Has(ModControl)
}

// modifierOf returns the modifier that a key is, if any, and the name of its pair.
func modifierOf(k Key) (Modifiers, Key) {
	switch k {
	case KeyShift, KeyShiftLeft, KeyShiftRight:
		return ModShift, KeyShift
	case KeyControl, KeyControlLeft, KeyControlRight:
		return ModControl, KeyControl
	case KeyAlt, KeyAltLeft, KeyAltRight:
		return ModAlt, KeyAlt
	case KeyMeta, KeyMetaLeft, KeyMetaRight:
		return ModMeta, KeyMeta
	}
	return 0, k
}

func isModifier(k Key) bool {
	modifier, _ := modifierOf(k)
	return modifier != 0
}
