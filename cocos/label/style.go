package label

import (
	"image/color"

	"github.com/go-text/typesetting/bidi"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/typeset"
)

// Style says how a label looks. The zero Style is the default font, white, at 24 points.
// Lengths are in points.
type Style struct {
	_ grow.Room

	// Font is the font. Nil means [DefaultFont].
	Font *Font
	// Size is the height of an em. Zero means 24, or a bitmap font's own size.
	Size float64
	// Color fills the glyphs. Nil means white. The node's colour tints all that is drawn.
	Color color.Color

	// Width and Height are the box that the text goes in, and the label's content size.
	// A side that is zero or less follows the text.
	Width, Height float64
	// NoWrap breaks lines only where the text does, however wide they get.
	NoWrap bool
	// Overflow says what becomes of text that does not fit the box.
	Overflow Overflow

	Align     Align
	VAlign    VAlign
	Direction Direction
	// LineSpacing and LetterSpacing are added between lines and between characters, and
	// may be negative. Letters that join, as in Arabic, are not spaced.
	LineSpacing, LetterSpacing float64

	Outline Outline
	Shadow  Shadow
}

// Outline is a line round the glyphs. It takes no room in the layout.
type Outline struct {
	// Width is how far it reaches out. Zero means no outline.
	Width float64
	// Color is its colour. Nil means black.
	Color color.Color
}

// Shadow is a copy of the glyphs, and of their outline, beneath them.
type Shadow struct {
	// Offset is where it falls, with y up. Zero means no shadow.
	Offset geom.Vec
	// Color is its colour. Nil means half-clear black.
	Color color.Color
}

// Align is where lines go across the box.
type Align uint8

// The alignments.
const (
	Start  Align = iota // left, or right in a right-to-left paragraph
	Center              // in the middle
	End                 // opposite to Start
	Left                // left in any language
	Right               // right in any language
)

// VAlign is where the text goes in a box that has a height.
type VAlign uint8

// The vertical alignments.
const (
	Top VAlign = iota
	Middle
	Bottom
)

// Overflow is a way to deal with text that does not fit its box.
type Overflow uint8

// The ways to overflow.
const (
	Spill    Overflow = iota // draws it all
	Clip                     // cuts it off at the box
	Ellipsis                 // ends what fits with "…"
	Shrink                   // makes it smaller until it fits with no word split
)

// Direction is the way that a paragraph runs as a whole. Words run their own way in it.
type Direction uint8

// The directions.
const (
	AutoDirection Direction = iota // that of the paragraph's first letter
	LeftToRight
	RightToLeft
)

func (s *Style) check(call string) {
	must.Finite(call, s.Size, s.Width, s.Height, s.LineSpacing, s.LetterSpacing, s.Outline.Width, s.Shadow.Offset.X, s.Shadow.Offset.Y)
	checkSize(call, s.Size)
}

func checkSize(call string, size float64) {
	if !(size >= 0 && size <= 1e6) {
		panic(call + ": the font size is out of range; pass up to a million points, or zero for the default")
	}
}

func (s *Style) options() typeset.Options {
	return typeset.Options{
		Width: float32(s.Width), Height: float32(s.Height),
		LineSpacing: float32(s.LineSpacing), LetterSpacing: float32(s.LetterSpacing),
		Wrap: !s.NoWrap, Ellipsis: s.Overflow == Ellipsis, Shrink: s.Overflow == Shrink,
		Align: typeset.Align(s.Align), Direction: bidi.Direction(s.Direction),
	}
}
