package ui

import (
	"cmp"
	"math"

	"github.com/gocos/gocos/cocos/geom"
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
	if w.look.Pixelated {
		const rounding = 0.001
		w.natural = geom.Size{W: math.Ceil(w.natural.W - rounding), H: math.Ceil(w.natural.H - rounding)}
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
	w.size = w.look.snapRect(w.size.Rect()).Size()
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

func clamp(v, low, high float64) float64 { return max(min(v, high), low) }
