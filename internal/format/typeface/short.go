package typeface

import (
	"slices"

	"github.com/go-text/typesetting/language"
)

// shortTexts remembers how short texts were shaped. Shaping allocates, and a game shows the
// same few, such as amounts of damage, again and again.
type shortTexts map[shortText][]Glyph

const mostShortTexts = 2048

// shortText is a [Run] with all the text round it, which can change its shapes.
type shortText struct {
	text                [8]rune
	length, from, to    uint8
	rightToLeft, spaced bool
	script              language.Script
}

func keyOf(run Run) (key shortText, short bool) {
	if len(run.Text) > len(key.text) {
		return key, false
	}
	key.length = uint8(copy(key.text[:], run.Text))
	key.from, key.to = uint8(run.From), uint8(run.To)
	key.rightToLeft, key.spaced, key.script = run.RightToLeft, run.Spaced, run.Script
	return key, true
}

func (s *shortTexts) remember(key shortText, glyphs []Glyph) {
	if *s == nil || len(*s) == mostShortTexts {
		*s = shortTexts{}
	}
	(*s)[key] = slices.Clone(glyphs)
}
