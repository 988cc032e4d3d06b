package ui

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
)

// Callbacks that keep changing a widget while it places its children get this many turns at once.
const mostRefits = 8

// deferral is a widget's part in putting layout off, so that many changes cost one pass.
type deferral struct {
	deferred bool         // it owes a refit
	stale    bool         // it or a widget in it does
	waiting  event.Handle // for the scene's next layout

	placing    bool // it is moving its children, whose callbacks may change it
	refitAgain bool // one has
	refits     int
	painting   int // calls of Paint and Measure under way
}

// deferRefit puts a refit off until the widget's size is asked for, or its scene is laid out.
func (w *Widget) deferRefit() {
	if w.deferred && w.stale {
		return
	}
	w.deferred = true
	top := w
	for above := w; above != nil; above = above.container() {
		above.stale, top = true, above
	}
	top.waiting.Cancel()
	if top.Running() {
		top.waiting = top.Scene().OnLayout(top.runDeferredRefits)
	}
}

// runDeferredRefits does the refits that were put off, from the innermost outwards.
func (w *Widget) runDeferredRefits() {
	for turn := 0; w.stale && turn < mostRefits; turn++ {
		w.stale = false
		w.waiting.Cancel()
		walk(&w.Node, func(below *Widget) bool {
			below.runDeferredRefits()
			return false
		})
		if w.deferred {
			w.Refit()
		}
	}
}

// runAllDeferredRefits does so for the whole of what the widget is in, which its own place depends on.
func (w *Widget) runAllDeferredRefits() {
	for w.container() != nil {
		w = w.container()
	}
	w.runDeferredRefits()
}

// whilePlacing runs f, and holds back the refits that callbacks ask for meanwhile.
func (w *Widget) whilePlacing(f func()) {
	w.placing = true
	defer func() { w.placing = false }()
	f()
}

func (w *Widget) refitIfAsked() {
	if !w.refitAgain {
		return
	}
	w.refitAgain = false
	if w.refits == mostRefits {
		w.deferRefit()
		return
	}
	w.refits++
	defer func() { w.refits-- }()
	w.Refit()
}

// ContentSize returns the widget's size, having laid out what is in it.
func (w *Widget) ContentSize() geom.Size {
	w.runDeferredRefits()
	return w.Node.ContentSize()
}

// BoundingBox returns the widget's bounds in its parent, having laid out what it is in.
func (w *Widget) BoundingBox() geom.Rect {
	w.runAllDeferredRefits()
	return w.Node.BoundingBox()
}

// WorldBoundingBox returns the widget's bounds in the world, having laid out what it is in.
func (w *Widget) WorldBoundingBox() geom.Rect {
	w.runAllDeferredRefits()
	return w.Node.WorldBoundingBox()
}

// Position returns the widget's position, having laid out what it is in.
func (w *Widget) Position() geom.Vec {
	w.runAllDeferredRefits()
	return w.Node.Position()
}

// beginPaint notes a call of the behavior's Measure or Paint, which endPaint ends.
func (w *Widget) beginPaint() {
	const deepest = 200
	if w.painting == deepest {
		panic("ui: a widget's Measure or Paint keeps calling its Refit or Repaint; to animate, call Repaint from an update")
	}
	w.painting++
}

func (w *Widget) endPaint() { w.painting-- }
