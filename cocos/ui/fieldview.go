package ui

import (
	"math"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/typeset"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
)

// fieldView is how a text field is shown.
type fieldView struct {
	window            *node.Node // clips the rest
	marks, caret      *art
	text, placeholder *label.Label
	styled            *Look
	// scroll is where one line begins in the window, and how far several are scrolled.
	scroll     geom.Vec
	scrolledTo version
	// column is the x that Up and Down keep to, while the editor stays at columnAt.
	column   float64
	columnAt version
	blinking float64 // seconds since the caret moved

	selecting, byWord bool
}

const passwordDot = "•"

func (f *TextField) initView() {
	v := &f.view
	v.window, v.marks, v.caret = node.New(), newArt(), newArt()
	v.text, v.placeholder = label.New("", label.Style{}), label.New("", label.Style{})
	for _, part := range []node.Noder{v.marks.Drawing, v.placeholder, v.text, v.caret.Drawing} {
		part.AsNode().SetInternal(true)
		v.window.AddChild(part)
	}
	v.window.SetInternal(true)
	f.drawing.AddChild(v.window)
	f.everyTick(func(dt float64) {
		v.blinking += dt
		v.caret.SetOpacity(1)
		if math.Mod(v.blinking, 1) > 0.6 {
			v.caret.SetOpacity(0)
		}
	})
}

func (f *TextField) padding() geom.Insets {
	usual := sideInsets(f.look.FontSize/2, 0)
	if f.editor.multiline {
		usual = geom.EvenInsets(f.look.FontSize / 2)
	}
	return f.look.paddingOf(PartField, Normal, usual)
}

func (f *TextField) measureField() geom.Size {
	v, style := &f.view, f.look.textOn(PartField, Normal, f.look.Text)
	style.Color = faint(render.ColorOf(style.Color), 0.5)
	v.placeholder.SetStyle(style)
	v.placeholder.SetText(f.Translate(f.options.Placeholder))
	v.styled = nil
	size := geom.Size{W: 11 * f.look.FontSize, H: f.look.Height}
	if f.editor.multiline {
		size.H = padded(geom.Size{H: float64(f.options.Lines) * v.placeholder.Caret(0).H}, f.padding()).H
	}
	return size
}

// shown returns the text to show, and where in it the selection or composition and the
// caret are.
func (f *TextField) shown() (text string, from, to, caret int) {
	ed := &f.editor
	text, caret = ed.text, ed.caret
	from, to = ed.selection()
	if f.composing != "" {
		text, to, caret = text[:from]+f.composing+text[to:], from+len(f.composing), from+f.composingCaret
	}
	if !f.options.Password {
		return text, from, to, caret
	}
	whole := editor{stops: typeset.Boundaries(nil, text)}
	dots := func(offset int) int { return whole.stopAt(offset) * len(passwordDot) }
	return strings.Repeat(passwordDot, len(whole.stops)-1), dots(from), dots(to), dots(caret)
}

func (f *TextField) inLabel(local geom.Vec) geom.Vec {
	return local.Sub(f.view.window.Position()).Sub(f.view.marks.Position())
}

func (f *TextField) offsetAt(local geom.Vec) int { return f.offsetInLabel(f.inLabel(local)) }

func (f *TextField) offsetInLabel(p geom.Vec) int {
	offset := f.view.text.OffsetAt(p)
	if stops := f.editor.stops; f.options.Password {
		return stops[min(offset/len(passwordDot), len(stops)-1)]
	}
	return offset
}

// characterAt returns the offset of the character under a point, which lies on one side or the
// other of the nearest caret.
func (f *TextField) characterAt(local geom.Vec, caret int) int {
	before := f.editor.stops[max(f.editor.stopAt(caret)-1, 0)]
	for r := range f.view.text.Bounds(before, caret) {
		if x := f.inLabel(local).X; r.X <= x && x < r.X+r.W {
			return before
		}
	}
	return caret
}

// runsLeftward reports whether the text as a whole is read from the right.
func (f *TextField) runsLeftward() bool {
	text := f.view.text
	switch {
	case text.Text() == "":
		return f.look.mirrors()
	case f.editor.multiline:
		y := f.caretRect().Center().Y
		return text.OffsetAt(geom.V(-farAway, y)) > text.OffsetAt(geom.V(farAway, y))
	}
	return text.Caret(0).X > text.Caret(len(text.Text())).X
}

