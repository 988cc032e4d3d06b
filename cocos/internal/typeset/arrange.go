package typeset

import (
	"math"
	"slices"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/language"

	"github.com/gocos/gocos/internal/format/typeface"
)

// ellipsis returns an ellipsis in the style of a character: three full stops, if its
// font has only those.
func (s *setter) ellipsis(like Char) Char {
	span := &s.spans[like.Span]
	face := span.Faces[0]
	if !face.Has('…') && !face.Has('.') {
		face = span.Faces[len(span.Faces)-1]
	}
	s.runes = append(s.runes[:0], '…')
	if !face.Has('…') {
		s.runes = append(s.runes[:0], '.', '.', '.')
	}
	s.shaped = face.Shape(s.shaped[:0], typeface.Run{Text: s.runes, To: len(s.runes), Script: language.Common})
	dots := [1]Char{{Offset: like.Offset, Span: like.Span, level: like.flags.baseLevel()}}
	s.distribute(dots[:], []int{0}, face)
	return dots[0]
}

// arrange puts the characters of each line in order from left to right, and places them.
func (s *setter) arrange() {
	room := s.Text.Width
	if s.Options.Width > 0 {
		room = s.Options.Width / s.Scale
	}
	s.Order = s.Order[:0]
	for i := range s.Lines {
		line := &s.Lines[i]
		line.X = (room - line.Width) * s.Align.fraction(line.rightToLeft)
		x := line.X
		// The spaces at the end hang outside the line, on the side where it ends.
		for at := s.trim(line.From, line.To); at < line.To; at++ {
			c := &s.Chars[at]
			c.level = c.flags.baseLevel()
			if line.rightToLeft {
				x -= c.Advance
			}
		}
		line.Left = int32(len(s.Order))
		for at := line.From; at < line.To; at++ {
			s.Order = append(s.Order, at)
		}
		if line.ellipsis != 0 {
			s.Order = append(s.Order, line.ellipsis)
		}
		line.Right = int32(len(s.Order))
		s.reorder(s.Order[line.Left:])
		for _, at := range s.Order[line.Left:] {
			s.Chars[at].X = x
			x += s.Chars[at].Advance
		}
	}
}

func (a Align) fraction(rightToLeft bool) float32 {
	switch {
	case a == Center:
		return 0.5
	case a == Right, a == Start && rightToLeft, a == End && !rightToLeft:
		return 1
	}
	return 0
}

// reorder follows rule L2 of the Unicode bidirectional algorithm.
func (s *setter) reorder(order []int32) {
	highest, lowest := bidi.Level(0), bidi.Level(math.MaxInt8)
	for _, at := range order {
		highest, lowest = max(highest, s.Chars[at].level), min(lowest, s.Chars[at].level)
	}
	for level := highest; level >= lowest|1; level-- {
		for from := 0; from < len(order); from++ {
			to := from
			for to < len(order) && s.Chars[order[to]].level >= level {
				to++
			}
			slices.Reverse(order[from:to])
			from = to
		}
	}
}
