package main

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/bench"
)

const degreesPerRadian = 180 / math.Pi

func movingSprites() bench.Comparison {
	const n = 50_000
	return bench.Comparison{
		Contenders: []bench.Contender{
			bench.HandBatched(n),
			bench.Plain(n),
			bench.Engine("Gocos", func(scene *node.Scene) { addMoving(scene, n, squares(1)) }),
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
		s.SetFilter(render.FilterNearest) // as the baselines draw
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
