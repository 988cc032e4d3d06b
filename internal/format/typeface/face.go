// Package typeface gives outline and bitmap fonts one form: they turn characters into
// glyphs, and glyphs into pictures. It needs no GPU.
package typeface

import (
	"image"
	"unicode"

	"github.com/go-text/typesetting/language"
)

// Face is one font. Lengths are in ems, with y up. Any goroutine may use it.
type Face interface {
	// Has reports whether there is a glyph for r.
	Has(r rune) bool
	Metrics() Metrics
	// Shape appends the glyphs of a run, from left to right.
	Shape(glyphs []Glyph, run Run) []Glyph
	// Render draws a glyph with an em of so many pixels, moved right by part of a pixel.
	Render(id uint32, em, shift float64) Picture
	Identity() *Identity
}

// Metrics is what holds for a whole face.
type Metrics struct {
	// Ascent and Descent are how far a line reaches above and below its baseline.
	Ascent, Descent float32
	// Pixelated says that glyphs are pictures, which a shift would only blur.
	Pixelated bool
	// StandIn says that a bitmap font has a glyph for the characters that it lacks.
	StandIn bool
}

// Run is Text[From:To], all of one script and direction. The rest of Text is context.
type Run struct {
	Text        []rune
	From, To    int
	Script      language.Script
	RightToLeft bool
	// Spaced says that its letters will be moved apart, so they must not form ligatures.
	Spaced bool
}

// Glyph is a glyph of a shaped run.
type Glyph struct {
	ID uint32
	// Cluster is the index in the run's Text of the first character that it stands for.
	Cluster int
	// X and Y move it from the pen, which then moves on by Advance.
	X, Y, Advance float32
}

// Picture is a drawn glyph.
type Picture struct {
	// Pixels has the pen at (0, 0) and y down, and a clear border. It is nil for a blank.
	Pixels *image.RGBA
	// Colored says that it is not to take the colour of the text, as an emoji is not.
	Colored bool
}

// largestSide bounds the picture of a glyph, which a damaged font can make any size.
const largestSide = 2048

func drawable(r image.Rectangle) bool {
	return r.Dx() > 0 && r.Dy() > 0 && r.Dx() <= largestSide && r.Dy() <= largestSide
}

// Invisible reports whether r only steers the layout, and needs no glyph.
func Invisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }
