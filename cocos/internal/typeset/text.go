// Package typeset lays text out: it picks fonts, shapes, wraps by Unicode's rules and
// orders right-to-left runs. Lengths are in points, from the top left, with y down.
package typeset

import (
	"sync"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/segmenter"

	"github.com/gocos/gocos/internal/format/typeface"
)

// MaxBytes is how much of a text is laid out. An ellipsis stands for the rest.
const MaxBytes = 64 << 10

// Span is a stretch of text in one font and size.
type Span struct {
	Text string
	// Faces are tried in order. The first sets the height of the line, and the last shows
	// what none has.
	Faces []typeface.Face
	Size  float32
	// Width and Height, if not zero, make each character a box for a picture.
	Width, Height float32
}

// Align is where lines go across the box.
type Align uint8

// The alignments.
const (
	Start Align = iota
	Center
	End
	Left
	Right
)

// Options says how to lay out.
type Options struct {
	// Width and Height are the box. Zero leaves a side to the text.
	Width, Height              float32
	LineSpacing, LetterSpacing float32
	Wrap, Ellipsis, Shrink     bool
	Align                      Align
	Direction                  bidi.Direction
}

// Text is text that has been laid out. Setting it again reuses its memory.
type Text struct {
	// Chars are in reading order. Those past Count are ellipses.
	Chars  []Char
	Count  int
	Glyphs []Glyph
	Lines  []Line
	// Order holds the characters of each line from left to right.
	Order []int32
	// Width and Height are what the lines take, before Scale.
	Width, Height float32
	// Scale is what every length is to be multiplied by: less than 1 once shrunk.
	Scale    float32
	bytes    int32 // of the source that Chars stand for
	cutShort bool
}

// Char is what a reader takes for one character.
type Char struct {
	// Offset is where it begins in the source, in bytes.
	Offset int32
	Span   int32
	// X is its left edge.
	X, Advance float32
	// Its glyphs are Glyphs[From:To].
	From, To int32
	level    bidi.Level
	flags    flags
}

type flags uint8

const (
	breakBefore flags = 1 << iota
	space
	newline
	ligated // it shares a glyph with the one before
	inRightToLeft
	spaced // its advance includes the letter spacing
)

// RightToLeft reports whether the character is read from its right edge.
func (c *Char) RightToLeft() bool { return c.level&1 != 0 }

// Glyph is a picture to draw. A box has no Face.
type Glyph struct {
	Face typeface.Face
	ID   uint32
	// X and Y lead from its character's left edge on the baseline to its pen.
	X, Y float32
}

// Line is one line of a Text.
type Line struct {
	// It holds Chars[From:To], and shows Order[Left:Right].
	From, To, Left, Right int32
	// X and Width leave out the spaces that it ends with.
	X, Width              float32
	Top, Baseline, Bottom float32
	rightToLeft           bool
	ellipsis              int32 // the index of a character, or 0
}

// setter is the scratch memory of one layout.
type setter struct {
	*Text
	Options
	spans     []Span
	runes     []rune  // of the paragraph
	sources   []place // where each rune came from
	starts    []int   // the first rune of each character, and then the end
	graphemes []int   // likewise, before any that is too long is split
	shaped    []typeface.Glyph
	levels    []bidi.Level
	bidi      bidi.Paragraph
	segments  segmenter.Segmenter
}

type place struct{ offset, span int32 }

var setters = sync.Pool{New: func() any { return new(setter) }}

// Set lays out spans, of which there must be at least one.
func (t *Text) Set(spans []Span, options Options) {
	s := setters.Get().(*setter)
	s.Text, s.Options, s.spans = t, options, spans
	t.Chars, t.Glyphs, t.Scale = t.Chars[:0], t.Glyphs[:0], 1

	s.read()
	t.Count = len(t.Chars)
	if options.Shrink {
		s.shrink()
	}
	s.breakLines()
	if options.Ellipsis {
		s.elide()
	}
	s.arrange()

	s.Text, s.spans = nil, nil
	setters.Put(s)
}
