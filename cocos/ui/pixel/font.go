package pixel

import (
	_ "embed"
	"image"
	"image/color"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/gocos/gocos/cocos/label"
)

// Each line has the characters that a glyph serves, and then its rows from the top of a capital.
//
//go:embed glyphs.txt
var glyphLines string

// These are in pixels. A line has room for an accent over a capital.
const em, capHeight, xHeight, ascent, descent = 8, 7, 5, 9, 2

// accents holds the two rows of the marks that go over a letter, or under it.
var accents = map[rune][]string{
	'\u0300': {"#..", ".#."}, '\u0301': {"..#", ".#."}, '\u0302': {".#.", "#.#"}, '\u0303': {".#.#", "#.#."},
	'\u0304': {"###", "..."}, '\u0306': {"#..#", ".##."}, '\u0307': {"#", "."}, '\u0308': {"#..#", "...."},
	'\u030a': {"##", "##"}, '\u030b': {".#.#", "#.#."}, '\u030c': {"#.#", ".#."},
	cedilla: {".#", "#."}, ogonek: {"..#.", "...#"},
}

const cedilla, ogonek = '\u0327', '\u0328'

// Font returns a font with capitals 7 pixels high, on lines of 11. It has the Latin letters of most
// of Europe, and Russian and Ukrainian ones. It is crisp at a size of 8, and at multiples of that.
func Font() *label.Font { return sharedFont() }

var sharedFont = sync.OnceValue(func() *label.Font {
	glyphs := map[rune][]string{' ': {".."}, '\u00a0': {".."}, '\u202f': {"."}}
	for line := range strings.Lines(glyphLines) {
		words := strings.Fields(line)
		for _, r := range words[0] {
			glyphs[r] = words[1:]
		}
	}
	return label.FromFace(face{Face: &basicfont.Face{Ascent: ascent, Descent: descent}, glyphs: glyphs}, em)
})

// face draws the glyphs. It takes only its metrics from the embedded one.
type face struct {
	font.Face
	glyphs map[rune][]string
}

func (f face) Glyph(_ fixed.Point26_6, r rune) (area image.Rectangle, mask image.Image, from image.Point, advance fixed.Int26_6, ok bool) {
	letter, mark := decompose(r)
	rows, accent := f.glyphs[letter], accents[mark]
	if rows == nil || mark != 0 && accent == nil {
		return area, nil, from, 0, false
	}
	width := len(rows[0])
	picture := image.NewAlpha(image.Rect(-1, -ascent, width+1, descent))
	stamp(picture, rows, 0, -capHeight)
	if accent != nil {
		stamp(picture, accent, (width-len(accent[0])+1)/2, accentTop(rows, mark))
	}
	return picture.Rect, picture, picture.Rect.Min, fixed.I(width + 1), true
}

// decompose returns the letter of a character and its accent, which is zero if it has none.
func decompose(r rune) (letter, mark rune) {
	parts := []rune(norm.NFD.String(string(r)))
	switch {
	case len(parts) != 2:
		return r, 0
	case parts[0] == 'i' && parts[1] != ogonek, parts[0] == 'і':
		return 'ı', parts[1]
	}
	return parts[0], parts[1]
}

func accentTop(rows []string, mark rune) int {
	switch {
	case mark == cedilla || mark == ogonek:
		return 0
	case strings.Contains(rows[0], "#"):
		return -ascent
	case strings.Contains(accents[mark][1], "#"):
		return -xHeight - 3 // leaves a row clear
	}
	return -xHeight - 2
}

func stamp(on *image.Alpha, rows []string, left, top int) {
	for y, row := range rows {
		for x, dot := range row {
			if dot == '#' {
				on.SetAlpha(left+x, top+y, color.Alpha{A: 0xff})
			}
		}
	}
}
