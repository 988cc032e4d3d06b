package shape

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Rounded is a node that fills its content size with a rounded rectangle, stroke included.
// Its colour tints it.
type Rounded struct {
	node.Node
	radius  float64
	style   Style
	path    Path
	figures figures
}

// NewRoundedRect returns a rounded rectangle, anchored at its bottom left.
func NewRoundedRect(size geom.Size, radius float64, style Style) *Rounded {
	r := &Rounded{radius: radius, style: style}
	r.SetContentSize(size)
	r.OnResize(r.refresh)
	r.refresh()
	r.figures.drawFor(&r.Node)
	return r
}

// NewCircle returns a circle, anchored in its middle. If its content size is made oblong,
// it is a capsule.
func NewCircle(radius float64, style Style) *Rounded {
	r := NewRoundedRect(geom.Size{W: 2 * radius, H: 2 * radius}, math.Inf(1), style)
	r.SetAnchor(geom.V(0.5, 0.5))
	return r
}

// CornerRadius returns the radius of the corners as it was set, which is infinite for a circle.
func (r *Rounded) CornerRadius() float64 { return r.radius }

// SetCornerRadius sets the radius of the corners. They get no rounder than the sides allow.
func (r *Rounded) SetCornerRadius(radius float64) {
	r.radius = radius
	r.refresh()
}

// Style returns the style.
func (r *Rounded) Style() Style { return r.style }

// SetStyle sets the fill and the stroke.
func (r *Rounded) SetStyle(style Style) {
	r.style = style
	r.refresh()
}

// SetBlend sets how the shape mixes with what lies under it.
func (r *Rounded) SetBlend(blend render.Blend) { r.figures.blend = blend }

func (r *Rounded) refresh() {
	r.style.check()
	r.figures.clear()
	area, style, inset := r.ContentSize().Rect(), r.style, 0.0
	if area.Empty() {
		return
	}
	if style.Stroke != nil {
		style.Width = min(style.Width, area.W/2, area.H/2)
		inset = style.Width / 2
	}
	r.path.setRoundedRect(area.Inset(inset), r.radius-inset)
	r.figures.add(&r.path, style)
}
