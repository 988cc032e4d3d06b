package shape

import (
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Rect is a node that fills its content size with its colour, or with a gradient.
type Rect struct {
	node.Node
	blend    render.Blend
	gradient *gradient
}

// NewRect returns a rectangle of one colour, anchored at its bottom left.
func NewRect(size geom.Size, fill color.Color) *Rect {
	r := new(Rect)
	r.SetContentSize(size)
	r.SetColor(fill)
	r.refresh()
	return r
}

// Gradient is an even change of colour across a rectangle.
type Gradient struct {
	_ grow.Room

	// From and To are the colours at the first and last corners. Nil is white.
	From, To color.Color
	// Direction points from the one to the other. Zero means downwards.
	Direction geom.Vec
}

// NewGradient returns a rectangle of a gradient, anchored at its bottom left.
func NewGradient(size geom.Size, g Gradient) *Rect {
	r := new(Rect)
	r.SetContentSize(size)
	r.SetGradient(g)
	return r
}

// SetGradient fills the rectangle with a gradient, which the node's colour then tints.
func (r *Rect) SetGradient(g Gradient) {
	if g.Direction == (geom.Vec{}) {
		g.Direction = geom.V(0, -1)
	}
	r.gradient = &gradient{rect: r, from: render.ColorOf(g.From), to: render.ColorOf(g.To), direction: g.Direction}
	r.refresh()
}

// SetBlend sets how the rectangle mixes with what lies under it.
func (r *Rect) SetBlend(blend render.Blend) {
	r.blend = blend
	r.refresh()
}

func (r *Rect) refresh() {
	if r.gradient != nil {
		node.SetDrawer(r, r.gradient)
		return
	}
	node.SetQuad(r, render.Quad{Dst: render.Box{X1: 1, Y1: 1}, Style: render.Style{Blend: r.blend}})
}

type gradient struct {
	rect      *Rect
	from, to  render.Color
	direction geom.Vec
}

func (g *gradient) Draw(c *render.Canvas, at *render.Placement) {
	area := g.rect.ContentSize().Rect()
	if area.Empty() || !c.Sees(area, at) {
		return
	}
	d := g.direction
	first := min(d.X*area.W, 0) + min(d.Y*area.H, 0)
	last := max(d.X*area.W, 0) + max(d.Y*area.H, 0)
	var corners [4]render.Vertex
	for i := range corners {
		p := area.At(float64(i%2), float64(i/2))
		corners[i] = render.Vertex{X: float32(p.X), Y: float32(p.Y), Color: g.from.Mix(g.to, (p.Dot(d)-first)/(last-first))}
	}
	c.Mesh(&render.Mesh{
		Style:    render.Style{Blend: g.rect.blend},
		Vertices: corners[:],
		Indices:  []uint32{0, 1, 2, 1, 3, 2},
	}, at)
}

func (g *gradient) DrawnBounds() geom.Rect { return g.rect.ContentSize().Rect() }
