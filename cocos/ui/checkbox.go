package ui

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/shape"
)

// Checkbox is a box that is ticked or not, with a caption beside it.
type Checkbox struct {
	Widget
	caption *label.Label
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
	c.caption.SetAnchor(geom.V(0, 0.5))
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

func (c *Checkbox) side() float64 { return math.Round(1.3 * c.look.FontSize) }

func (c *Checkbox) measureBox() geom.Size {
	c.caption.SetStyle(c.look.text(c.look.Text))
	size := geom.Size{W: c.side(), H: max(math.Round(0.8*c.look.Height), c.caption.ContentSize().H)}
	if c.caption.Text() != "" {
		size.W = 1.4*size.W + c.caption.ContentSize().W
	}
	return size
}

func (c *Checkbox) paintBox() {
	side, radius, shade := c.side(), c.look.Radius*0.6, &c.look.surface
	box := geom.R(0, math.Round((c.size.H-side)/2), side, side)
	if c.round {
		radius = side
	}
	if c.checked {
		shade = &c.look.accent
	}
	c.fill(box, radius, shade[c.State()])
	switch {
	case !c.checked:
		c.drawing.RoundedRect(box.Inset(0.75), radius-0.75, shape.Style{Stroke: c.look.edge, Width: 1.5})
	case c.round:
		c.fill(box.Inset(0.3*side), side, c.look.OnAccent)
	default:
		tick := [...]geom.Vec{box.At(0.25, 0.5), box.At(0.43, 0.31), box.At(0.76, 0.69)}
		c.drawing.Polyline(tick[:], shape.Style{Stroke: c.look.OnAccent, Width: side / 9, Round: true})
	}
	if c.ShowsFocus() {
		c.ring(box.Inset(-3), radius+3)
	}
	c.caption.SetPosition(geom.V(1.4*side, box.Center().Y))
	fit(c.caption, c.size.W-1.4*side+0.01)
}
