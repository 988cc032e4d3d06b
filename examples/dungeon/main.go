// Dungeon digs a tile map in code. Walk about it with the arrows.
package main

import (
	"image"
	"image/draw"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
)

const columns, rows, side = 40, 24, 16

const floor, wall tilemap.Tile = 1, 2

var app = cocos.App{Title: "Dungeon", DesignSize: geom.Size{W: columns * side, H: rows * side}, OnLaunch: launch}

func main() {
	if err := cocos.Run(app); err != nil {
		log.Fatal(err)
	}
}

// dig clears a third of the rock, by a random walk from the middle.
func dig(random *rand.Rand) []tilemap.Tile {
	tiles := slices.Repeat([]tilemap.Tile{wall}, columns*rows)
	at, inside := image.Pt(columns/2, rows/2), image.Rect(1, 1, columns-1, rows-1)
	for dug := 0; dug < len(tiles)/3; {
		if cell := &tiles[at.Y*columns+at.X]; *cell == wall {
			*cell = floor
			dug++
		}
		step := []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}[random.IntN(4)]
		if next := at.Add(step); next.In(inside) {
			at = next
		}
	}
	return tiles
}

func paintTiles() *texture.Texture {
	picture := image.NewRGBA(image.Rect(0, 0, 2*side, side))
	for i, fill := range []uint32{0xc9b27c, 0x3b3552} {
		tile := image.Rect(i*side, 0, (i+1)*side, side).Inset(i)
		draw.Draw(picture, tile, image.NewUniform(render.Hex(fill)), image.Point{}, draw.Src)
	}
	return texture.FromImage(picture)
}

func launch(d *cocos.Director) error {
	solid := tilemap.TileSpec{Shapes: []tilemap.ObjectSpec{{Size: geom.Size{W: side, H: side}}}}
	data, err := tilemap.Build(tilemap.Spec{
		Name: "dungeon", Columns: columns, Rows: rows, CellSize: image.Pt(side, side),
		Tilesets: []tilemap.TilesetSpec{{Texture: paintTiles(), Tiles: map[int]tilemap.TileSpec{1: solid}}},
		Layers:   []tilemap.LayerSpec{{Name: "rock", Tiles: dig(rand.New(rand.NewPCG(7, 7)))}},
	})
	if err != nil {
		return err
	}
	scene, level := node.NewScene(), tilemap.New(data)
	scene.AddChild(level)
	world := physics.NewWorld(scene, physics.Options{})
	world.AddStatic(level, level.TileLayer("rock").Shapes()...)

	hero := shape.NewCircle(6, shape.Style{Fill: render.Hex(0xd6304a)})
	node.AddAt(scene, hero, level.CellCenter(tilemap.Cell{X: columns / 2, Y: rows / 2}))
	body := world.AddDynamic(hero, collide.Circle(geom.V(6, 6), 6))
	key := input.FromKey
	walk := d.Input().Control("walk").BindVector(key(input.KeyArrowLeft), key(input.KeyArrowRight), key(input.KeyArrowDown), key(input.KeyArrowUp))
	hero.ScheduleUpdate(-1, func(float64) { body.SetVelocity(walk.Vector().Mul(120)) })
	d.RunWithScene(scene)
	return nil
}
