package typeface

import (
	"image"
	"math"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/language"
	"golang.org/x/text/unicode/bidi"
)

// Cell is the picture of a character in a bitmap font.
type Cell struct {
	// Picture may be nil. Offset leads from the pen on the baseline to its top left.
	Picture image.Image
	Offset  image.Point
	Advance int
}

// Bitmap is a font of pictures. Its lengths are in their pixels, and its functions may
// be called from any goroutine.
type Bitmap struct {
	identified
	Em, Ascent, Descent int
	// Cell returns a character's picture. StandIn is asked for in place of one it lacks.
	Cell func(r rune) (Cell, bool)
	// Kerning may be nil.
	Kerning map[[2]rune]int
	// Crisp keeps pixels square when they are enlarged.
	Crisp, HasStandIn bool
}

// StandIn is the character whose picture stands for those that a font lacks.
const StandIn rune = -1

// Has implements [Face].
func (b *Bitmap) Has(r rune) bool {
	_, ok := b.Cell(r)
	return ok
}

// Metrics implements [Face].
func (b *Bitmap) Metrics() Metrics {
	return Metrics{Ascent: b.ems(b.Ascent), Descent: b.ems(b.Descent), Pixelated: true, StandIn: b.HasStandIn}
}

func (b *Bitmap) ems(pixels int) float32 { return float32(pixels) / float32(b.Em) }

// Shape implements [Face].
func (b *Bitmap) Shape(glyphs []Glyph, run Run) []Glyph {
	first := len(glyphs)
	for i := run.From; i < run.To; i++ {
		r, cluster := run.Text[i], i
		if Invisible(r) {
			glyphs = append(glyphs, Glyph{ID: ' ', Cluster: cluster})
			continue
		}
		if run.Script == language.Arabic {
			if form, length := joinArabic(run, i); b.Has(form) {
				r, i = form, i+length-1
			}
		}
		if run.RightToLeft {
			r = mirror(r)
		}
		cell, ok := b.Cell(r)
		if !ok {
			r = StandIn
			cell, _ = b.Cell(r)
		}
		glyphs = append(glyphs, Glyph{ID: uint32(r), Cluster: cluster, Advance: b.ems(cell.Advance)})
	}
	if run.RightToLeft {
		slices.Reverse(glyphs[first:])
	}
	for i := first; i+1 < len(glyphs); i++ {
		glyphs[i].Advance += b.ems(b.Kerning[[2]rune{rune(glyphs[i].ID), rune(glyphs[i+1].ID)}])
	}
	return glyphs
}

func mirror(r rune) rune {
	if properties, _ := bidi.LookupRune(r); !properties.IsBracket() {
		return r
	}
	return []rune(bidi.ReverseString(string(r)))[0]
}

// Render implements [Face].
func (b *Bitmap) Render(id uint32, em, _ float64) Picture {
	cell, _ := b.Cell(rune(id))
	if cell.Picture == nil || unicode.IsSpace(rune(id)) {
		return Picture{}
	}
	scale := em / float64(b.Em)
	if whole := math.Round(scale); math.Abs(scale-whole) < 0.01 {
		scale = whole
	}
	return Picture{Pixels: resample(cell.Picture, float64(cell.Offset.X)*scale, float64(cell.Offset.Y)*scale, scale, b.Crisp)}
}
