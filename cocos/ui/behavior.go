package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/shape"
)

// Behavior is what a kind of widget does, for [Widget.Init]. Any of its functions may be nil.
type Behavior struct {
	// Measure styles the widget's parts by its theme, and returns the size that it has unless the
	// game or a layout gives it another.
	Measure func() geom.Size
	// Paint places its parts within its content size, and draws on [Widget.Art], which is clear. It
	// is called again after each change of size, theme or state.
	Paint func()
	// Focusable reports whether it can have the focus itself.
	Focusable func() bool
	// Activate answers Enter, Space or the pad's south button. See also [Widget.ActivateOnClick].
	Activate func()
	// Step answers an arrow or the pad with a unit vector, and reports whether that was of use to
	// it. If not, the focus moves that way.
	Step func(toward geom.Vec) bool
	// Key gets the first try at a key while it has the focus, and reports likewise.
	Key func(input.KeyEvent) bool
	// Engage is told when it begins and ceases to have the focus, while active and enabled.
	Engage func(on bool)
	// OwnFocusRing says that Paint shows the focus, by [Widget.ShowsFocus], in place of the usual ring.
	OwnFocusRing bool

	scroller     *ScrollView
	binding      *bindingButton
	tabs         *Tabs
	modal, panel bool
	// page answers Page Up, Page Down, Home and End for a scroller, given the widget that has the focus.
	page func(paging, *Widget)
}

// Art returns the drawing that the behavior's Paint draws on. It lies behind the widget's other
// children, and fades with its own when the widget is disabled.
func (w *Widget) Art() *shape.Drawing { return w.drawing.Drawing }
