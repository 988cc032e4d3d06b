package effect

import (
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Group returns an effect that draws a subtree as one picture. The node's opacity then fades the
// whole, with no overlaps showing through, and blend mixes the whole with what lies under it.
func Group(blend render.Blend) node.Effect { return group(blend) }

type group render.Blend

func (g group) Apply(s node.Subtree) {
	pass := render.Pass{At: render.Placement{Tint: render.Color{R: 1, G: 1, B: 1, A: s.At.Tint.A}}, Blend: render.Blend(g)}
	s.At.Tint.A = 1
	layer := s.Canvas.Layer(s.Draw)
	s.Canvas.DrawLayer(layer, &pass)
	s.Canvas.Release(layer)
}
