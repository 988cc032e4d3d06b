package typeset

import (
	"unicode"
	"unicode/utf8"
)

// Boundaries appends the byte offsets between the characters of a valid UTF-8 text, as a
// reader counts them, with 0 first and its length last.
func Boundaries(offsets []int, text string) []int {
	s := setters.Get().(*setter)
	defer setters.Put(s)
	s.runes = s.runes[:0]
	for _, r := range text {
		s.runes = append(s.runes, r)
	}
	s.segment()
	offset, from := 0, 0
	for _, to := range s.graphemes {
		for _, r := range s.runes[from:to] {
			offset += utf8.RuneLen(r)
		}
		offsets, from = append(offsets, offset), to
	}
	return offsets
}

// segment finds where each grapheme cluster of the runes begins, and then their end.
func (s *setter) segment() {
	const joiner = '\u200d'
	s.segments.Init(s.runes)
	s.graphemes = s.graphemes[:0]
	for all := s.segments.GraphemeIterator(); all.Next(); {
		// The library splits a joined emoji that comes straight after another emoji.
		at := all.Grapheme().Offset
		if at > 0 && s.runes[at-1] == joiner && pictorial(s.runes[at]) && pictorial(s.runes[s.graphemes[len(s.graphemes)-1]]) {
			continue
		}
		s.graphemes = append(s.graphemes, at)
	}
	s.graphemes = append(s.graphemes, len(s.runes))
}

func pictorial(r rune) bool { return unicode.Is(unicode.So, r) || r >= 0x1f300 && r <= 0x1faff }
