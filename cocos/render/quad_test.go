package render_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

func TestRunsOfLikeQuadsDrawAsMeshesDo(t *testing.T) {
	for seed := range uint64(6) {
		draw := func(asMeshes bool) *image.RGBA {
			random, img := rand.New(rand.NewPCG(seed, 1)), render.NewImage(noise(300, 8))
			return paint(t, 96, 96, func(c *render.Canvas, at *render.Placement) {
				q, tint := render.Quad{Image: img, Src: render.Box{X1: 4, Y1: 4}, Dst: render.Box{X1: 4, Y1: 4}}, at.Tint
				for range 1500 {
					placed := render.Placement{Transform: geom.Translation(geom.V(float64(random.IntN(96)), float64(random.IntN(96)))).Then(at.Transform), Tint: tint}
					src, white := q.Src, render.ColorOf(nil)
					mesh := render.Mesh{Image: img, Src: src, Style: q.Style, Indices: []uint32{0, 1, 2, 1, 3, 2}, Vertices: []render.Vertex{
						{Y: 4, U: src.X0, V: src.Y0, Color: white}, {X: 4, Y: 4, U: src.X1, V: src.Y0, Color: white},
						{U: src.X0, V: src.Y1, Color: white}, {X: 4, U: src.X1, V: src.Y1, Color: white},
					}}
					quad := func() { c.Quad(&q, &placed) }
					if asMeshes {
						quad = func() { c.Mesh(&mesh, &placed) }
					}
					switch random.IntN(60) {
					case 0:
						q.Src.X0 = float32(random.IntN(2))
					case 1:
						q.Src.Y1 = float32(4 + random.IntN(2))
					case 2:
						tint.G = float32(random.IntN(2))
					case 3:
						q.Filter = [...]render.Filter{render.FilterLinear, render.FilterNearest}[random.IntN(2)]
					case 4:
						mesh.Vertices[1].Color.B = 0
						c.Mesh(&mesh, &placed)
					case 5:
						render.Recolor(c, render.Recoloring{Gray: 1}, quad)
					case 6:
						c.Stamps(&q, []render.Stamp{{Scale: 1, Tint: tint}}, &placed)
					case 7:
						render.DrawDisc(c, &render.Disc{Center: placed.Transform.Apply(geom.Vec{}), Radius: 3, Color: tint})
					case 8, 9, 10, 11:
						c.Flush()
					default:
						quad()
					}
				}
			})
		}
		got, want := draw(false), draw(true)
		for i, g := range got.Pix {
			if w := want.Pix[i]; max(g, w)-min(g, w) > 2 {
				t.Fatalf("seed %d: channel %d of the pixel (%d, %d) is %d, want %d", seed, i%4, i/4%96, i/4/96, g, w)
			}
		}
	}
}
