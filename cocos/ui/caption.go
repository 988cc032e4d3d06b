package ui

import (
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
)

// caption is the text on a part of a widget.
type caption struct {
	*label.Label
	widget *Widget
	source string        // before translation
	format func() string // in place of the source, or nil
	align  label.Align

	// These are what it was last styled by, which saves laying it out for each repaint.
	look   *look
	styled *Look
	color  color.Color
}

func (w *Widget) addCaption(text string) *caption {
	c := &caption{Label: label.New("", label.Style{}), widget: w, source: text}
	c.SetInternal(true)
	w.drawing.AddChild(c.Label)
	return c
}

// style makes the caption show its text as a part has it in a state, and returns its size.
func (c *caption) style(part Part, state State, usual color.Color) geom.Size {
	l := c.widget.look
	if styled := l.of(part, state); l != c.look || styled != c.styled || usual != c.color {
		c.look, c.styled, c.color = l, styled, usual
		style := l.textOn(part, state, usual)
		style.Align = c.align
		c.SetStyle(style)
	}
	if c.format == nil {
		c.SetText(l.translate(c.source))
	}
	return c.ContentSize()
}

// reformat asks the caption's function for its text again, if it has one.
func (c *caption) reformat() {
	if c.format != nil {
		c.SetText(c.format())
	}
}

// setSource changes the text, and reports whether it was another.
func (c *caption) setSource(text string) (changed bool) {
	changed = text != c.source || c.format != nil
	c.source, c.format = text, nil
	return changed
}

// putAt moves the caption's anchor to a point, and scales it down to a width.
func (c *caption) putAt(p geom.Vec, width float64) {
	c.SetPosition(p)
	fit(c.Label, width)
	c.widget.look.snap(&c.Node)
}

// putAtStart puts the caption halfway up an area, at the side where reading starts.
func (c *caption) putAtStart(area geom.Rect) {
	side := 0.0
	if c.widget.look.mirrors() {
		side = 1
	}
	c.SetAnchor(geom.V(side, 0.5))
	c.putAt(area.At(side, 0.5), area.W+0.01)
}

// widest returns the size of the largest of some options, so that choosing one moves nothing.
func (c *caption) widest(options []string, part Part) (largest geom.Size) {
	for _, c.source = range options {
		size := c.style(part, Normal, c.widget.look.Text)
		largest = geom.Size{W: max(largest.W, size.W), H: max(largest.H, size.H)}
	}
	return largest
}

// fit scales a label down to a width.
func fit(text *label.Label, width float64) {
	text.SetScale(1)
	if text.ContentSize().W > max(width, 0) {
		text.SetScale(max(width, 0) / text.ContentSize().W)
	}
}
