package skeleton

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

var (
	boneColor   = render.Color{R: 1, G: 0.82, B: 0.3, A: 0.85}
	targetColor = render.Color{R: 1, G: 0.3, B: 0.4, A: 1}
	hitBoxColor = render.Color{R: 0.3, G: 1, B: 0.6, A: 1}
)

// ShowBones sets whether its bones, IK targets and hit boxes are drawn over it. The inspector draws
// them anyway while it shows shapes.
func (s *Skeleton) ShowBones(show bool) { s.showsBones = show }

// boneDrawer draws in pixels, so that bones stay thin at any zoom.
type boneDrawer struct{ *Skeleton }

func (s boneDrawer) Draw(c *render.Canvas, at *render.Placement) {
	const boneWidth, jointSize, targetSize, outlineWidth = 3, 5, 9, 1.5
	if s.model != s.data.model {
		return // The next tick takes up the reload.
	}
	s.solvePose()
	toPixels := s.facing().Then(at.Transform)
	for i, m := range s.world {
		from := toPixels.Apply(origin(&m))
		drawLine(c, from, toPixels.Apply(m.Apply(geom.V(s.model.bones[i].length, 0))), boneWidth, boneColor)
		drawDot(c, from, jointSize, white)
	}
	for _, constraint := range s.model.iks {
		drawDot(c, toPixels.Apply(origin(&s.world[constraint.target])), targetSize, targetColor)
	}
	s.visit(at.Transform, 1, func(v visit) {
		if v.attachment.frame != nil {
			return
		}
		corners := v.vertices()
		for i, from := range corners {
			drawLine(c, from, corners[(i+1)%len(corners)], outlineWidth, hitBoxColor)
		}
	})
}

func drawLine(c *render.Canvas, from, to geom.Vec, width float64, color render.Color) {
	along := to.Sub(from)
	if along == (geom.Vec{}) {
		return
	}
	aside := along.Unit().Mul(width / 2)
	place := geom.Affine{A: along.X, B: along.Y, C: -aside.Y, D: aside.X, TX: from.X, TY: from.Y}
	c.Quad(&render.Quad{Dst: render.Box{Y0: -1, X1: 1, Y1: 1}}, &render.Placement{Transform: place, Tint: color})
}

// drawDot draws a diamond.
func drawDot(c *render.Canvas, center geom.Vec, size float64, color render.Color) {
	half := geom.V(1, 1).Mul(size / 2 / math.Sqrt2)
	drawLine(c, center.Sub(half), center.Add(half), size, color)
}
