package sheetfile

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/gocos/gocos/internal/format/plist"
)

func parseStarling(decoder *xml.Decoder, root xml.StartElement) (*Sheet, error) {
	var page Page
	if name := strings.TrimSpace(attributes(root).dict.Get("imagePath").Text); name != "" {
		page.Images = []string{name}
	}
	pivots := map[string]Point{}
	for {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.EndElement:
			return &Sheet{Pages: []Page{page}}, nil
		case xml.StartElement:
			line, _ := decoder.InputPos()
			d := attributes(token)
			switch token.Name.Local {
			case "SubTexture":
				page.Frames = append(page.Frames, d.subTexture(pivots))
			case "sprite":
				page.Frames = append(page.Frames, d.genericSprite())
			}
			if d.err != nil {
				return nil, fmt.Errorf("line %d: %w", line, d.err)
			}
			if err := decoder.Skip(); err != nil {
				return nil, err
			}
		}
	}
}

func attributes(element xml.StartElement) *fields {
	dict := plist.Value{Type: plist.Dict}
	for _, a := range element.Attr {
		if strings.TrimSpace(a.Value) != "" {
			dict.Keys = append(dict.Keys, a.Name.Local)
			dict.Items = append(dict.Items, plist.Value{Type: plist.String, Text: a.Value})
		}
	}
	return &fields{dict: dict}
}

// subTexture keeps the pivots of numbered frames, in pixels and by their names less the
// number, since Adobe Animate gives one only to an animation's first frame.
func (d *fields) subTexture(pivots map[string]Point) Frame {
	f := d.storedFrame("name", "width", "height", d.dict.Get("rotated").True())
	f.Source = Point{cmp.Or(d.number("frameWidth", 0), f.Size.X), cmp.Or(d.number("frameHeight", 0), f.Size.Y)}
	f.Offset = Point{0 - d.number("frameX", 0), 0 - d.number("frameY", 0)}
	pivot, known := Point{d.number("pivotX", 0), d.number("pivotY", 0)}, d.has("pivotX") || d.has("pivotY")
	switch series := strings.TrimRight(f.Name, "0123456789"); {
	case series == f.Name || series == "":
	case known:
		pivots[series] = pivot
	default:
		pivot, known = pivots[series]
	}
	if known && f.Source.X > 0 && f.Source.Y > 0 {
		f.Pivot = &Point{pivot.X / f.Source.X, pivot.Y / f.Source.Y}
	}
	return f
}

// genericSprite reads TexturePacker's generic XML, whose root element is the same.
func (d *fields) genericSprite() Frame {
	f := d.storedFrame("n", "w", "h", d.dict.Get("r").Text == "y")
	f.Source = Point{d.number("oW", f.Size.X), d.number("oH", f.Size.Y)}
	f.Offset = Point{d.number("oX", 0), d.number("oY", 0)}
	if d.has("pX") && d.has("pY") {
		f.Pivot = &Point{d.number("pX", 0), d.number("pY", 0)}
	}
	return f
}

// storedFrame reads a rectangle that is given as it lies in the texture.
func (d *fields) storedFrame(name, width, height string, rotated bool) Frame {
	for _, key := range []string{name, width, height} {
		if !d.has(key) {
			d.fail("a frame has no %s attribute; export the sheet again", key)
		}
	}
	f := Frame{
		Name:    d.dict.Get(name).Text,
		At:      Point{d.number("x", 0), d.number("y", 0)},
		Size:    Point{d.number(width, 0), d.number(height, 0)},
		Rotated: rotated,
	}
	f.Size = f.Stored()
	return f
}
