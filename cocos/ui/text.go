package ui

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/typeset"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// Text is a label that follows the theme and the language. It wraps if it is given a width.
type Text struct {
	Widget
	label  *label.Label
	source string
	format func() string // in place of the source, or nil
	style  label.Style
	part   Part

	markup   bool
	links    []label.Link
	link     int // the one that Enter follows
	onLink   func(name string)
	revealed int // characters, when it was last painted
}

// NewText returns a text that is translated, and never read as markup.
func NewText(text string) *Text {
	t := &Text{source: text}
	t.initText(Behavior{})
	return t
}

// NewMarkup returns a text that is translated and then read as markup: see [label.ParseMarkup]. A
// link is followed by a click, or chosen with left and right and followed with Enter.
func NewMarkup(text string, onLink func(name string)) *Text {
	t := &Text{source: text, markup: true, onLink: onLink}
	t.initText(Behavior{
		Focusable: func() bool { return len(t.links) > 0 && onLink != nil }, OwnFocusRing: true,
		Step: t.stepLink, Activate: t.follow,
	})
	t.SetHitArea(func(p geom.Vec) bool { return t.linkAt(p) >= 0 })
	t.OnPress(t.press)
	t.everyTick(t.followTyping)
	return t
}

func (t *Text) initText(h Behavior) {
	h.Measure, h.Paint = t.measureText, t.paintText
	t.Init(h)
	t.label = label.New("", label.Style{})
	t.label.SetInternal(true)
	t.drawing.AddChild(t.label)
	t.Refit()
}

// Text returns the text as it was given, before translation.
func (t *Text) Text() string { return t.source }

// SetText changes the text.
func (t *Text) SetText(text string) {
	if text != t.source || t.format != nil {
		t.source, t.format = text, nil
		t.Refit()
	}
}

// SetFunc shows what format returns, untranslated, and asks again after a change of language or
// theme and on [Widget.Refit]. It is for a message with arguments, and for a player's name. It
// returns t.
func (t *Text) SetFunc(format func() string) *Text {
	must.Have("ui: Text.SetFunc", format != nil, "function")
	t.source, t.format = "", format
	t.Refit()
	return t
}

// SetStyle sets the style, whose font, size and colour are the theme's where it leaves them zero.
// It returns t.
func (t *Text) SetStyle(style label.Style) *Text {
	t.label.SetStyle(style) // which checks it
	t.style = style
	t.Refit()
	return t
}

// Label returns the label that shows the text, to read it or to type it out.
func (t *Text) Label() *label.Label { return t.label }

func (t *Text) measureText() geom.Size {
	_, usual := t.look.colorsOf(t.part)
	style, themed := t.style, t.look.textOn(t.part, Normal, usual)
	themed = textOver(style, themed)
	style = textOver(themed, style)
	style.Width = cmp.Or(t.given.W, style.Width)
	text := t.Translate(t.source)
	if t.format != nil {
		text = t.format()
	}
	switch {
	case !t.look.mirrors():
	case strings.ContainsFunc(text, isRightToLeft): // even if it begins with a Latin word
		style.Direction = cmp.Or(style.Direction, label.RightToLeft)
	case style.Align == label.Start:
		style.Align = label.Right
	}
	t.label.SetStyle(style)
	if !t.markup {
		t.label.SetText(text)
		return t.label.ContentSize()
	}
	options := t.look.Markup
	options.LinkColor = cmp.Or(options.LinkColor, t.look.Focus)
	t.label.SetMarkup(text, options)
	t.links = slices.AppendSeq(t.links[:0], t.label.Links())
	t.link = max(min(t.link, len(t.links)-1), 0)
	return t.label.ContentSize()
}

func isRightToLeft(r rune) bool {
	return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
}

// shownOf yields the rectangles of as much of a link as has been typed out.
func (t *Text) shownOf(link label.Link) iter.Seq[geom.Rect] {
	if t.revealed < t.label.Len() {
		stops := typeset.Boundaries(nil, t.label.Text())
		link.To = max(min(link.To, stops[min(t.revealed, len(stops)-1)]), link.From)
	}
	if link.To == link.From {
		return func(func(geom.Rect) bool) {}
	}
	return t.label.Bounds(link.From, link.To)
}

func (t *Text) followTyping(float64) {
	if len(t.links) > 0 && t.revealed != t.label.Revealed() {
		t.Repaint()
	}
}

func (t *Text) paintText() {
	side := [...]float64{label.Start: 0, label.Center: 0.5, label.End: 1, label.Left: 0, label.Right: 1}[t.style.Align]
	if t.look.mirrors() && t.style.Align <= label.End {
		side = 1 - side
	}
	t.look.place(&t.label.Node, t.size.Rect(), geom.V(side, 0.5))
	corner, thickness := t.label.BoundingBox().Min(), t.look.scaled(1)
	t.revealed = t.label.Revealed()
	for i, link := range t.links {
		for r := range t.shownOf(link) {
			r.X, r.Y = r.X+corner.X, r.Y+corner.Y
			if i == t.link && t.ShowsFocus() {
				t.ring(r, t.look.Radius/3, 2)
			}
			underline := t.look.snapRect(geom.R(r.X, r.Y, r.W, thickness))
			t.drawing.Rect(underline, shape.Style{Fill: cmp.Or(t.look.Markup.LinkColor, t.look.Focus)})
		}
	}
}

// linkAt returns the index of the link at a point of the widget, or -1.
func (t *Text) linkAt(p geom.Vec) int {
	p = p.Sub(t.label.BoundingBox().Min())
	for i, link := range t.links {
		for r := range t.shownOf(link) {
			if r.Contains(p) {
				return i
			}
		}
	}
	return -1
}

func (t *Text) press(e *node.PointerEvent) {
	under := t.linkAt(e.Local)
	if e.Phase == input.Down {
		t.link = max(under, 0)
	}
	t.SetPressed(goesOn(e) && under == t.link)
	if e.Phase == input.Up && under == t.link {
		t.follow()
	}
}

func (t *Text) stepLink(toward geom.Vec) bool {
	next := t.link + int(t.look.forward(toward).X)
	if next == t.link || next < 0 || next >= len(t.links) {
		return false
	}
	t.link = next
	t.Repaint()
	return true
}

func (t *Text) follow() {
	if t.link < len(t.links) {
		call(t.onLink, t.links[t.link].Name)
	}
}
