package ui

import (
	"cmp"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/shape"
)

// Checkbox is a box that is ticked or not, with a caption beside it.
type Checkbox struct {
	Widget
	caption *caption
	checked bool
	round   bool
}

// NewCheckbox returns a checkbox that is not ticked.
func NewCheckbox(text string, onChange func(checked bool)) *Checkbox {
	c := new(Checkbox)
	c.initBox(text, func() {
		c.SetChecked(!c.checked)
		call(onChange, c.checked)
	})
	return c
}

func (c *Checkbox) initBox(text string, activate func()) {
	c.Init(Behavior{Measure: c.measureBox, Paint: c.paintBox, Focusable: always, Activate: activate, OwnFocusRing: true})
	c.caption = c.addCaption(text)
	c.ActivateOnClick()
	c.Refit()
}

// Checked reports whether the box is ticked.
func (c *Checkbox) Checked() bool { return c.checked }

// SetChecked ticks or clears the box.
func (c *Checkbox) SetChecked(checked bool) {
	c.checked = checked
	c.Repaint()
}

// Text returns the caption as it was given, before translation.
func (c *Checkbox) Text() string { return c.caption.source }

// SetText changes the caption.
func (c *Checkbox) SetText(text string) {
	if c.caption.setSource(text) {
		c.Refit()
	}
}

// SetFunc gives the checkbox a caption with arguments, as [Text.SetFunc] does a text. It returns c.
func (c *Checkbox) SetFunc(format func() string) *Checkbox {
	must.Have("ui: Checkbox.SetFunc", format != nil, "function")
	c.caption.source, c.caption.format = "", format
	c.Refit()
	return c
}

// parts returns the box as it is now, and the mark that goes in it.
func (c *Checkbox) parts() (box, mark Part) {
	off, on, mark := PartCheckbox, PartCheckboxOn, PartTick
	if c.round {
		off, on, mark = PartRadio, PartRadioOn, PartDot
	}
	return c.look.onOrOff(c.checked, on, off), mark
}

func (c *Checkbox) boxSize() geom.Size {
	part, _ := c.parts()
	side := math.Round(1.3 * c.look.FontSize)
	return c.look.sizeOf(part, geom.Size{W: side, H: side})
}

// indent returns where the caption starts: after the box, and its padding on that side.
func (c *Checkbox) indent() float64 {
	part, _ := c.parts()
	width := c.boxSize().W
	return width + cmp.Or(c.look.of(part, Normal).Padding.Right, 0.4*width)
}

func (c *Checkbox) measureBox() geom.Size {
	part, _ := c.parts()
	c.caption.reformat()
	box, text := c.boxSize(), c.caption.style(part, Normal, c.look.Text)
	size := geom.Size{W: box.W, H: max(math.Round(0.8*c.look.Height), text.H, box.H)}
	if c.caption.Text() != "" {
		size.W = c.indent() + text.W
	}
	return size
}

func (c *Checkbox) paintBox() {
	part, mark := c.parts()
	size, radius := c.boxSize(), c.look.Radius*0.6
	box := c.mirrored(geom.R(0, math.Round((c.size.H-size.H)/2), size.W, size.H))
	if c.round {
		radius = size.W
	}
	if !c.DrawPart(part, box) {
		c.paintUsualBox(box, radius)
	}
	if c.checked && !c.DrawPart(mark, around(box.Center(), c.look.sizeOf(mark, box.Inset(box.W/4).Size()))) {
		c.paintUsualMark(box)
	}
	if c.ShowsFocus() {
		c.ring(box, radius, 3)
	}
	c.caption.style(part, c.State(), c.look.Text)
	c.caption.putAtStart(c.mirrored(geom.R(c.indent(), box.Y, c.size.W-c.indent(), box.H)))
}

func (c *Checkbox) paintUsualBox(box geom.Rect, radius float64) {
	if c.checked {
		c.drawing.fill(box, radius, c.AccentShade())
		return
	}
	c.drawing.fill(box, radius, c.SurfaceShade())
	c.drawing.shapes().RoundedRect(box.Inset(0.75), radius-0.75, shape.Style{Stroke: c.look.edge, Width: 1.5})
}

func (c *Checkbox) paintUsualMark(box geom.Rect) {
	if c.round {
		c.drawing.fill(box.Inset(0.3*box.W), box.W, c.look.OnAccent)
		return
	}
	tick := [...]geom.Vec{box.At(0.25, 0.5), box.At(0.43, 0.31), box.At(0.76, 0.69)}
	c.drawing.shapes().Polyline(tick[:], shape.Style{Stroke: c.look.OnAccent, Width: box.W / 9, Round: true})
}
