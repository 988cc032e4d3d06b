// Package bmfont reads AngelCode BMFont descriptions in text, XML and binary form.
package bmfont

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"strings"
	"unicode/utf8"

	"github.com/gocos/gocos/internal/format/textfile"
)

const (
	// StandIn is the id of the glyph for characters that the font lacks.
	StandIn rune = -1

	maxPages  = 256
	maxLength = 1 << 15 // of anything, in pixels
)

// Font is a description. Lengths are in pixels, with y down.
type Font struct {
	Name string
	// Size is the size that it was made at, and Base leads from a line's top to its baseline.
	Size, LineHeight, Base int
	// Packed says that each channel of a page holds other glyphs.
	Packed bool
	// Pages holds the file of each page. One that no glyph is on may be "".
	Pages    []string
	Glyphs   []Glyph
	Kernings []Kerning
}

// Glyph is the picture of a character.
type Glyph struct {
	ID   rune
	Area image.Rectangle
	// Offset leads from the pen, at the top of the line, to the picture.
	Offset        image.Point
	Advance, Page int
	// Channel is 1, 2, 4 or 8 for blue, green, red or alpha, in a packed font.
	Channel int
}

// Kerning is what to add to the advance between two characters.
type Kerning struct {
	First, Second rune
	Amount        int
}

// Is reports whether data looks like a description.
func Is(data []byte) bool {
	if bytes.HasPrefix(data, []byte(binaryMark)) {
		return true
	}
	text, err := textfile.DecodeLeniently(data)
	if err != nil {
		return false
	}
	head := text[:min(len(text), 8192)]
	return bytes.Contains(head, []byte("lineHeight")) &&
		(bytes.Contains(head, []byte("<common")) || commonLine.Match(head))
}

// Parse reads a description in any form. It goes by the records, not by their counts,
// which exporters get wrong.
func Parse(data []byte) (*Font, error) {
	f := new(Font)
	err := f.read(data)
	if err == nil {
		err = f.check()
	}
	if err != nil {
		return nil, fmt.Errorf("BMFont: %w; export the font again", err)
	}
	return f, nil
}

func (f *Font) read(data []byte) error {
	if bytes.HasPrefix(data, []byte(binaryMark)) {
		return f.readBinary(data[len(binaryMark):])
	}
	// Exporters write the font's name and its letters in the system's own code page.
	text, err := textfile.DecodeLeniently(data)
	if err != nil {
		return err
	}
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) {
		return f.readXML(text)
	}
	return f.readText(text)
}

func (f *Font) check() error {
	switch {
	case f.LineHeight <= 0 || f.LineHeight > maxLength:
		return errors.New(`it has no "common" record with a usable lineHeight`)
	case len(f.Glyphs) == 0:
		return errors.New("it has no characters")
	case len(f.Pages) > maxPages:
		return fmt.Errorf("it has more than %d pages", maxPages)
	}
	// A negative size means that it was matched to the characters' height.
	f.Size = max(f.Size, -f.Size)
	if f.Size == 0 || f.Size > maxLength {
		f.Size = f.LineHeight
	}
	for _, page := range f.Pages {
		if strings.ContainsRune(page, utf8.RuneError) {
			return fmt.Errorf("the name of the page %q is not valid UTF-8; save the file as UTF-8, or rename the page", page)
		}
	}
	for _, g := range f.Glyphs {
		if g.Area.Dx() < 0 || g.Area.Dy() < 0 {
			return fmt.Errorf("character %d has a negative size", g.ID)
		}
		if !g.Area.Empty() && (g.Page < 0 || g.Page >= len(f.Pages) || f.Pages[g.Page] == "") {
			return fmt.Errorf("character %d is on page %d, which has no file", g.ID, g.Page)
		}
	}
	return nil
}

func area(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}
}
