package inspect

import (
	"image"
	"image/draw"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/gocos/gocos/cocos/render"
)

// font draws Go Mono in whole pixels. It leaves the game's own fonts and glyph cache alone.
type font struct {
	cell   int
	face   xfont.Face
	glyphs map[rune]glyph
}

type glyph struct {
	image  *render.Image // nil for a blank
	offset image.Point   // of its top left, from the pen
}

// fit makes characters as wide as a cell.
func (f *font) fit(cell int) {
	if cell == f.cell {
		return
	}
	const advanceInEms = 0.6
	parsed, err := opentype.Parse(gomono.TTF)
	if err == nil {
		f.face, err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(cell) / advanceInEms, DPI: 72})
	}
	if err != nil {
		panic("inspect: the built-in font is damaged: " + err.Error())
	}
	f.cell, f.glyphs = cell, map[rune]glyph{}
}

func (f *font) glyph(r rune) glyph {
	g, known := f.glyphs[r]
	if known {
		return g
	}
	bounds, mask, from, _, ok := f.face.Glyph(fixed.Point26_6{}, r)
	switch {
	case unicode.IsSpace(r):
	case !ok && r != '?':
		return f.glyph('?')
	case !bounds.Empty():
		pixels := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
		draw.DrawMask(pixels, pixels.Rect, image.White, image.Point{}, mask, from, draw.Src)
		g = glyph{render.NewImage(pixels), bounds.Min}
	}
	f.glyphs[r] = g
	return g
}

// draw writes a line from the left of an area, half-way up.
func (f *font) draw(c *render.Canvas, text string, area image.Rectangle, ink render.Color) {
	pen := image.Pt(area.Min.X, (area.Min.Y+area.Max.Y)/2+f.cell*3/5)
	for _, r := range text {
		if g := f.glyph(r); g.image != nil {
			drawImage(c, g.image, image.Rectangle{Max: g.image.Size()}.Add(pen).Add(g.offset), ink)
		}
		pen.X += f.cell
	}
}
