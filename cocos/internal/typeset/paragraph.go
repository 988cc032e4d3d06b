package typeset

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	xbidi "golang.org/x/text/unicode/bidi"
)

// longestChar bounds the marks piled on one letter, which are slow to shape.
const longestChar = 32

// read turns the spans into characters, a paragraph at a time.
func (s *setter) read() {
	s.runes, s.sources = s.runes[:0], s.sources[:0]
	var offset int32
	afterReturn := false
	for i := range s.spans {
		for at, r := range s.spans[i].Text {
			here := place{offset + int32(at), int32(i)}
			switch {
			case here.offset >= MaxBytes:
				s.add('…', here)
				s.endParagraph()
				s.bytes, s.cutShort = here.offset, true
				return
			case r == '\n' && afterReturn:
			case r >= '\n' && r <= '\r', r == '\u0085', r == '\u2028', r == '\u2029':
				s.Chars = append(s.Chars, s.endParagraph().ending(here))
			default:
				s.add(r, here)
			}
			afterReturn = r == '\r'
		}
		offset += int32(len(s.spans[i].Text))
	}
	s.endParagraph()
	s.bytes, s.cutShort = offset, false
}

func (s *setter) add(r rune, from place) {
	s.runes, s.sources = append(s.runes, r), append(s.sources, from)
}

func (f flags) ending(at place) Char {
	return Char{Offset: at.offset, Span: at.span, level: f.baseLevel(), flags: f | newline | space}
}

func (f flags) baseLevel() bidi.Level {
	if f&inRightToLeft != 0 {
		return 1
	}
	return 0
}

// endParagraph makes characters of the runes gathered, and returns the flags they share.
func (s *setter) endParagraph() flags {
	shared := s.direction()
	if len(s.runes) > 0 {
		first := len(s.Chars)
		s.findLevels(shared)
		s.split(shared)
		s.shape(s.Chars[first:])
	}
	s.runes, s.sources = s.runes[:0], s.sources[:0]
	return shared
}

// direction is that of the options, or else of the first letter that has one.
func (s *setter) direction() flags {
	if s.Direction == bidi.RightToLeft {
		return inRightToLeft
	}
	if s.Direction == bidi.Neutral {
		for _, r := range s.runes {
			switch properties, _ := xbidi.LookupRune(r); properties.Class() {
			case xbidi.L:
				return 0
			case xbidi.R, xbidi.AL:
				return inRightToLeft
			}
		}
	}
	return 0
}

func (s *setter) findLevels(shared flags) {
	s.levels = slices.Grow(s.levels[:0], len(s.runes))[:len(s.runes)]
	clear(s.levels)
	direction := bidi.LeftToRight
	if shared&inRightToLeft != 0 {
		direction = bidi.RightToLeft
	} else if !slices.ContainsFunc(s.runes, mayTurn) {
		return
	}
	runs := s.bidi.Segment(s.runes, direction)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for at := run.Start; at < run.End; at++ {
			s.levels[at] = run.Level
		}
	}
}

func mayTurn(r rune) bool {
	const firstHebrew = 0x590
	if r < firstHebrew {
		return false
	}
	properties, _ := xbidi.LookupRune(r)
	class := properties.Class()
	return class == xbidi.R || class == xbidi.AL || class == xbidi.AN || class >= xbidi.Control
}

// split adds a character for each grapheme cluster, and marks where lines may break.
func (s *setter) split(shared flags) {
	s.segment()
	s.starts = s.starts[:0]
	lines, nextBreak := s.segments.LineIterator(), 0
	for i, end := range s.graphemes[1:] {
		for at := s.graphemes[i]; at < end; at += longestChar {
			c := Char{Offset: s.sources[at].offset, Span: s.sources[at].span, level: s.levels[at], flags: shared}
			for nextBreak < at && lines.Next() {
				line := lines.Line()
				nextBreak = line.Offset + len(line.Text)
			}
			if nextBreak == at {
				c.flags |= breakBefore
			}
			if r := s.runes[at]; end == at+1 && r != '\u00a0' && unicode.IsSpace(r) {
				c.flags |= space
			}
			s.Chars, s.starts = append(s.Chars, c), append(s.starts, at)
		}
	}
	s.starts = append(s.starts, len(s.runes))
}
