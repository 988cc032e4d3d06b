package main

import (
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/dev/bench"
)

func circles() bench.Comparison {
	const n, across = 2000, 16
	moving := func(name string, newShape func() node.Noder) bench.Contender {
		return bench.Engine(name, func(scene *node.Scene) {
			movers, shapes := bench.NewMovers(n), make([]*node.Node, n)
			for i := range shapes {
				shapes[i] = node.AddAt(scene, newShape(), geom.Vec{}).AsNode()
			}
			scene.ScheduleUpdate(0, func(float64) {
				for i, s := range shapes {
					movers[i].Step()
					s.SetPosition(geom.V(movers[i].X, movers[i].Y))
				}
			})
		})
	}
	return bench.Comparison{
		Contenders: []bench.Contender{
			moving("squares", func() node.Noder { return shape.NewRect(geom.Size{W: across, H: across}, color.White) }),
			moving("circles", func() node.Noder { return shape.NewCircle(across/2, shape.Style{Fill: color.White}) }),
			moving("with a stroke too", func() node.Noder {
				return shape.NewCircle(across/2, shape.Style{Fill: color.White, Stroke: color.Black, Width: 2})
			}),
		},
		Frames: 40, Report: bench.Table("2,000 moving shapes, 16 pixels across"),
	}
}

func largeWorldOfDrawers() bench.Comparison {
	const n, inView, sway, largest = 100_000, 2000, 8, 40
	world := func(name string, keep func(geom.Vec) bool) bench.Contender {
		return bench.Engine(name, func(scene *node.Scene) {
			spread, art, size := math.Sqrt(n/inView), squares(1)[0], geom.Size{W: 20, H: 12}
			kinds := [...]func() node.Noder{
				func() node.Noder { return label.New("Sign", label.Style{Size: 12}) },
				func() node.Noder { return shape.NewRoundedRect(size, 3, shape.Style{Fill: color.White}) },
				func() node.Noder {
					patch := sprite.NewNinePatch(art.Frame())
					patch.SetInsets(geom.EvenInsets(2))
					patch.SetContentSize(size)
					return patch
				},
			}
			for i, m := range bench.NewMovers(n) {
				if at := geom.V(m.X-bench.Width/2, m.Y-bench.Height/2).Mul(spread); keep(at) {
					node.AddAt(scene, kinds[i%len(kinds)](), at)
				}
			}
			scene.ScheduleUpdate(0, func(float64) {
				scene.Camera().SetPosition(scene.VisibleRect().Center().Add(geom.V(sway, 0).Rotate(360 * scene.Clock().Now())))
			})
		})
	}
	return bench.Comparison{
		Contenders: []bench.Contender{
			world("only those in view", geom.R(0, 0, bench.Width, bench.Height).Inset(-sway-largest).Contains),
			world("100,000", func(geom.Vec) bool { return true }),
		},
		Frames: 40, Report: bench.Table("Still labels, shapes and nine-patches in a large world, 2,000 in view, camera moving"),
	}
}
