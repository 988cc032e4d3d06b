package ui

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// caretRect returns where the caret is in the label, once that shows what has been typed.
func (f *TextField) caretRect() geom.Rect {
	f.runDeferredRefits()
	_, _, _, caret := f.shown()
	return f.view.text.Caret(caret)
}

// moveByLines moves the caret down, or up, and reports whether there was a line that way. It keeps
// to its column across shorter lines.
func (f *TextField) moveByLines(lines int, extend bool) (moved bool) {
	if !f.editor.multiline {
		return false
	}
	v, from := &f.view, f.caretRect()
	if v.columnAt != f.editor.version() {
		v.column = from.X
	}
	offset := f.offsetInLabel(geom.V(v.column, from.Center().Y-float64(lines)*from.H))
	before := f.editor.version()
	f.editor.moveTo(offset, extend)
	if math.Abs(f.caretRect().Y-from.Y) < from.H/2 {
		f.editor.anchor, f.editor.caret = before.anchor, before.caret
		return false
	}
	v.columnAt = f.editor.version()
	return true
}

// endOfLine returns the offset of the end, or the start, of the caret's line or the whole text.
func (f *TextField) endOfLine(end, wholeText bool) int {
	switch {
	case f.editor.multiline && !wholeText:
		y := f.caretRect().Center().Y
		left, right := f.offsetInLabel(geom.V(-farAway, y)), f.offsetInLabel(geom.V(farAway, y))
		if end {
			return max(left, right)
		}
		return min(left, right)
	case end:
		return len(f.editor.text)
	}
	return 0
}

func (f *TextField) wheel(e *node.WheelEvent) {
	before := f.view.scroll
	if f.editor.multiline && f.Enabled() {
		f.view.scroll.Y -= e.Delta.Y * 2 * f.look.FontSize
		f.Repaint()
	}
	if f.view.scroll == before {
		e.Pass()
	}
}

// scrollLines returns the corner of a text of several lines in its window. It shows the caret if
// that has moved.
func (f *TextField) scrollLines(room geom.Size, caret geom.Rect) (origin geom.Vec, clipped bool) {
	v := &f.view
	height := max(v.text.ContentSize().H, v.text.ContentSize().H-caret.Y)
	if now := f.editor.version(); f.editing && now != v.scrolledTo {
		v.scrolledTo = now
		below := v.text.ContentSize().H - caret.Y
		v.scroll.Y = clamp(v.scroll.Y, below-room.H, below-caret.H)
	}
	v.scroll = geom.V(0, clamp(v.scroll.Y, 0, max(height-room.H, 0)))
	return geom.V(0, room.H-v.text.ContentSize().H+v.scroll.Y), height > room.H+0.01
}
