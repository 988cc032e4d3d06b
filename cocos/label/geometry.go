package label

import (
	"iter"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/typeset"
)

// Lines returns the text of each line in reading order, less the spaces that it ends
// with, and with "…" where the overflow put one.
func (l *Label) Lines() []string {
	lines := make([]string, len(l.layout.Lines))
	for i := range lines {
		from, to, elided := l.layout.Shown(&l.layout.Lines[i])
		lines[i] = l.text[from:to]
		if elided {
			lines[i] += "…"
		}
	}
	return lines
}

// Caret returns the place before the character at a byte offset of the text, in the
// label's space, as a rectangle of no width and its line's height.
func (l *Label) Caret(offset int) geom.Rect {
	x, line := l.layout.Caret(offset)
	return l.rectOf(line, x, x)
}

// OffsetAt returns the byte offset whose caret is nearest a point of the label's space.
// It is never inside a character.
func (l *Label) OffsetAt(p geom.Vec) int {
	scale := float64(l.layout.Scale)
	return l.layout.OffsetAt(float32(p.X/scale), float32((l.view.top-p.Y)/scale))
}

// Bounds yields the rectangles, in the label's space, that the text between two byte
// offsets covers: one for each line, or more where it runs both ways.
func (l *Label) Bounds(from, to int) iter.Seq[geom.Rect] {
	return func(yield func(geom.Rect) bool) {
		t := &l.layout
		within := func(index int32) bool {
			offset := t.OffsetOf(index)
			return int(index) < t.Count && offset >= from && offset < to
		}
		for i := range t.Lines {
			line := &t.Lines[i]
			for order := t.Order[line.Left:line.Right]; len(order) > 0; order = order[1:] {
				if !within(order[0]) {
					continue
				}
				left := t.Chars[order[0]].X
				for len(order) > 1 && within(order[1]) {
					order = order[1:]
				}
				if last := &t.Chars[order[0]]; !yield(l.rectOf(line, left, last.X+last.Advance)) {
					return
				}
			}
		}
	}
}

func (l *Label) rectOf(line *typeset.Line, left, right float32) geom.Rect {
	k := l.layout.Scale
	return geom.R(float64(left*k), l.view.top-float64(line.Bottom*k), float64((right-left)*k), float64((line.Bottom-line.Top)*k))
}
