package main

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/dev/bench"
)

const degreesPerRadian = 180 / math.Pi

func movingSprites() bench.Comparison {
	const n = 50_000
	return bench.Comparison{
		Contenders: []bench.Contender{
			bench.HandBatched(n),
			bench.Plain(n),
			bench.Engine("Gocos", func(scene *node.Scene) { addMoving(scene, n, squares(1)) }),
			bench.EngineWith("Gocos, nearest filter", cocos.App{Filter: render.FilterNearest}, func(scene *node.Scene) { addMoving(scene, n, squares(1)) }),
		},
		Report: bench.Table("50,000 sprites of one texture, moving and rotating"),
	}
}

// squares returns textures that are all the workload's white square.
func squares(count int) []*texture.Texture {
	textures := make([]*texture.Texture, count)
	for i := range textures {
		pixels := image.NewRGBA(image.Rect(0, 0, bench.Side, bench.Side))
		draw.Draw(pixels, pixels.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
		textures[i] = texture.FromImage(pixels)
	}
	return textures
}

// addSprites adds a sprite where each mover is, taking the textures in turn.
func addSprites(parent node.Noder, movers []bench.Mover, textures []*texture.Texture) []*sprite.Sprite {
	sprites := make([]*sprite.Sprite, len(movers))
	for i, m := range movers {
		s := sprite.New(textures[i%len(textures)])
		s.SetPosition(geom.V(m.X, bench.Height-m.Y))
		parent.AsNode().AddChild(s)
		sprites[i] = s
	}
	return sprites
}

func addMoving(scene *node.Scene, n int, textures []*texture.Texture) {
	movers := bench.NewMovers(n)
	sprites := addSprites(scene, movers, textures)
	scene.ScheduleUpdate(0, func(float64) {
		for i, s := range sprites {
			m := &movers[i]
			m.Step()
			s.SetPosition(geom.V(m.X, bench.Height-m.Y))
			s.SetRotation(m.Angle * degreesPerRadian)
		}
	})
}

func spritesUnderActions() bench.Comparison {
	const n, leg = 50_000, 2
	return bench.Comparison{
		Contenders: []bench.Contender{
			bench.HandBatched(n),
			bench.Engine("Gocos", func(scene *node.Scene) {
				movers := bench.NewMovers(n)
				for i, s := range addSprites(scene, movers, squares(1)) {
					m := movers[i]
					away := action.MoveBy(leg, geom.V(m.VX, -m.VY).Mul(leg))
					turn := action.RotateBy(2*leg, 2*leg*m.Spin*degreesPerRadian)
					s.RunAction(action.RepeatForever(action.Spawn(action.Sequence(away, action.Reverse(away)), turn)))
				}
			}),
		},
		Report: bench.Table("50,000 sprites, each moved and turned by an action of its own"),
	}
}

func stillSprites() bench.Comparison {
	const n = 100_000
	return bench.Comparison{
		Contenders: []bench.Contender{
			bench.HandBatched(n),
			bench.HandBatchedStill(n),
			bench.Engine("Gocos", func(scene *node.Scene) { addSprites(scene, bench.NewMovers(n), squares(1)) }),
		},
		Report: bench.Table("100,000 still sprites, on screen"),
	}
}

func largeWorld() bench.Comparison {
	const n, inView, sway = 1_000_000, 2000, 8
	world := func(name string, keep func(geom.Vec) bool) bench.Contender {
		return bench.Engine(name, func(scene *node.Scene) {
			spread, movers := math.Sqrt(n/inView), bench.NewMovers(n)
			for i := range movers {
				m := &movers[i]
				m.X, m.Y = (m.X-bench.Width/2)*spread, (m.Y-bench.Height/2)*spread
			}
			addSprites(scene, slices.DeleteFunc(movers, func(m bench.Mover) bool { return !keep(geom.V(m.X, m.Y)) }), squares(1))
			scene.ScheduleUpdate(0, func(float64) {
				scene.Camera().SetPosition(scene.VisibleRect().Center().Add(geom.V(sway, 0).Rotate(360 * scene.Clock().Now())))
			})
		})
	}
	near := geom.R(0, 0, bench.Width, bench.Height).Inset(-sway - bench.Side)
	return bench.Comparison{
		Contenders: []bench.Contender{
			world("only those in view", near.Contains),
			world("1,000,000", func(geom.Vec) bool { return true }),
		},
		Frames: 40,
		Report: bench.Table("Still sprites in a large world, 2,000 in view, camera moving"),
	}
}

func manyTextures() bench.Comparison {
	const n = 20_000
	return bench.Comparison{
		Contenders: []bench.Contender{
			bench.Engine("one texture", func(scene *node.Scene) { addMoving(scene, n, squares(1)) }),
			bench.Engine("200 textures", func(scene *node.Scene) { addMoving(scene, n, squares(200)) }),
		},
		Report: bench.Table("20,000 moving sprites of separate small images, interleaved"),
	}
}

func interpolation() bench.Comparison {
	const n = 20_000
	build := func(scene *node.Scene) { addMoving(scene, n, squares(1)) }
	return bench.Comparison{
		Contenders: []bench.Contender{bench.Engine("off", build), bench.EngineWith("on", cocos.App{Interpolate: true}, build)},
		Report:     bench.Table("Interpolation of 20,000 moving sprites"),
	}
}
