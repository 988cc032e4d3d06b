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
	circle  float64 // its radius, if it is one
}

// NewRoundedRect returns a rounded rectangle, anchored at its bottom left.
func NewRoundedRect(size geom.Size, radius float64, style Style) *Rounded {
	r := &Rounded{radius: radius, style: style}
	r.SetContentSize(size)
	r.OnResize(r.refresh)
	r.refresh()
	r.figures.owner = &r.Node
	node.SetDrawer(r, roundedDrawer{r})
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
	r.circle = 0
	if area.Empty() {
		return
	}
	if style.Stroke != nil {
		style.Width = min(style.Width, area.W/2, area.H/2)
		inset = style.Width / 2
	}
	r.path.setRoundedRect(area.Inset(inset), r.radius-inset)
	r.figures.add(&r.path, style)
	if area.W == area.H && r.radius >= area.W/2 && len(r.figures.list) == 1 {
		r.circle = area.W / 2
	}
}

type roundedDrawer struct{ rounded *Rounded }

func (d roundedDrawer) DrawnBounds() geom.Rect { return d.rounded.figures.DrawnBounds() }

func (d roundedDrawer) Draw(c *render.Canvas, at *render.Placement) {
	if r := d.rounded; r.circle == 0 || at.Tint.A <= 0 || !r.drawDiscs(c, at) {
		r.figures.Draw(c, at)
	}
}

// drawDiscs draws a small circle as one or two quads, in place of fifty triangles or more.
// It reports false if the circle is large or stretched, or has a stroke thinner than a pixel.
func (r *Rounded) drawDiscs(c *render.Canvas, at *render.Placement) bool {
	const largest = 64 // Past this many pixels, the corners of a quad cost the GPU more than they save.
	m, f := &at.Transform, &r.figures.list[0]
	scale := math.Sqrt(m.A*m.A + m.B*m.B)
	stretch := math.Abs(m.C*m.C+m.D*m.D-scale*scale) + math.Abs(m.A*m.C+m.B*m.D)
	radius, half := r.circle*scale, f.halfWidth*scale
	if !(radius >= 1.5 && radius <= largest && stretch < scale*scale/1024) || f.stroke.A > 0 && half < 0.5 {
		return false
	}
	disc := render.Disc{Center: m.Apply(geom.V(r.circle, r.circle)), Radius: radius - half, Blend: r.figures.blend}
	if r.style.Stroke == nil {
		disc.Radius = radius
	}
	disc.Color = f.fill.Mul(at.Tint)
	if f.fill.A > 0 && !render.DrawDisc(c, &disc) {
		return false
	}
	disc.Radius, disc.Hole, disc.Color = radius, radius-2*half, f.stroke.Mul(at.Tint)
	return f.stroke.A <= 0 || render.DrawDisc(c, &disc)
}
