package ui

import (
	"math"
	"weak"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

// press is one pointer that a widget follows. Others are swallowed meanwhile.
type press struct {
	held bool
	id   int
}

// follows reports whether an event belongs to the press, which a Down may begin.
func (p *press) follows(e *node.PointerEvent, enabled bool) bool {
	if e.Button != input.MouseLeft {
		return false
	}
	if e.Phase == input.Down && !p.held && enabled {
		p.held, p.id = true, e.ID
		return true
	}
	if !p.held || p.id != e.ID {
		return false
	}
	p.held = e.Phase == input.Move
	return true
}

// OnPress gives f one press at a time while the widget is enabled, and makes it hover.
func (w *Widget) OnPress(f func(*node.PointerEvent)) {
	var p press
	w.watchHover()
	w.takesPresses = true
	w.OnPointer(func(e *node.PointerEvent) {
		if !p.follows(e, w.Enabled() && (e.Phase != input.Down || !w.strays(e.Pointer))) {
			return
		}
		if e.Phase == input.Down {
			w.focusOnPress()
		}
		if w.dragsWith(e) || w.tooltip.wasRead(e) {
			canceled := *e
			canceled.Phase = input.Cancel
			f(&canceled)
			return
		}
		if e.Phase == input.Up && e.Inside {
			defer w.noteClick(e.Position)
		}
		f(e)
	})
}

func (w *Widget) noteClick(at geom.Vec) {
	w.game.lastClick = click{weak.Make(w), w.game.in.Time(), at}
}

func (w *Widget) watchHover() {
	w.OnHover(func(e node.HoverEvent) {
		if e.Over != w.hovered {
			w.hovered = e.Over
			w.game.noteHover(w)
			w.Repaint()
		}
	})
}

// ActivateOnClick makes a press that begins and ends on the widget call its behavior's Activate.
func (w *Widget) ActivateOnClick() {
	w.OnPress(func(e *node.PointerEvent) {
		w.SetPressed(e.Inside && goesOn(e))
		if e.Phase == input.Up && e.Inside && w.behavior.Activate != nil {
			w.behavior.Activate()
		}
	})
}

// cancelPresses cancels whatever a subtree is following: pointers, keys and hover.
func cancelPresses(n *node.Node) {
	if n.InputEnabled() {
		defer n.SetInputEnabled(true) // even if a callback panics
		n.SetInputEnabled(false)
	}
}

func goesOn(e *node.PointerEvent) bool { return e.Phase == input.Down || e.Phase == input.Move }

// dragsAcross reports whether a press is surely meant for a widget that is dragged
// sideways. A finger in a scroll view may mean to scroll, until it moves.
func (w *Widget) dragsAcross(e *node.PointerEvent) bool {
	moved := e.Position.Sub(e.Start)
	return e.ID == input.Mouse || w.scrollerAbove() == nil || math.Abs(moved.X) > max(math.Abs(moved.Y), dragSlop/2)
}
