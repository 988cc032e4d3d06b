package main

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/dev/bench"
)

const walkers = 5000

// statesAmongTiles has sprites that walk, turn and attack, all in view, among the tiles of a forest.
// Everything has its default filter.
func statesAmongTiles() bench.Comparison {
	plain := func(scene *node.Scene) {
		art, movers, sprites := squares(1)[0], bench.NewMovers(walkers), make([]*sprite.Sprite, walkers)
		for i := range sprites {
			sprites[i] = node.AddAt(scene, sprite.New(art), geom.Vec{})
		}
		scene.ScheduleUpdate(0, func(float64) {
			for i, s := range sprites {
				movers[i].Step()
				s.SetPosition(geom.V(movers[i].X, bench.Height-movers[i].Y))
			}
		})
	}
	return bench.Comparison{
		Contenders: []bench.Contender{
			bench.Engine("plain sprites that move", plain),
			bench.Engine("that move and turn", func(scene *node.Scene) { addMoving(scene, walkers, squares(1)) }),
			bench.Engine("states among tiles", addWalkers),
		},
		Turns: 20, Frames: 20, Report: bench.Table("5,000 sprites that play states among the y-sorted tiles of a 500×500 map"),
	}
}

func addWalkers(scene *node.Scene) {
	trees, sheet, movers, sprites := forest(), walkerSheet(), bench.NewMovers(walkers), make([]*sprite.Animated, walkers)
	scene.AddChild(trees.Map())
	node.SetSortByY(trees, true)
	for i := range sprites {
		sprites[i] = node.AddAt(trees, sprite.NewAnimated(sheet), geom.Vec{})
	}
	turn := 0
	scene.ScheduleUpdate(0, func(float64) {
		for i, s := range sprites {
			m := &movers[i]
			m.Step()
			s.SetPosition(geom.V(m.X, bench.Height-m.Y))
			s.Face(geom.V(m.VX, -m.VY))
			s.Play("walk")
		}
		for range 20 {
			turn = (turn + 1) % walkers
			sprites[turn].PlayOnce("attack")
		}
	})
}

// forest has a tile in a third of its cells.
func forest() *tilemap.TileLayer {
	const side = 500
	tiles := make([]tilemap.Tile, side*side)
	for i := 0; i < len(tiles); i += 3 {
		tiles[i] = tilemap.Tile(1 + i%64)
	}
	picture := image.NewRGBA(image.Rect(0, 0, 128, 128))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{G: 0x80, A: 0xff}), image.Point{}, draw.Src)
	data, err := tilemap.Build(tilemap.Spec{
		Columns: side, Rows: side, CellSize: image.Pt(16, 16),
		Tilesets: []tilemap.TilesetSpec{{Texture: texture.FromImage(picture)}}, Layers: []tilemap.LayerSpec{{Name: "trees", Tiles: tiles}},
	})
	if err != nil {
		panic(err)
	}
	return tilemap.New(data).TileLayer("trees")
}

func walkerSheet() *texture.Sheet {
	sheet, art := texture.NewSheet("walker"), squares(1)[0]
	for _, name := range []string{"walk_down", "walk_up", "walk_right", "attack_down", "attack_up", "attack_right"} {
		var frames []*texture.Frame
		for range 4 {
			frames = append(frames, art.SubFrame(image.Rect(0, 0, bench.Side, bench.Side)))
			sheet.Add(name, frames[len(frames)-1])
		}
		sheet.AddAnimation(name, texture.NewAnimation(0.1, frames...))
	}
	return sheet
}