func (f *TextField) paintField() {
	v, area, state := &f.view, f.size.Rect(), f.State()
	if state == Pressed {
		state = Hovered
	}
	f.drawing.plate(PartField, state, area, f.look.Radius, f.look.surface[state])
	if f.editing || f.ShowsFocus() {
		f.ring(area, f.look.Radius, 1)
	}

	window := inset(area, f.padding())
	room := geom.Size{W: max(window.W, 0), H: max(window.H, 0)}
	v.window.SetPosition(window.Min())
	v.window.SetContentSize(room)
	f.styleText(state, room.W)
	text, from, to, offset := f.shown()
	v.text.SetText(text)

	caret, scroll, level := v.text.Caret(offset), f.scrollLine, 0.5
	if f.editor.multiline {
		scroll, level = f.scrollLines, 1
	}
	origin, clipped := scroll(room, caret)
	origin = f.look.snapRect(geom.R(origin.X, origin.Y, 0, 0)).Min()
	// A clip costs a batch, so only text that overflows has one.
	node.SetClip(v.window, clipped)
	f.look.place(&v.text.Node, geom.R(origin.X, origin.Y, 0, 0), geom.Vec{})
	v.placeholder.SetVisible(text == "")
	fit(v.placeholder, room.W)
	f.look.place(&v.placeholder.Node, room.Rect(), geom.V(0.5+f.look.forward(leftward).X/2, level))
	v.marks.SetPosition(origin)
	f.paintMarks(from, to)
	f.paintCaret(origin.Add(caret.Min()), caret.H)
}

func (f *TextField) caretWidth() float64 {
	return f.look.sizeOf(PartCaret, geom.Size{W: f.look.scaled(2)}).W
}

// styleText lays the text out again only if its look or the room for it has changed.
func (f *TextField) styleText(state State, room float64) {
	v, style := &f.view, f.look.textOn(PartField, state, f.look.Text)
	if f.editor.multiline {
		style.Width = max(room-f.caretWidth(), 1)
	}
	if styled := f.look.of(PartField, state); styled != v.styled || style.Width != v.text.Style().Width {
		v.styled = styled
		v.text.SetStyle(style)
	}
}

// scrollLine returns the corner of a text of one line in its window.
func (f *TextField) scrollLine(room geom.Size, caret geom.Rect) (origin geom.Vec, clipped bool) {
	v := &f.view
	// Spaces at the end take no room in a label, but the caret goes past them.
	line, end := v.text.ContentSize(), v.text.Caret(len(v.text.Text())).X
	left, right := min(end, 0), max(end, line.W)+f.caretWidth()
	clipped = right-left > room.W
	switch {
	case clipped && f.editing:
		v.scroll.X = clamp(clamp(v.scroll.X, -caret.X, room.W-f.caretWidth()-caret.X), room.W-right, -left)
	case f.runsLeftward() || f.look.mirrors() && !clipped:
		v.scroll.X = room.W - right
	default:
		v.scroll.X = 0
	}
	return geom.V(v.scroll.X, (room.H-line.H)/2), clipped
}

func (f *TextField) paintCaret(at geom.Vec, height float64) {
	v := &f.view
	v.caret.SetVisible(f.editing)
	v.caret.begin(f.look)
	v.caret.SetContentSize(geom.Size{W: f.caretWidth(), H: height})
	if r := v.caret.ContentSize().Rect(); !v.caret.part(PartCaret, Normal, r) {
		v.caret.shapes().Rect(r, shape.Style{Fill: v.text.Style().Color})
	}
	if at != v.caret.Position() || !f.editing {
		v.caret.SetPosition(at)
		v.caret.SetOpacity(1)
		v.blinking = 0
	}
}

func (f *TextField) paintMarks(from, to int) {
	v := &f.view
	v.marks.begin(f.look)
	if !f.editing {
		return
	}
	for r := range v.text.Bounds(from, to) {
		if f.composing != "" {
			r.H = f.look.scaled(1.5)
			v.marks.shapes().Rect(r, shape.Style{Fill: v.text.Style().Color})
		} else if !v.marks.part(PartSelection, Normal, r) {
			v.marks.shapes().Rect(r, shape.Style{Fill: f.look.highlight})
		}
	}
}
