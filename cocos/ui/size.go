package ui

import (
	"cmp"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// Refit calls the behavior's Measure and then its Paint, after a change of what the widget shows.
func (w *Widget) Refit() {
	if w.placing {
		w.refitAgain = true
		return
	}
	w.beginPaint()
	defer w.endPaint()
	w.deferred, w.measured = false, true
	if w.behavior.Measure != nil {
		w.natural = w.behavior.Measure()
	}
	w.applySize()
}

// wanted is the size that the widget has unless a layout stretches it.
func (w *Widget) wanted() geom.Size { return either(w.given, w.natural) }

func either(first, second geom.Size) geom.Size {
	return geom.Size{W: cmp.Or(first.W, second.W), H: cmp.Or(first.H, second.H)}
}

func (w *Widget) stretch(by *Widget, size geom.Size) {
	w.stretcher = by
	if size != w.stretched {
		w.stretched = size
		w.applySize()
	}
}

func (w *Widget) applySize() {
	w.size = either(w.stretched, w.wanted())
	w.SetContentSize(w.size)
	w.Repaint()
}

// resized notes a size that the game has set. A side that it left alone, or set to zero,
// goes on following what the widget shows.
func (w *Widget) resized() {
	now := w.Node.ContentSize()
	if now == w.size {
		return
	}
	if now.W != w.size.W {
		w.given.W = max(now.W, 0)
	}
	if now.H != w.size.H {
		w.given.H = max(now.H, 0)
	}
	w.Refit()
}

// place moves a node, whatever its anchor, so that the point at some fractions of its
// bounds lies at the same fractions of an area.
func place(n *node.Node, area geom.Rect, at geom.Vec) {
	n.SetPosition(geom.Vec{})
	n.SetPosition(area.At(at.X, at.Y).Sub(n.BoundingBox().At(at.X, at.Y)))
}

func clamp(v, low, high float64) float64 { return max(min(v, high), low) }
