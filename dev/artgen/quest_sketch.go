package main

import (
	"image"
	"image/color"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// questInks is the quest's whole palette. The letter x is a shadow, and a dot is clear.
var questInks = map[byte]color.NRGBA{
	'k': render.Hex(0x1a1428), 'n': render.Hex(0x2b2545), 'd': render.Hex(0x453f66), 's': render.Hex(0x68658c),
	'S': render.Hex(0x9796b5), 'W': render.Hex(0xd3d2e3), 'w': render.Hex(0xfff8e8),
	'e': render.Hex(0x1f4a48), 'f': render.Hex(0x2f7250), 'g': render.Hex(0x4c9658), 'G': render.Hex(0x74b860), 'l': render.Hex(0xb4dc78),
	'b': render.Hex(0x4a2c33), 'B': render.Hex(0x7a4a3a), 't': render.Hex(0xb0784c), 'T': render.Hex(0xd6a872), 'p': render.Hex(0xf7d0a4),
	'm': render.Hex(0x7c2744), 'r': render.Hex(0xcc4248), 'o': render.Hex(0xf07f3c), 'y': render.Hex(0xffcf5c),
	'u': render.Hex(0x27457c), 'U': render.Hex(0x3a7cb8), 'c': render.Hex(0x7fd4e0),
	'v': render.Hex(0x50327c), 'V': render.Hex(0x9659b8), 'i': render.Hex(0xf08ca8),
	'x': {0x1a, 0x14, 0x28, 0x50},
}

// sketch is pixel art in the letters of questInks. Its methods return it, so that they chain.
type sketch struct {
	w, h int
	inks []byte
}

func newSketch(w, h int) sketch { return sketch{w, h, []byte(strings.Repeat(".", w*h))} }

// typed returns a sketch of rows that are between spaces, with a pixel of room for an outline.
func typed(text string) sketch {
	rows := strings.Fields(text)
	return newSketch(len(rows[0])+2, len(rows)+2).rows(1, 1, text)
}

func (s sketch) at(x, y int) byte {
	if x < 0 || y < 0 || x >= s.w || y >= s.h {
		return '.'
	}
	return s.inks[y*s.w+x]
}

func (s sketch) dot(x, y int, ink byte) sketch {
	if ink != '.' && x >= 0 && y >= 0 && x < s.w && y < s.h {
		s.inks[y*s.w+x] = ink
	}
	return s
}

// each gives every pixel the ink that a function chooses.
func (s sketch) each(ink func(x, y int) byte) sketch {
	for i := range s.inks {
		s.dot(i%s.w, i/s.w, ink(i%s.w, i/s.w))
	}
	return s
}

func (s sketch) rect(x, y, w, h int, ink byte) sketch {
	for i := range w * h {
		s.dot(x+i%w, y+i/w, ink)
	}
	return s
}

func (s sketch) rows(x, y int, text string) sketch {
	for down, row := range strings.Fields(text) {
		for across := range len(row) {
			s.dot(x+across, y+down, row[across])
		}
	}
	return s
}

func (s sketch) paste(x, y int, other sketch) sketch {
	return s.each(func(px, py int) byte { return other.at(px-x, py-y) })
}

// shade fills a figure with the ink that a function chooses.
func (s sketch) shade(f figure, ink func(x, y int) byte) sketch {
	return s.each(func(x, y int) byte {
		if !f.covers(x, y) {
			return '.'
		}
		return ink(x, y)
	})
}

func (f figure) covers(x, y int) bool { return f(geom.V(float64(x)+0.5, float64(y)+0.5)) <= 0 }

func (s sketch) fill(f figure, ink byte) sketch {
	return s.shade(f, func(int, int) byte { return ink })
}

// solid fills a figure as if lit from the top left, in a dark, a middle and a light ink.
func (s sketch) solid(f figure, inks string) sketch {
	return s.shade(f, func(x, y int) byte {
		switch {
		case !f.covers(x+1, y+2):
			return inks[0]
		case !f.covers(x-1, y-1):
			return inks[2]
		}
		return inks[1]
	})
}

// edged returns a copy with an outline.
func (s sketch) edged(ink byte) sketch {
	drawn := func(x, y int) bool { return s.at(x, y) != '.' && s.at(x, y) != 'x' }
	return newSketch(s.w, s.h).each(func(x, y int) byte {
		if !drawn(x, y) && (drawn(x-1, y) || drawn(x+1, y) || drawn(x, y-1) || drawn(x, y+1)) {
			return ink
		}
		return s.at(x, y)
	})
}

// only returns a copy that has the pixels of some inks, or else all but those.
func (s sketch) only(inks string, keep bool) sketch {
	return newSketch(s.w, s.h).each(func(x, y int) byte {
		if strings.IndexByte(inks, s.at(x, y)) >= 0 != keep {
			return '.'
		}
		return s.at(x, y)
	})
}

func (s sketch) picture() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, s.w, s.h))
	for i, ink := range s.inks {
		picture.Set(i%s.w, i/s.w, questInks[ink])
	}
	return picture
}

// grain is a number below n that is always the same at one place.
func grain(x, y, n int) int {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca6b + 77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return int((h ^ h>>13) % uint32(n))
}
