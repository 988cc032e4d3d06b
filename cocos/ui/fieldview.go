package ui

import (
	"math"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/typeset"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// fieldView is how a text field is shown.
type fieldView struct {
	window            *node.Node // clips the rest
	marks             *shape.Drawing
	text, placeholder *label.Label
	caret             *shape.Rect
	scroll            float64 // where the text begins in the window
	blinking          float64 // seconds since the caret moved
	selecting         bool
}

const (
	passwordDot = "•"
	caretWidth  = 2
)

func (f *TextField) initView() {
	v := &f.view
	v.window, v.marks, v.caret = node.New(), shape.NewDrawing(), shape.NewRect(geom.Size{}, nil)
	v.text, v.placeholder = label.New("", label.Style{}), label.New(f.options.Placeholder, label.Style{})
	for _, part := range []node.Noder{v.marks, v.placeholder, v.text, v.caret} {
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

func (f *TextField) measureField() geom.Size {
	f.view.text.SetStyle(f.look.text(f.look.Text))
	f.view.placeholder.SetStyle(f.look.text(f.look.quiet))
	f.view.caret.SetColor(f.look.Text)
	return geom.Size{W: 11 * f.look.FontSize, H: f.look.Height}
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

func (f *TextField) offsetAt(local geom.Vec) int {
	v := &f.view
	offset := v.text.OffsetAt(geom.V(local.X-v.window.Position().X-v.scroll, 0))
	if stops := f.editor.stops; f.options.Password {
		return stops[min(offset/len(passwordDot), len(stops)-1)]
	}
	return offset
}

// runsLeftward reports whether the text as a whole is read from the right.
func (f *TextField) runsLeftward() bool {
	text := f.view.text
	return text.Caret(0).X > text.Caret(len(text.Text())).X
}

func (f *TextField) paintField() {
	v, area := &f.view, f.size.Rect()
	state := f.State()
	if state == Pressed {
		state = Hovered
	}
	f.fill(area, f.look.Radius, f.look.surface[state])
	if f.editing || f.ShowsFocus() {
		f.ring(area.Inset(-1), f.look.Radius+1)
	}

	text, from, to, caret := f.shown()
	v.text.SetText(text)
	v.placeholder.SetVisible(text == "")
	pad, line := f.look.FontSize/2, v.text.ContentSize()
	room := geom.Size{W: max(area.W-2*pad, 0), H: area.H}
	v.window.SetPosition(geom.V(pad, 0))
	v.window.SetContentSize(room)

	// Spaces at the end take no room in a label, but the caret goes past them.
	end := v.text.Caret(len(text)).X
	left, right, at := min(end, 0), max(end, line.W)+caretWidth, v.text.Caret(caret).X
	clipped := right-left > room.W
	switch {
	case clipped && f.editing:
		v.scroll = clamp(clamp(v.scroll, -at, room.W-caretWidth-at), room.W-right, -left)
	case f.runsLeftward():
		v.scroll = room.W - right
	default:
		v.scroll = 0
	}
	// A clip costs a batch, so only text that overflows has one.
	node.SetClip(v.window, clipped)
	origin := geom.V(v.scroll, (room.H-line.H)/2)
	place(&v.text.Node, geom.R(origin.X, origin.Y, 0, 0), geom.Vec{})
	fit(v.placeholder, room.W)
	place(&v.placeholder.Node, room.Rect(), geom.V(0, 0.5))

	v.caret.SetVisible(f.editing)
	v.caret.SetContentSize(geom.Size{W: caretWidth, H: line.H})
	if place := origin.Add(geom.V(at, 0)); place != v.caret.Position() || !f.editing {
		v.caret.SetPosition(place)
		v.caret.SetOpacity(1)
		v.blinking = 0
	}
	v.marks.SetPosition(origin)
	f.paintMarks(from, to)
}

func (f *TextField) paintMarks(from, to int) {
	v := &f.view
	v.marks.Clear()
	if !f.editing {
		return
	}
	for r := range v.text.Bounds(from, to) {
		fill := f.look.highlight
		if f.composing != "" {
			r.H, fill = 1.5, f.look.Text
		}
		v.marks.Rect(r, shape.Style{Fill: fill})
	}
}
