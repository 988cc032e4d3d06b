package label

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/typeset"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// Label is a node that shows text. Its content size is that of its box, or of its text.
type Label struct {
	node.Node
	text     string
	style    Style
	spans    []Span
	resolved []typeset.Span
	layout   typeset.Text
	revealed int // characters, or -1 for all
	view     view
	// inherited fills the gaps in style.
	inherited Defaults
	following event.Handle // of the game's defaults
	animating event.Handle
	seconds   float64 // that it has waved or shaken for
	markupErr error   // yet to be logged
}

// Span is a part of a rich text. What it leaves zero is taken from the label's style.
type Span struct {
	_ grow.Room

	Text  string
	Font  *Font
	Size  float64
	Color color.Color
	// Image, if not nil, is shown in place of Text, as one character centred on the line.
	// It has its own size, or the height Size, and only this span's Color tints it.
	Image *texture.Frame

	// Bold thickens the glyphs of whatever font they are in.
	Bold bool
	// Wave bobs the characters up and down, and Shake makes them tremble.
	Wave, Shake bool
	// Link names what a press on the span leads to: see [Label.LinkAt].
	Link string
	// Pause is the seconds that [Label.TypeOut] waits before the span.
	Pause float64
}

// imageText stands for an image in a label's text.
const imageText = "\ufffc"

// New returns a label, anchored in its middle. The text is never read as markup.
func New(text string, style Style) *Label { return NewRich([]Span{{Text: text}}, style) }

// NewRich returns a label of spans, which wrap as one text, anchored in its middle.
func NewRich(spans []Span, style Style) *Label {
	style.check("label: New")
	l := &Label{style: style, revealed: -1}
	l.view.label = l
	l.SetAnchor(geom.V(0.5, 0.5))
	node.SetDrawer(l, &l.view)
	l.SetSpans(spans)
	l.OnEnter(l.enter)
	l.OnExit(l.exit)
	return l
}

// Text returns the text: for a rich one that of every span, with U+FFFC for an image.
func (l *Label) Text() string { return l.text }

// SetText shows a plain text, and costs nothing if it is shown already. Bytes that are
// not UTF-8 show as U+FFFD. Past 64 KiB, an ellipsis stands for the rest.
func (l *Label) SetText(text string) {
	if first := &l.spans[0]; len(l.spans) > 1 || first.Text != text || !first.plain() {
		l.SetSpans([]Span{{Text: text}})
	}
}

// SetSpans shows a rich text. It keeps a copy of the slice.
func (l *Label) SetSpans(spans []Span) {
	for i := range spans {
		checkSize("label: SetSpans", spans[i].Size)
		must.Seconds("label: SetSpans", spans[i].Pause)
	}
	clear(l.spans)
	l.spans = append(l.spans[:0], spans...)
	if len(spans) == 0 {
		l.spans = append(l.spans, Span{})
	}
	for i := range l.spans {
		if l.spans[i].Image != nil {
			l.spans[i].Text = imageText
		}
	}
	l.text = l.spans[0].Text
	if len(l.spans) > 1 {
		var all strings.Builder
		for i := range l.spans {
			all.WriteString(l.spans[i].Text)
		}
		l.text = all.String()
	}
	l.syncAnimation()
	l.layOut()
}

func (s *Span) plain() bool {
	return s.Font == nil && s.Size == 0 && s.Color == nil && s.Image == nil && !s.Bold && !s.Wave && !s.Shake && s.Link == "" && s.Pause == 0
}

// Style returns the style as it was given.
func (l *Label) Style() Style { return l.style }

// SetStyle changes the style. Like [New], it panics on a negative size, NaN or infinity.
func (l *Label) SetStyle(style Style) {
	style.check("label: SetStyle")
	l.style = style
	l.layOut()
}

func (l *Label) layOut() {
	l.resolved = l.resolved[:0]
	for i := range l.spans {
		l.resolved = append(l.resolved, l.resolve(&l.spans[i]))
	}
	t := &l.layout
	t.Set(l.resolved, l.style.options())

	size := geom.Size{W: float64(t.Width * t.Scale), H: max(float64(t.Height*t.Scale), 0)}
	l.view.top = size.H
	if l.style.Width > 0 {
		size.W = l.style.Width
	}
	if box := l.style.Height; box > 0 {
		l.view.top, size.H = box-(box-size.H)*float64(l.style.VAlign)/2, box
	}
	l.view.reset(size)
	node.MarkBoundsDirty(l)
	l.SetContentSize(size)
}

func (l *Label) resolve(span *Span) typeset.Span {
	font, size := cmp.Or(span.Font, l.style.Font, l.inherited.Font, DefaultFont()), l.style.Size
	if l.style.Font == nil {
		size = cmp.Or(size, l.inherited.Size)
	}
	size = cmp.Or(size, font.size)
	if len(font.faces) == 0 {
		panic("label: the Font is the zero value; load one, or use nil for the default")
	}
	out := typeset.Span{Text: span.Text, Faces: font.faces, Size: float32(cmp.Or(span.Size, size))}
	if span.Image != nil {
		picture := span.Image.Size()
		if picture.Rect().Empty() {
			out.Text = "\u200b" // as long as imageText, and as empty as the image
			return out
		}
		height := cmp.Or(span.Size, picture.H)
		out.Width, out.Height = float32(picture.W*height/picture.H), float32(height)
		out.Size = float32(size)
	}
	return out
}

func colorOr(c color.Color, otherwise render.Color) render.Color {
	if c == nil {
		return otherwise
	}
	return render.ColorOf(c)
}
