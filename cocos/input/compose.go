package input

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Composition is the text that an input method is putting together, which replaces the
// last. What it commits comes afterwards as [Text]. Only [State.Observe] hears of it.
type Composition struct {
	// Text is empty when nothing is being composed. Caret is a byte offset in it.
	Text  string
	Caret int
	// Before and After are the bytes of committed text to delete on each side of the
	// caret, as when an accent replaces a letter.
	Before, After int
}

// SetInputMethod has poll read the window's typing, until the handle
// is cancelled. It is for text fields, such as that of package ui. In each tick poll is given
// the transform from design points to the screen's pixels, sends what was composed and typed,
// and reports whether that was all of it. A game with no window never calls it.
func (s *State) SetInputMethod(poll func(toPixels geom.Affine) bool) event.Handle {
	must.Have("input: SetInputMethod", poll != nil, "function")
	return s.inputMethods.Add(poll)
}

// pollInputMethod reports whether one has read the typing.
func (w *window) pollInputMethod() bool {
	toPixels, _ := w.toPoints.Inverse()
	for poll := range w.state.inputMethods.All() {
		if poll(toPixels) {
			return true
		}
	}
	return false
}
