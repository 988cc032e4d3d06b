package typeset

// Boundaries appends the byte offsets between the characters of a valid UTF-8 text, as a
// reader counts them, with 0 first and its length last.
func Boundaries(offsets []int, text string) []int {
	s := setters.Get().(*setter)
	defer setters.Put(s)
	s.segments.Init([]rune(text))
	offsets = append(offsets, 0)
	for graphemes := s.segments.GraphemeIterator(); graphemes.Next(); {
		g := graphemes.Grapheme()
		offsets = append(offsets, g.OffsetInBytes+g.LengthInBytes)
	}
	return offsets
}
