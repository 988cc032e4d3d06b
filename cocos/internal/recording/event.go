package recording

import (
	"math"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

var (
	eventWords = []string{
		input.KindPointer: "pointer", input.KindWheel: "wheel", input.KindKey: "key", input.KindText: "text",
		input.KindPad: "pad", input.KindMotion: "analog", input.KindLink: "plug", input.KindDevice: "device",
		input.KindFocusLost: "focus-lost", input.KindComposition: "compose",
	}
	phaseWords  = []string{input.Move: "move", input.Down: "down", input.Up: "up", input.Cancel: "cancel"}
	analogWords = []string{
		input.LeftStick: "LeftStick", input.RightStick: "RightStick",
		input.LeftTrigger: "LeftTrigger", input.RightTrigger: "RightTrigger",
	}
	keyWords    = sourceWords(ebiten.KeyMax, input.FromKey)
	buttonWords = sourceWords(input.MouseForward, input.FromMouse)
	padWords    = sourceWords(input.PadRightStickUp, input.FromPad)
)

// sourceWords gives keys and buttons the names that they have in saved bindings.
func sourceWords[T ~uint8 | ~int](last T, source func(T) input.Source) func() []string {
	return sync.OnceValue(func() (words []string) {
		for code := T(0); code <= last; code++ {
			_, name, _ := strings.Cut(source(code).String(), ":")
			words = append(words, name)
		}
		return words
	})
}

// visitEvent leaves out the fields that input works out for itself on the way.
func visitEvent(f fields, e *input.Event) {
	switch e.Kind {
	case input.KindPointer:
		p := &e.Pointer
		f.whole("the pointer's ID", &p.ID, math.MinInt, math.MaxInt)
		visitChoice(f, "the phase", &p.Phase, phaseWords)
		visitVec(f, &p.Position)
		if f.more(p.Button != input.MouseLeft) {
			visitChoice(f, "the mouse button", &p.Button, buttonWords())
		}
	case input.KindWheel:
		visitVec(f, &e.Wheel.Position)
		visitVec(f, &e.Wheel.Delta)
	case input.KindKey:
		visitChoice(f, "the key", &e.Key.Key, keyWords())
		visitPress(f, &e.Key.Pressed, &e.Key.Canceled)
	case input.KindText:
		visitRune(f, &e.Text.Rune)
		if f.more(e.Text.Repeat) {
			visitBool(f, &e.Text.Repeat, "first", "repeat")
		}
	case input.KindPad:
		f.whole("the pad's number", &e.Pad.Pad, 0, math.MaxInt)
		visitChoice(f, "the pad's button", &e.Pad.Button, padWords())
		visitPress(f, &e.Pad.Pressed, &e.Pad.Canceled)
	case input.KindMotion:
		f.whole("the pad's number", &e.Motion.Pad, 0, math.MaxInt)
		visitChoice(f, "the stick or trigger", &e.Motion.Analog, analogWords)
		visitVec(f, &e.Motion.Value)
	case input.KindLink:
		f.whole("the pad's number", &e.Link.Pad, 0, math.MaxInt)
		visitBool(f, &e.Link.Connected, "out", "in")
		f.text("the pad's name", &e.Link.Name)
	case input.KindDevice:
		f.text("the device's name", &e.Device.Name)
		f.whole("the button's number", &e.Device.Button, math.MinInt, math.MaxInt)
		visitBool(f, &e.Device.Pressed, "up", "down")
	case input.KindComposition:
		c := &e.Composition
		f.text("the text", &c.Text)
		f.whole("the caret", &c.Caret, math.MinInt, math.MaxInt)
		f.whole("the bytes before", &c.Before, math.MinInt, math.MaxInt)
		f.whole("the bytes after", &c.After, math.MinInt, math.MaxInt)
	}
}

func visitVec(f fields, v *geom.Vec) {
	f.number("x", &v.X, -largestFloat, largestFloat)
	f.number("y", &v.Y, -largestFloat, largestFloat)
}

func visitPress(f fields, pressed, canceled *bool) {
	const up, down, cancel = 0, 1, 2
	state := up
	if *pressed {
		state = down
	} else if *canceled {
		state = cancel
	}
	f.choice("the state", &state, []string{up: "up", down: "down", cancel: "cancel"})
	*pressed, *canceled = state == down, state == cancel
}

// visitRune writes what is no character as the empty text, and reads that as one too.
func visitRune(f fields, r *rune) {
	text := ""
	if utf8.ValidRune(*r) {
		text = string(*r)
	}
	f.text("the character", &text)
	first, size := utf8.DecodeRuneInString(text)
	*r = first
	if text == "" {
		*r = -1
	} else if size < len(text) {
		f.fail("the text %.20q is more than one character; give each a line", text)
	}
}
