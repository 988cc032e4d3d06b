package pixel

import (
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/label"
)

func TestEveryGlyphIsARectangleWithinItsLine(t *testing.T) {
	for line := range strings.Lines(glyphLines) {
		rows := strings.Fields(line)[1:]
		for _, row := range rows {
			if len(row) != len(rows[0]) || strings.Trim(row, ".#") != "" || len(rows) > capHeight+descent {
				t.Errorf("the glyph is uneven: %s", line)
			}
		}
	}
}

func TestTheFontHasItsOwnLettersForEurope(t *testing.T) {
	const letters = "~{|}@ Ça žluťoučký kůň żółć größer Ñandú Şişli ğ ő Съешь ещё этих мягких французских булок, да выпей чаю ЁЙ Її Є…"
	for _, r := range letters {
		// A glyph of the font that it falls back on would not be a whole number of pixels wide.
		if width := label.New("|"+string(r)+"|", label.Style{Font: Font()}).ContentSize().W; width != float64(int(width)) {
			t.Errorf("%q is %v wide", r, width)
		}
	}
}
