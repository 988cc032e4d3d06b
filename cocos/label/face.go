package label

import (
	"image"
	"image/draw"
	"slices"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/internal/format/typeface"
)

// FromFace returns a pixel font with the glyphs of a face whose em is size pixels, which
// becomes the font's own size. Nothing else may use the face afterwards.
func FromFace(face font.Face, size int) *Font { return fromFace(face, size, true) }

// FromSmoothFace is [FromFace] for glyphs with soft edges, which are blended as they are scaled.
func FromSmoothFace(face font.Face, size int) *Font { return fromFace(face, size, false) }

func fromFace(face font.Face, size int, crisp bool) *Font {
	must.Have("label: FromFace", face != nil, "face")
	if size <= 0 {
		panic("label: FromFace: the size is not positive; pass the height of the face's em in pixels")
	}
	source, metrics := &faceCells{face: face, cells: map[rune]typeface.Cell{}}, face.Metrics()
	return newFont(&typeface.Bitmap{
		Em: size, Ascent: metrics.Ascent.Ceil(), Descent: metrics.Descent.Ceil(), Cell: source.cell, Crisp: crisp,
	}, "", float64(size))
}

// faceCells copies glyphs out of a face as they are wanted.
type faceCells struct {
	mu    sync.Mutex
	face  font.Face
	cells map[rune]typeface.Cell
}

func (f *faceCells) cell(r rune) (typeface.Cell, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if cell, ok := f.cells[r]; ok || r < 0 {
		return cell, ok
	}
	area, mask, from, advance, ok := f.face.Glyph(fixed.Point26_6{}, r)
	if !ok {
		return typeface.Cell{}, false
	}
	picture := image.NewAlpha(area)
	draw.Draw(picture, area, mask, from, draw.Src)
	// Some faces claim every character, and draw nothing for those that they lack.
	if !unicode.IsSpace(r) && !slices.ContainsFunc(picture.Pix, func(a byte) bool { return a != 0 }) {
		return typeface.Cell{}, false
	}
	f.cells[r] = typeface.Cell{Picture: picture, Offset: area.Min, Advance: advance.Round()}
	return f.cells[r], true
}
