package ui

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

// focus is a widget's part in focus. At most one widget of a scope has it: a scope is a
// dialog, or else the whole tree less its dialogs.
type focus struct {
	focused bool
	// givenByGame says that the game gave the focus, so that a press moves it instead of ending it.
	givenByGame bool
	// ringHidden says that a pointer has been used since a key last was.
	ringHidden bool
	// engaged says that it is focused, active and enabled.
	engaged bool
	// steering says that it had the focus when the last key or button went down.
	steering bool
	// unfocusable says that SetFocusable turned it off.
	unfocusable bool
	// page says that Focus was called on it, so that the focus stays in it when it goes.
	page bool
	// guarding watches for the widget to be disabled, hidden or removed.
	guarding event.Handle
	watching event.Handle
}

// Focused reports whether keys and pads work this widget.
func (w *Widget) Focused() bool { return w.focused }

// Focus gives the focus to the widget or, if it cannot have it, to the first in it that
// can. From then on the arrow keys and the pad move the focus, and Enter, Space and the
// pad's south button work the widget that has it. If that is disabled, hidden or removed,
// the nearest beside it gets the focus. While the whole page is hidden or out of the scene, the keys
// are the game's again.
func (w *Widget) Focus() {
	if target := w.firstFocusable(); target != nil {
		w.page = target != w
		target.takeFocus(true, false)
	}
}

// Blur takes the focus from the widget, or from any in it.
func (w *Widget) Blur() {
	blur := func(w *Widget) bool {
		w.setFocus(false, false, false)
		return true
	}
	blur(w)
	walk(&w.Node, blur)
}

// SetFocusable sets whether keys, pads and [Widget.Focus] may give the widget itself the focus,
// at first true. Turn it off for a button on a HUD, or a stray Tab takes the arrows and Space
// from the hero. A press still works the widget, and still begins the editing of a text field.
func (w *Widget) SetFocusable(focusable bool) {
	w.unfocusable = !focusable
	if w.unfocusable {
		w.setFocus(false, false, false)
	}
}

func (w *Widget) takesFocus() bool {
	return !w.unfocusable && w.behavior.Focusable != nil && w.behavior.Focusable()
}

func (w *Widget) firstFocusable() *Widget {
	if w.takesFocus() {
		return w
	}
	if all := focusables(&w.Node); len(all) > 0 {
		return all[0]
	}
	return nil
}

// focusables lists the widgets beneath a node that can take the focus now.
func focusables(root *node.Node) (all []*Widget) {
	walk(root, func(w *Widget) bool {
		if w.behavior.modal || w.disabled || !usable(&w.Node, root) {
			return false
		}
		if w.takesFocus() {
			all = append(all, w)
		}
		return true
	})
	return all
}

// usable reports whether nothing from n up to root keeps input from n.
func usable(n, root *node.Node) bool {
	for ; n != root; n = n.Parent() {
		if !n.Visible() || n.Parked() || !n.InputEnabled() {
			return false
		}
	}
	return true
}

func (w *Widget) scope() *node.Node {
	n := &w.Node
	for n.Parent() != nil {
		if above := widgetOf(n); above != nil && above.behavior.modal {
			break
		}
		n = n.Parent()
	}
	return n
}

// eachOtherFocused calls f for the other widgets of the scope that have the focus.
func (w *Widget) eachOtherFocused(f func(*Widget)) {
	walk(w.scope(), func(other *Widget) bool {
		if other.focused && other != w {
			f(other)
		}
		return !other.behavior.modal
	})
}

func (w *Widget) takeFocus(givenByGame, ringHidden bool) {
	w.eachOtherFocused(func(other *Widget) { other.setFocus(false, false, false) })
	w.setFocus(true, givenByGame, ringHidden)
	if !ringHidden {
		w.bringIntoView()
	}
}

func (w *Widget) setFocus(focused, givenByGame, ringHidden bool) {
	if !focused && !w.focused {
		return
	}
	w.focused, w.givenByGame, w.ringHidden, w.pressed = focused, givenByGame, ringHidden, w.pressed && focused
	w.syncEngaged()
	w.noteFocus()
	w.Repaint()
}

func (w *Widget) noteFocus() {
	if w.game != nil {
		w.game.noteFocus(w)
	}
}

// ShowsFocus reports whether the widget has the focus and should look so, which it need not while
// the player uses a pointer.
func (w *Widget) ShowsFocus() bool { return w.focused && !w.ringHidden && !w.dimmed() }

// focusOnPress follows a press on the widget: a focus that the game gave comes to it, and
// any other ends.
func (w *Widget) focusOnPress() {
	givenByGame := w.givenByGame
	w.eachOtherFocused(func(other *Widget) {
		givenByGame = givenByGame || other.givenByGame && usable(&other.Node, nil)
		other.rest()
	})
	if givenByGame && w.takesFocus() {
		w.takeFocus(true, true)
	} else {
		w.rest()
	}
}

func (w *Widget) takePartInFocus() {
	w.OnKey(w.handleKey)
	w.OnPad(w.handlePad)
	w.OnActiveChange(func(bool) { w.syncEngaged() })
	w.OnEnter(func() {
		if w.focused {
			w.takeFocus(w.givenByGame, w.ringHidden)
		}
	})
}

func (w *Widget) syncEngaged() {
	engaged := w.focused && w.Active() && w.Enabled()
	if engaged == w.engaged {
		return
	}
	w.engaged = engaged
	w.watching.Cancel()
	if engaged {
		w.watching = w.Scene().WatchPointer(w.notePress)
		w.guardFocus()
	}
	w.noteFocus()
	call(w.behavior.Engage, engaged)
}

// notePress hears of every press in the scene, after the widget that it is on.
func (w *Widget) notePress(e *node.PointerEvent) {
	e.Pass()
	if e.Phase == input.Down && !w.pressed {
		w.rest()
	}
}

// rest ends a focus that the player began, and hides one that the game gave.
func (w *Widget) rest() {
	w.setFocus(w.givenByGame, w.givenByGame, w.givenByGame)
	if w.engaged {
		call(w.behavior.Engage, false)
	}
}

// wake shows the focus again after a pointer has been used.
func (w *Widget) wake() {
	w.noteFocus()
	if w.ringHidden {
		w.setFocus(true, w.givenByGame, false)
		w.bringIntoView()
		call(w.behavior.Engage, w.engaged)
	}
}
