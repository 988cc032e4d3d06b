package ui

import (
	"encoding/json"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/nearmiss"
	"github.com/gocos/gocos/internal/format/markup"
	"github.com/gocos/gocos/internal/format/textfile"
)

// themeReader reads the values of a theme's file. It keeps the first error, with its line.
type themeReader struct{ err error }

type jsonValue = textfile.JSON

// fields says how each member of an object is read.
type fields map[string]func(jsonValue)

const longestLength = 4096 // points

func (r *themeReader) fail(v jsonValue, format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("line %d: %w", v.Line, fmt.Errorf(format, args...))
	}
}

func (r *themeReader) expect(v jsonValue, ok bool, what string) bool {
	switch {
	case ok:
	case v.Key == "":
		r.fail(v, "write %s here", what)
	default:
		r.fail(v, "%.40q must be %s", v.Key, what)
	}
	return ok && r.err == nil
}

// members reads each member of an object, of which no two may have the same name.
func (r *themeReader) members(v jsonValue, read func(jsonValue)) {
	if !r.expect(v, v.Token == json.Delim('{'), "an object in braces") {
		return
	}
	lines := map[string]int{}
	for _, member := range v.Items {
		if first, twice := lines[member.Key]; twice {
			r.fail(member, "%.40q is already on line %d; keep one", member.Key, first)
		}
		lines[member.Key] = member.Line
		if r.err == nil && member.Token != nil { // null leaves a thing unset
			read(member)
		}
	}
}

func (r *themeReader) object(v jsonValue, known fields) {
	r.members(v, func(member jsonValue) {
		if read := known[member.Key]; read != nil {
			read(member)
			return
		}
		names := slices.Sorted(maps.Keys(known))
		if near := nearmiss.Among(names, member.Key); len(near) > 0 {
			r.fail(member, "there is no setting %.40q; did you mean %q?", member.Key, near[0])
		}
		r.fail(member, "there is no setting %.40q here; use one of %s", member.Key, strings.Join(names, ", "))
	})
}

func (r *themeReader) text(v jsonValue) (_ string, ok bool) {
	text, ok := v.Token.(string)
	return text, r.expect(v, ok, "a text in quotes")
}

func (r *themeReader) flag(into *bool) func(jsonValue) {
	return func(v jsonValue) {
		on, ok := v.Token.(bool)
		r.expect(v, ok, "true or false")
		*into = on
	}
}

func (r *themeReader) number(into *float64, least float64) func(jsonValue) {
	return func(v jsonValue) {
		written, _ := v.Token.(json.Number)
		n, err := written.Float64()
		if r.expect(v, err == nil && least <= n && n <= longestLength, fmt.Sprintf("a number from %v to %v", least, longestLength)) {
			*into = n
		}
	}
}

// numbers reads one number, or a list of as many as are wanted or of half as many, which repeat.
func (r *themeReader) numbers(v jsonValue, least float64, forms string, into ...*float64) {
	items := v.Items
	if v.Token != json.Delim('[') {
		items = []jsonValue{v}
	}
	if r.expect(v, len(items) > 0 && len(into)%len(items) == 0, forms) {
		for i, number := range into {
			item := items[i%len(items)]
			item.Key = v.Key
			r.number(number, least)(item)
		}
	}
}

func (r *themeReader) insets(into *geom.Insets, least float64) func(jsonValue) {
	return func(v jsonValue) {
		r.numbers(v, least, "a number, [top and bottom, sides] or [top, right, bottom, left]", &into.Top, &into.Right, &into.Bottom, &into.Left)
	}
}

func (r *themeReader) pair(x, y *float64, least float64) func(jsonValue) {
	return func(v jsonValue) { r.numbers(v, least, "a number or a list of two", x, y) }
}

func (r *themeReader) color(into *color.Color) func(jsonValue) {
	return func(v jsonValue) {
		written, _ := v.Token.(string)
		if c, ok := markup.ParseColor(written); r.expect(v, ok, `a colour such as "#f80", "#ff8800" or "#ff880080"`) {
			*into = c
		}
	}
}
