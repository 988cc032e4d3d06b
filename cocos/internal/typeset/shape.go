package typeset

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/language"

	"github.com/gocos/gocos/internal/format/typeface"
)

const (
	longestRun = 1024 // characters: shaping time grows faster than length
	tabEms     = 2
)

// shape gives the characters of a paragraph their glyphs, a run at a time.
func (s *setter) shape(chars []Char) {
	for from := 0; from < len(chars); {
		first := &chars[from]
		face, script := s.faceOf(first, from), s.scriptOf(from)
		to := from + 1
		if face == nil {
			s.shapeBlank(first, s.runes[s.starts[from]])
			from = to
			continue
		}
		for ; to < len(chars) && to-from < longestRun; to++ {
			next, own := &chars[to], s.scriptOf(to)
			if next.level != first.level || s.spans[next.Span].Size != s.spans[first.Span].Size ||
				own.Strong() && script.Strong() && own != script || s.faceOf(next, to) != face {
				break
			}
			if own.Strong() {
				script = own
			}
		}
		// Spacing would tear joined letters apart.
		apart := s.LetterSpacing != 0 && script != language.Arabic && script != language.Syriac
		s.shaped = face.Shape(s.shaped[:0], typeface.Run{
			Text: s.runes, From: s.starts[from], To: s.starts[to], Script: script, RightToLeft: first.RightToLeft(), Spaced: apart,
		})
		s.distribute(chars[from:to], s.starts[from:to], face)
		for i := from; apart && i < to; i++ {
			s.addSpacing(&chars[i])
		}
		from = to
	}
}

func (s *setter) addSpacing(c *Char) {
	c.Advance += s.LetterSpacing
	c.flags |= spaced
}

// spacingOf returns the letter spacing in a character's advance, which a line ends without.
func (s *setter) spacingOf(c *Char) float32 {
	if c.flags&spaced == 0 {
		return 0
	}
	return s.LetterSpacing
}

func (s *setter) scriptOf(char int) language.Script {
	return language.LookupScript(s.runes[s.starts[char]])
}

// faceOf returns the first face with the whole of a character, or failing that its base.
// Boxes and control characters have none.
func (s *setter) faceOf(c *Char, index int) typeface.Face {
	span, runes := &s.spans[c.Span], s.runes[s.starts[index]:s.starts[index+1]]
	if span.Width > 0 || unicode.IsControl(runes[0]) {
		return nil
	}
	var partial typeface.Face
	for _, face := range span.Faces {
		if !face.Has(runes[0]) {
			continue
		}
		if finder, ok := face.(*typeface.Finder); ok {
			face = finder.Find(runes[0])
		}
		if !slices.ContainsFunc(runes[1:], func(r rune) bool { return !typeface.Invisible(r) && !face.Has(r) }) {
			return face
		}
		if partial == nil {
			partial = face
		}
	}
	if partial != nil {
		return partial
	}
	if span.Faces[0].Metrics().StandIn {
		return span.Faces[0]
	}
	return span.Faces[len(span.Faces)-1]
}

func (s *setter) shapeBlank(c *Char, r rune) {
	switch span := &s.spans[c.Span]; {
	case span.Width > 0:
		c.From, c.To, c.Advance = int32(len(s.Glyphs)), int32(len(s.Glyphs)+1), span.Width
		s.addSpacing(c)
		s.Glyphs = append(s.Glyphs, Glyph{Y: span.Height/2 - span.middle()})
	case r == '\t':
		c.Advance = tabEms * span.Size
	}
}

// distribute hands the shaped glyphs to the characters that they stand for. Characters
// that a ligature joins share its advance, and the first has its glyphs.
func (s *setter) distribute(chars []Char, starts []int, face typeface.Face) {
	size := s.spans[chars[0].Span].Size
	for i := range chars {
		chars[i].flags |= ligated
	}
	var owner *Char
	for _, g := range s.shaped {
		i, exact := slices.BinarySearch(starts, g.Cluster)
		if !exact {
			i = max(i-1, 0)
		}
		if c := &chars[i]; c != owner {
			owner, c.From = c, int32(len(s.Glyphs))
			c.flags &^= ligated
		}
		s.Glyphs = append(s.Glyphs, Glyph{Face: face, ID: g.ID, X: owner.Advance + g.X*size, Y: -g.Y * size})
		owner.To = int32(len(s.Glyphs))
		owner.Advance += g.Advance * size
	}
	chars[0].flags &^= ligated
	for from := 0; from < len(chars); {
		to := from + 1
		for to < len(chars) && chars[to].flags&ligated != 0 {
			to++
		}
		if to-from > 1 {
			s.share(chars[from:to])
		}
		from = to
	}
}

func (s *setter) share(joined []Char) {
	first := &joined[0]
	each := first.Advance / float32(len(joined))
	if first.RightToLeft() {
		for i := first.From; i < first.To; i++ {
			s.Glyphs[i].X -= first.Advance - each
		}
	}
	for i := range joined {
		joined[i].Advance = each
	}
}

// middle is how far above the baseline a line of the span's text has its middle.
func (span *Span) middle() float32 {
	m := span.Faces[0].Metrics()
	return (m.Ascent - m.Descent) / 2 * span.Size
}

// extent is how far the span reaches above and below the baseline. A box is centred on
// the text.
func (span *Span) extent() (above, below float32) {
	m := span.Faces[0].Metrics()
	half := max((m.Ascent+m.Descent)*span.Size, span.Height) / 2
	return half + span.middle(), half - span.middle()
}
