package ui

import (
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// DragOptions says what can be dragged from a widget.
type DragOptions[T any] struct {
	_ grow.Room

	// Take returns what a drag carries, or false if there is nothing to drag now. It may hide
	// or remove the widget.
	Take func() (T, bool)
	// Ghost returns a new node to show on the way. With nil it is a plate of the widget's size.
	Ghost func(T) node.Noder
	// OnEnd, unless nil, is told whether a target took it.
	OnEnd func(value T, dropped bool)
}

// DropOptions says what can be dropped on a widget.
type DropOptions[T any] struct {
	_ grow.Room

	// Accepts, unless nil, can refuse a value.
	Accepts func(T) bool
	Drop    func(T)
}

// dragging is a widget's part in drag and drop. Values pass as any, so that widgets of
// different types can share a page.
type dragging struct {
	take    func() *drag // nil unless it is draggable
	targets []dropTarget
	// pressedAt is the time at which the latest press began, and pulled says that it became a drag.
	pressedAt float64
	pulled    bool
}

type dropTarget struct {
	accepts func(any) bool
	drop    func(any)
}

// SetDraggable lets the player drag a value from a widget to one that [AddDropTarget] has given the
// same type. Space or the pad's west button picks it up, as do Enter and south if the widget has no
// other use for them. The arrows then carry it with the focus, those keys drop it, and Escape or
// east puts it back.
func SetDraggable[T any](w *Widget, options DragOptions[T]) {
	must.Have("ui: SetDraggable", w != nil && options.Take != nil, "widget or Take function")
	w.takePartInDrags()
	w.take = func() *drag {
		value, ok := options.Take()
		if !ok {
			return nil
		}
		d := &drag{source: w, value: value, onEnd: func(dropped bool) {
			if options.OnEnd != nil {
				options.OnEnd(value, dropped)
			}
		}}
		if options.Ghost != nil {
			d.picture = options.Ghost(value)
		}
		return d
	}
}

// AddDropTarget lets values of a type be dropped on a widget, which is marked while one is dragged.
func AddDropTarget[T any](w *Widget, options DropOptions[T]) {
	must.Have("ui: AddDropTarget", w != nil && options.Drop != nil, "widget or Drop function")
	w.takePartInDrags()
	w.targets = append(w.targets, dropTarget{
		accepts: func(carried any) bool {
			value, ok := carried.(T)
			return ok && (options.Accepts == nil || options.Accepts(value))
		},
		drop: func(carried any) { options.Drop(carried.(T)) },
	})
}

// takePartInDrags lets pointers and the focus reach a widget that was only to look at.
func (w *Widget) takePartInDrags() {
	if w.behavior.Focusable == nil {
		w.behavior.Focusable = func() bool { return w.take != nil || w.game != nil && w.game.drag != nil }
		w.takePartInFocus()
	}
	if !w.takesPresses {
		w.OnPress(func(*node.PointerEvent) {})
	}
}

// dragsWith reports whether a press on the widget is, or has been, a drag.
func (w *Widget) dragsWith(e *node.PointerEvent) bool {
	if w.take == nil {
		return false
	}
	if e.Phase == input.Down {
		w.pressedAt, w.pulled = w.game.in.Time(), false
	}
	if !w.pulled && e.Phase == input.Move && w.pullsAway(e) {
		w.pulled = w.beginDrag(e)
	}
	if d := w.game.drag; e.Phase == input.Cancel && w.Dragged() && !d.byKeys && !d.sourceGone {
		d.end(nil)
	}
	return w.pulled
}

// pullsAway reports whether a press has become a drag. A finger in a scroll view that goes up or
// down without a pause means to scroll.
func (w *Widget) pullsAway(e *node.PointerEvent) bool {
	const pause = 0.3 // seconds
	far := e.Position.Dist(e.Start) > min(dragSlop, min(w.size.W, w.size.H)/4)
	return far && (w.dragsAcross(e) || w.game.in.Time()-w.pressedAt >= pause)
}

// picksUp begins a drag for a key that always does, or one that does if nothing else needs it.
func (w *Widget) picksUp(always, ifSpare, pressed bool) (used bool) {
	if w.take == nil || !pressed || !w.Enabled() || !always && (!ifSpare || w.behavior.Activate != nil) {
		return false
	}
	w.wake()
	return w.beginDrag(nil)
}
