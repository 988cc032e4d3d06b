package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/dev/bench"
)

const arenaCell = 16

// arenaMap is a floor of the screen's size, with a wall round it and rows of pillars.
func arenaMap() *tilemap.Data {
	const columns, rows, floorTile, wallTile = bench.Width / arenaCell, bench.Height/arenaCell + 1, 1, 2
	floor, walls := make([]tilemap.Tile, columns*rows), make([]tilemap.Tile, columns*rows)
	for i := range floor {
		floor[i] = floorTile
		x, y := i%columns, i/columns
		inRing := image.Pt(x, y).In(image.Rect(columns/2-6, rows/2-6, columns/2+6, rows/2+6))
		if x == 0 || y == 0 || x == columns-1 || y == rows-1 || (x%7 >= 3 && x%7 <= 4 && y%6 == 4 && !inRing) {
			walls[i] = wallTile
		}
	}
	data, err := tilemap.Build(tilemap.Spec{
		Columns: columns, Rows: rows, CellSize: image.Pt(arenaCell, arenaCell),
		Tilesets: []tilemap.TilesetSpec{
			{Texture: texture.FromImage(filled(arenaCell, color.RGBA{0x70, 0x68, 0x60, 0xff}))},
			{Texture: texture.FromImage(filled(arenaCell, color.RGBA{0xb0, 0x60, 0x40, 0xff}))},
		},
		Layers: []tilemap.LayerSpec{{Name: "floor", Tiles: floor}, {Name: "walls", Tiles: walls}},
	})
	if err != nil {
		panic(err)
	}
	return data
}

// creatureSheet has a walk of four steps in each of three directions.
func creatureSheet(skin color.Color) *texture.Sheet {
	const side, steps = bench.Side, 4
	names := []string{"walk_down", "walk_up", "walk_right"}
	frameAt := func(step, row int) image.Rectangle {
		return image.Rect(0, 0, side, side).Add(image.Pt(step*side, row*side))
	}
	picture := image.NewRGBA(image.Rect(0, 0, steps*side, len(names)*side))
	for i := range steps * len(names) {
		step, row := i%steps, i/steps
		paint := func(r image.Rectangle, c color.Color) {
			draw.Draw(picture, r.Add(frameAt(step, row).Min), image.NewUniform(c), image.Point{}, draw.Src)
		}
		paint(image.Rect(0, 0, side, side-1), color.Black)
		paint(image.Rect(1, 1, side-1, side-2), skin)
		paint(image.Rect(1+step, side-2, 3+step, side), skin)
		paint([]image.Rectangle{image.Rect(2, 3, 6, 4), {}, image.Rect(5, 2, 7, 3)}[row], color.White)
	}
	sheet, art := texture.NewSheet("creature"), texture.FromImage(picture)
	for row, name := range names {
		frames := make([]*texture.Frame, steps)
		for step := range frames {
			frames[step] = art.SubFrame(frameAt(step, row))
			sheet.Add(fmt.Sprint(name, step), frames[step])
		}
		sheet.AddAnimation(name, texture.NewAnimation(0.12, frames...))
	}
	return sheet
}
