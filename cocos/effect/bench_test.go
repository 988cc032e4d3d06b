package effect_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
)

// BenchmarkFrame paints 2,000 moving nodes with no GPU. Each case is a ratio to "plain".
func BenchmarkFrame(b *testing.B) {
	square := func() node.Noder { return shape.NewRect(geom.Size{W: 16, H: 16}, red) }
	circle := func() node.Noder { return shape.NewCircle(8, shape.Style{Fill: red}) }
	for _, c := range []struct {
		name  string
		child func() node.Noder
		setUp func(root *node.Node)
	}{
		{"plain", square, func(*node.Node) {}},
		{"clipped", square, func(root *node.Node) { node.SetClip(root, true) }},
		{"filtered", square, func(root *node.Node) { node.AddEffect(root, effect.Gray()) }},
		{"sorted-by-y", square, func(root *node.Node) { node.SetSortByY(root, true) }},
		{"idle-flashes", square, func(root *node.Node) {
			for child := range root.Children() {
				node.AddEffect(child, effect.Flash(white))
			}
		}},
		{"circles", circle, func(*node.Node) {}},
	} {
		b.Run(c.name, func(b *testing.B) {
			random, screen, root := rand.New(rand.NewPCG(1, 2)), geom.R(0, 0, 1280, 720), node.New()
			root.SetContentSize(screen.Size())
			nodes := make([]*node.Node, 2000)
			for i := range nodes {
				nodes[i] = c.child().AsNode()
				nodes[i].SetPosition(screen.At(random.Float64(), random.Float64()))
				root.AddChild(nodes[i])
			}
			c.setUp(root)
			var canvas render.Canvas
			var painter node.Painter
			canvas.SetTarget(render.Target{Clip: image.Rect(0, 0, 1280, 720)})
			at := render.Placement{Transform: geom.Identity(), Tint: render.ColorOf(nil)}
			painter.Paint(&canvas, root, at)
			b.ReportAllocs()
			for step := 2.0; b.Loop(); step = -step {
				for i, n := range nodes {
					n.SetPosition(n.Position().Add(geom.V(0, step*float64(i%3-1))))
				}
				painter.Paint(&canvas, root, at)
				canvas.Flush()
			}
		})
	}
}
