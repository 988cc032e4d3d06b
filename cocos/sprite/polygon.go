package sprite

import (
	"iter"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// polygon draws the mesh of a sprite's frame.
type polygon struct{ sprite *Sprite }

func (p polygon) Draw(c *render.Canvas, at *render.Placement) {
	s := p.sprite
	size, natural := s.ContentSize(), s.frame.Size()
	fit := geom.Affine{A: size.W / natural.W, D: size.H / natural.H}
	if s.flipX {
		fit.A, fit.TX = -fit.A, size.W
	}
	if s.flipY {
		fit.D, fit.TY = -fit.D, size.H
	}
	placed := render.Placement{Transform: fit.Then(at.Transform), Tint: at.Tint}
	if c.Sees(natural.Rect().Union(s.frame.Quad().Dst.Rect()), &placed) {
		mesh := *s.frame.Mesh()
		mesh.Style = s.style
		c.Mesh(&mesh, &placed)
	}
}

func (p polygon) Images() iter.Seq[*render.Image] { return only(p.sprite.frame.Quad().Image) }

func only(img *render.Image) iter.Seq[*render.Image] {
	return func(yield func(*render.Image) bool) { yield(img) }
}
