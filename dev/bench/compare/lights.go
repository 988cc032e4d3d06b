package main

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/dev/bench"
)

func lights() bench.Comparison {
	cave := func(name string, casters int, softness float64, normals bool) bench.Contender {
		return bench.Engine(name, func(scene *node.Scene) { addCave(scene, casters, softness, normals) })
	}
	return bench.Comparison{
		Contenders: []bench.Contender{
			bench.HandBatched(50_000),
			cave("2,000 casters", 2000, 0, false),
			cave("20,000 casters", 20_000, 0, false),
			cave("2,000, soft", 2000, 8, false),
			cave("2,000, soft, normal maps", 2000, 8, true),
		},
		Report: bench.Table("64 moving lights of radius 150, all in view, on a tile map with about 200 casters in view"),
	}
}

// addCave has a pillar, which is a caster of its own, in each square of three by three cells.
func addCave(scene *node.Scene, casters int, softness float64, normals bool) {
	const cell, spacing, lightCount = 16, 3, 64
	across := int(math.Ceil(math.Sqrt(float64(casters))))
	side, world := across*spacing, light.NewWorld()
	art := texture.FromImage(filled(cell, color.Gray{Y: 0xc0}))
	if normals {
		if err := light.SetNormalMap(art, texture.FromImage(filled(cell, color.RGBA{160, 100, 240, 255}))); err != nil {
			panic(err)
		}
	}
	floor := make([]tilemap.Tile, side*side)
	for i := range floor {
		floor[i] = 1
	}
	data, err := tilemap.Build(tilemap.Spec{
		Columns: side, Rows: side, CellSize: image.Pt(cell, cell),
		Tilesets: []tilemap.TilesetSpec{{Texture: art}}, Layers: []tilemap.LayerSpec{{Tiles: floor}},
	})
	if err != nil {
		panic(err)
	}
	scene.AddChild(world)
	world.AddChild(tilemap.New(data))
	pillars := node.AddAt(world, node.New(), geom.Vec{})
	for i := range casters {
		row, column := i/across, i%across
		random := rand.New(rand.NewPCG(uint64(row), uint64(column)))
		at := geom.V(float64(column*spacing+random.IntN(2)), float64(row*spacing+random.IntN(2))).Mul(cell)
		pillar := node.AddAt(pillars, sprite.New(art), at)
		pillar.SetColor(render.Hex(0x805030))
		world.AddCaster(pillar, collide.Box(pillar.ContentSize().Rect()))
	}

	world.AddChild(light.NewAmbient(render.Hex(0x101018)))
	movers, torches := bench.NewMovers(lightCount), make([]*light.Light, lightCount)
	for i := range torches {
		torches[i] = node.AddAt(world, light.NewPoint(render.Hex(0xffc080), 150), geom.Vec{})
		torches[i].SetSoftness(softness)
	}
	scene.ScheduleUpdate(0, func(float64) {
		for i, torch := range torches {
			movers[i].Step()
			torch.SetPosition(geom.V(movers[i].X, movers[i].Y))
		}
	})
}

func filled(side int, c color.Color) image.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		pixels.Set(i%side, i/side, c)
	}
	return pixels
}

func flashes() bench.Comparison {
	const n = 500
	with := func(name string, effectOf func() node.Effect) bench.Contender {
		return bench.Engine(name, func(scene *node.Scene) {
			addMoving(scene, n, squares(1))
			for child := range scene.Children() {
				if effectOf != nil {
					node.AddEffect(child, effectOf())
				}
			}
		})
	}
	shader, err := effect.Compile([]byte("//kage:unit pixels\npackage main\nfunc Shade(frame mat4, uv vec2, values vec4) vec4 { return frameAt(frame, uv) * step(uv.x, values.x) }"))
	if err != nil {
		panic(err)
	}
	wipe := effect.NewMaterial(shader)
	return bench.Comparison{
		Contenders: []bench.Contender{
			with("plain", nil),
			with("each flashing", func() node.Effect {
				flash := effect.Flash(render.Hex(0xff0000))
				flash.Set(effect.Amount, 0.5)
				return flash
			}),
			with("each with a material", func() node.Effect { return wipe.NewInstance(0.5) }),
		},
		Turns: 10, Frames: 20, Report: bench.Table("500 moving sprites"),
	}
}
