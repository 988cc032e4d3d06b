package label

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"unicode/utf8"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/internal/format/imagefile"
	"github.com/gocos/gocos/internal/format/typeface"
)

// CharMap describes a picture that has one character in each cell of a grid, in rows
// from its top left.
type CharMap struct {
	_ grow.Room

	// Cell is the size of a cell in pixels. Its height is the font's own size.
	Cell image.Point
	// Chars names the characters in order. If it is empty they count up from First.
	Chars string
	// First is the first character. Zero means a space.
	First rune
}

var charMapPicture = &asset.Kind[*image.RGBA]{
	Name:   "character map",
	Decode: func(file *asset.File) (*image.RGBA, error) { return imagefile.Decode(file.Data()) },
	Bytes:  func(picture *image.RGBA) int64 { return int64(len(picture.Pix)) },
}

// LoadCharMap loads a picture at once, and makes a font of it.
func LoadCharMap(loader *asset.Loader, name string, m CharMap) (*Font, error) {
	picture, err := asset.Load(loader, charMapPicture, name)
	if err != nil {
		return nil, err
	}
	font, err := m.font(picture)
	if err != nil {
		return nil, fmt.Errorf("label: character map %q: %w", name, err)
	}
	return font, nil
}

// NewCharMap makes a font of a copy of a picture. It is an error if the cells do not fit.
func NewCharMap(picture image.Image, m CharMap) (*Font, error) {
	must.Have("label: NewCharMap", picture != nil, "picture")
	font, err := m.font(picture)
	if err != nil {
		return nil, fmt.Errorf("label: character map: %w", err)
	}
	return font, nil
}

func (m CharMap) font(picture image.Image) (*Font, error) {
	size, named := picture.Bounds().Size(), []rune(m.Chars)
	if m.Cell.X <= 0 || m.Cell.Y <= 0 {
		return nil, fmt.Errorf("the cell is %d×%d pixels; set CharMap.Cell", m.Cell.X, m.Cell.Y)
	}
	columns := size.X / m.Cell.X
	count := min(columns*(size.Y/m.Cell.Y), utf8.MaxRune)
	if wanted := max(len(named), 1); count < wanted {
		return nil, fmt.Errorf("%d×%d pixels hold %d cells of %d×%d, not %d; check CharMap.Cell and Chars", size.X, size.Y, count, m.Cell.X, m.Cell.Y, wanted)
	}
	page := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(page, page.Rect, picture, picture.Bounds().Min, draw.Src)

	ascent := m.Cell.Y - m.Cell.Y/5 // a guess, which matters only beside other fonts
	cells := map[rune]typeface.Cell{' ': {Advance: m.Cell.X}}
	for i := range cmp.Or(len(named), count) {
		r := cmp.Or(m.First, ' ') + rune(i)
		if len(named) > 0 {
			r = named[i]
		}
		corner := image.Pt(i%columns*m.Cell.X, i/columns*m.Cell.Y)
		cells[r] = typeface.Cell{Picture: page.SubImage(image.Rectangle{corner, corner.Add(m.Cell)}), Offset: image.Pt(0, -ascent), Advance: m.Cell.X}
	}
	face := bitmapOf(cells)
	face.Em, face.Ascent, face.Descent, face.Crisp = m.Cell.Y, ascent, m.Cell.Y-ascent, hardEdged(page)
	return newFont(face, "", float64(m.Cell.Y)), nil
}
