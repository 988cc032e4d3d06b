package tiled

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
)

// fields reads the attributes of an element, and keeps the first error.
type fields struct {
	*element
	err error
}

func (f *fields) fail(err error) { f.err = cmp.Or(f.err, err) }

func (f *fields) trimmed(name string) string { return strings.TrimSpace(f.attr(name)) }

func (f *fields) number(name string, absent, least, most float64) float64 {
	text := f.trimmed(name)
	if text == "" {
		return absent
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || !(n >= least && n <= most) {
		f.fail(fmt.Errorf("its %s is %.40q; it must be a number from %.0f to %.0f", name, text, least, most))
		return absent
	}
	return n
}

func (f *fields) pixels(name string, absent float64) float64 {
	return f.number(name, absent, -maxPixels, maxPixels)
}

func (f *fields) vec(x, y string) geom.Vec {
	return geom.V(f.pixels(x, 0), f.pixels(y, 0))
}

func (f *fields) whole(name string, absent, least, most int) int {
	n := f.number(name, float64(absent), float64(least), float64(most))
	if n != math.Trunc(n) {
		f.fail(fmt.Errorf("its %s is %v; it must be a whole number", name, n))
	}
	return int(n)
}

// needed is whole for an attribute that must be there.
func (f *fields) needed(name string, least, most int) int {
	if f.trimmed(name) == "" {
		f.fail(fmt.Errorf("it has no %s; save it again from Tiled", name))
	}
	return f.whole(name, least, least, most)
}

func (f *fields) gid() GID { return GID(int64(f.number("gid", 0, math.MinInt32, math.MaxUint32))) }

func (f *fields) flag(name string, absent bool) bool {
	if f.trimmed(name) == "" {
		return absent
	}
	return f.choice(name, "0", "1", "false", "true")%2 == 1
}

// choice returns the index of the attribute's value, or 0 if it has none.
func (f *fields) choice(name string, choices ...string) int {
	text := strings.ToLower(f.trimmed(name))
	i := slices.Index(choices, text)
	if i < 0 && text != "" {
		f.fail(fmt.Errorf("its %s is %.40q; it must be one of %s", name, text, strings.Join(choices, ", ")))
	}
	return max(i, 0)
}

// color returns a color.NRGBA, or nil if there is none.
func (f *fields) color(name string) color.Color {
	text := f.trimmed(name)
	if text == "" {
		return nil
	}
	c, ok := ParseColor(text)
	if !ok {
		f.fail(fmt.Errorf("its %s is %.40q; it must be #RRGGBB or #AARRGGBB", name, text))
	}
	return c
}

// ParseColor reads RRGGBB or AARRGGBB, with or without a # before it.
func ParseColor(text string) (c color.NRGBA, ok bool) {
	digits := strings.TrimPrefix(text, "#")
	if len(digits) != 6 && len(digits) != 8 {
		return c, false
	}
	n, err := strconv.ParseUint(digits, 16, 32)
	if len(digits) == 6 {
		n |= 0xff << 24
	}
	return color.NRGBA{R: uint8(n >> 16), G: uint8(n >> 8), B: uint8(n), A: uint8(n >> 24)}, err == nil
}
