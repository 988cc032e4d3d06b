package bmfont

import (
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

var commonLine = regexp.MustCompile(`(?m)^\s*common\s`)

// record is a line of the text form, or an element of the XML one.
type record struct {
	tag    string
	fields map[string]string
	err    error // from the first field that could not be read
}

func (f *Font) readText(text []byte) error {
	r, number := record{fields: map[string]string{}}, 0
	for line := range strings.Lines(string(text)) {
		number++
		r.split(strings.TrimSpace(line))
		f.add(&r)
		if r.err != nil {
			return fmt.Errorf("line %d: %w", number, r.err)
		}
	}
	return nil
}

func (r *record) split(line string) {
	clear(r.fields)
	r.tag, line = word(line)
	for {
		key, rest, ok := strings.Cut(line, "=")
		if !ok {
			return
		}
		key = strings.TrimSpace(key)
		key = key[strings.LastIndexAny(key, " \t")+1:]
		r.fields[key], line = value(strings.TrimLeft(rest, " \t"))
	}
}

func word(s string) (first, rest string) {
	if end := strings.IndexAny(s, " \t"); end >= 0 {
		return s[:end], s[end:]
	}
	return s, ""
}

// value ends a quoted value only at a quote that ends a word, as exporters do not escape
// the one in letter=""".
func value(s string) (first, rest string) {
	if !strings.HasPrefix(s, `"`) {
		return word(s)
	}
	for i := 1; i < len(s); i++ {
		if s[i] == '"' && (i+1 == len(s) || s[i+1] == ' ' || s[i+1] == '\t') {
			return s[1:i], s[i+1:]
		}
	}
	return s[1:], ""
}

// bareLetter is an attribute that some exporters leave unescaped, and that is of no use.
var bareLetter = regexp.MustCompile(`\sletter="["<&]"`)

func (f *Font) readXML(text []byte) error {
	decoder := textfile.NewXMLDecoder(bareLetter.ReplaceAll(text, nil))
	r := record{fields: map[string]string{}}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		element, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		clear(r.fields)
		r.tag = element.Name.Local
		for _, attribute := range element.Attr {
			r.fields[attribute.Name.Local] = attribute.Value
		}
		f.add(&r)
		if r.err != nil {
			line, _ := decoder.InputPos()
			return fmt.Errorf("line %d: %w", line, r.err)
		}
	}
}

func (f *Font) add(r *record) {
	switch r.tag {
	case "info":
		f.Name, f.Size = r.fields["face"], r.optional("size", 0)
	case "common":
		f.LineHeight = r.number("lineHeight")
		f.Base, f.Packed = r.optional("base", f.LineHeight), r.optional("packed", 0) != 0
	case "page":
		id := r.optional("id", len(f.Pages))
		if id < 0 || id >= maxPages {
			r.err = fmt.Errorf("page %d is not from 0 to %d", id, maxPages-1)
			return
		}
		for len(f.Pages) <= id {
			f.Pages = append(f.Pages, "")
		}
		f.Pages[id] = r.fields["file"]
	case "char":
		f.Glyphs = append(f.Glyphs, Glyph{
			ID:      rune(r.number("id")),
			Area:    area(r.number("x"), r.number("y"), r.number("width"), r.number("height")),
			Offset:  image.Pt(r.optional("xoffset", 0), r.optional("yoffset", 0)),
			Advance: r.number("xadvance"), Page: r.optional("page", 0), Channel: r.optional("chnl", 0),
		})
	case "kerning":
		f.Kernings = append(f.Kernings, Kerning{rune(r.number("first")), rune(r.number("second")), r.number("amount")})
	}
}

func (r *record) optional(key string, otherwise int) int {
	if _, ok := r.fields[key]; !ok {
		return otherwise
	}
	return r.number(key)
}

// number rounds, as some exporters write fractions. The id 4294967295 comes out as -1.
func (r *record) number(key string) int {
	text, present := r.fields[key]
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	switch {
	case n == math.MaxUint32:
		return -1
	case err == nil && math.Abs(n) < 1<<24:
		return int(math.Round(n))
	case r.err != nil:
	case present:
		r.err = fmt.Errorf("%s of a %q record is %.20q, not a usable number", key, r.tag, text)
	default:
		r.err = fmt.Errorf("a %q record has no %s", r.tag, key)
	}
	return 0
}
