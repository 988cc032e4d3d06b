package sprite

import (
	"iter"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// polygon is a sprite as the drawer of its frame's mesh.
type polygon Sprite

func (p *polygon) Draw(c *render.Canvas, at *render.Placement) {
	size, natural := p.ContentSize(), p.frame.Size()
	fit := geom.Affine{A: size.W / natural.W, D: size.H / natural.H}
	if p.flipX {
		fit.A, fit.TX = -fit.A, size.W
	}
	if p.flipY {
		fit.D, fit.TY = -fit.D, size.H
	}
	placed := render.Placement{Transform: fit.Then(at.Transform), Tint: at.Tint}
	if c.Sees(natural.Rect().Union(p.frame.Quad().Dst.Rect()), &placed) {
		mesh := *p.frame.Mesh()
		mesh.Style = p.style
		c.Mesh(&mesh, &placed)
	}
}

func (p *polygon) Images() iter.Seq[*render.Image] { return only(p.frame.Quad().Image) }

func only(img *render.Image) iter.Seq[*render.Image] {
	return func(yield func(*render.Image) bool) { yield(img) }
}
