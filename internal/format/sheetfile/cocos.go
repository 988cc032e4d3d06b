package sheetfile

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"unicode"

	"github.com/gocos/gocos/internal/format/plist"
)

func parsePlist(data []byte) (*Sheet, error) {
	root, err := plist.Parse(data)
	if err != nil {
		return nil, err
	}
	frames, meta := root.Get("frames"), root.Get("metadata")
	if frames.Type != plist.Dict {
		return nil, errNotSheet
	}
	if format, _ := meta.Get("format").Float(); format < 0 || format > 3 {
		return nil, contentError{fmt.Errorf("plist format %v is not supported; export the sheet in format 2 or 3", format)}
	}
	target := meta.Get("target") // Zwoptex
	page := Page{Premultiplied: meta.Get("premultiplyAlpha").True() || meta.Get("premultipliedAlpha").True() || target.Get("premultipliedAlpha").True()}
	for _, name := range []string{
		meta.Get("textureFileName").Text,
		meta.Get("realTextureFileName").Text,
		target.Get("textureFileName").Text + target.Get("textureFileExtension").Text,
	} {
		name = strings.TrimSpace(name)
		if name != "" {
			page.Images = append(page.Images, name)
		}
	}
	for i, name := range frames.Keys {
		fields := fields{dict: frames.Items[i]}
		page.Frames = append(page.Frames, fields.frame(name))
		if fields.err != nil {
			return nil, inFrame(name, fields.err)
		}
	}
	return &Sheet{Pages: []Page{page}}, nil
}

// fields reads a dictionary, and keeps the first error.
type fields struct {
	dict plist.Value
	err  error
}

// frame tells the format by the keys, since files misstate it or leave it out.
func (d *fields) frame(name string) Frame {
	f := Frame{Name: name}
	var shift Point // of the trimmed picture's middle from the untrimmed one's, y up
	switch {
	case d.has("textureRect"): // format 3
		f.At, f.Size = d.rect("textureRect")
		// Zwoptex swaps the sides of a rotated textureRect, and TexturePacker does not.
		f.Size = d.point("spriteSize", f.Size)
		f.Rotated = d.dict.Get("textureRotated").True()
		f.Source, shift = d.point("spriteSourceSize", f.Size), d.point("spriteOffset", Point{})
	case d.has("frame"): // formats 1 and 2
		f.At, f.Size = d.rect("frame")
		f.Rotated = d.dict.Get("rotated").True()
		f.Source, shift = d.point("sourceSize", f.Size), d.point("offset", Point{})
	case d.has("x") && d.has("y") && d.has("width") && d.has("height"): // format 0
		f.At, f.Size = Point{d.number("x", 0), d.number("y", 0)}, Point{d.number("width", 0), d.number("height", 0)}
		// Old versions of Zwoptex wrote these negative.
		f.Source = Point{math.Abs(d.number("originalWidth", 0)), math.Abs(d.number("originalHeight", 0))}
		shift = Point{d.number("offsetX", 0), d.number("offsetY", 0)}
	default:
		d.fail("it has no textureRect, no frame, and no x, y, width and height; export the sheet again")
	}
	f.Source = Point{cmp.Or(f.Source.X, f.Size.X), cmp.Or(f.Source.Y, f.Size.Y)}
	f.Offset = Point{(f.Source.X-f.Size.X)/2 + shift.X, (f.Source.Y-f.Size.Y)/2 - shift.Y}

	for _, alias := range d.dict.Get("aliases").Items {
		f.Aliases = append(f.Aliases, alias.String())
	}
	if d.has("anchor") {
		anchor := d.point("anchor", Point{0.5, 0.5})
		f.Pivot = &Point{anchor.X, 1 - anchor.Y}
	}
	f.Vertices, f.UVs = d.points("vertices"), d.points("verticesUV")
	for _, index := range d.numbers("triangles") {
		if index < 0 || index > math.MaxUint32 || index != math.Trunc(index) {
			d.fail("triangles holds %v, which is not an index", index)
		}
		f.Triangles = append(f.Triangles, uint32(index))
	}
	return f
}

func (d *fields) fail(format string, args ...any) {
	if d.err == nil {
		d.err = fmt.Errorf(format, args...)
	}
}

func (d *fields) has(key string) bool { return d.dict.Get(key).Type != plist.Missing }

func (d *fields) number(key string, otherwise float64) float64 {
	if !d.has(key) {
		return otherwise
	}
	n, ok := d.dict.Get(key).Float()
	if !ok {
		d.fail("%s is %q; write a number such as 12 or 0.5", key, d.dict.Get(key))
	}
	return n
}

// numbers reads "{{1, 2}, {3, 4}}" or "1 2 3 4".
func (d *fields) numbers(key string) []float64 {
	var numbers []float64
	separates := func(r rune) bool { return r == '{' || r == '}' || r == ',' || unicode.IsSpace(r) }
	for field := range strings.FieldsFuncSeq(d.dict.Get(key).String(), separates) {
		n, ok := plist.Value{Type: plist.String, Text: field}.Float()
		if !ok {
			d.fail("%s holds %q, which is not a number", key, field)
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func (d *fields) points(key string) []Point {
	numbers := d.numbers(key)
	if len(numbers)%2 != 0 {
		d.fail("%s is %.60q; write pairs of numbers, with a point before any fraction", key, d.dict.Get(key))
	}
	var points []Point
	for ; len(numbers) >= 2; numbers = numbers[2:] {
		points = append(points, Point{numbers[0], numbers[1]})
	}
	return points
}

func (d *fields) point(key string, otherwise Point) Point {
	switch points := d.points(key); len(points) {
	case 0:
	case 1:
		return points[0]
	default:
		d.fail("%s is %.60q; write it as {x,y}", key, d.dict.Get(key))
	}
	return otherwise
}

func (d *fields) rect(key string) (at, size Point) {
	points := d.points(key)
	if len(points) != 2 {
		d.fail("%s is %.60q; write it as {{x,y},{width,height}}", key, d.dict.Get(key))
		return Point{}, Point{}
	}
	return points[0], points[1]
}
