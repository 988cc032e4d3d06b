package main

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// The tiles of the meadow, in rows of 8. A tree is two by two of them.
const (
	meadowSide, meadowColumns = 16, 8

	lawnTile, tuftTile, daisyTile, pathTile, pondTile, shoreTile, stoneTile, shadowTile = 0, 1, 2, 3, 4, 5, 6, 7
	treeTile, chestTile, slimeTile                                                      = 8, 10, 11
)

func meadowTiles() *image.RGBA {
	sheet, random := image.NewRGBA(image.Rect(0, 0, meadowColumns*meadowSide, 3*meadowSide)), rand.New(rand.NewPCG(3, 4))
	hex := render.Hex
	outline, grass, blade := hex(0x24304a), hex(0x74c25c), hex(0x5aa84f)
	// paint sets the pixels of a figure, from the corner of a tile, with no soft edge.
	paint := func(tile int, f figure, c color.NRGBA) {
		corner := image.Pt(tile%meadowColumns, tile/meadowColumns).Mul(meadowSide)
		for i := range 32 * 32 {
			if f(geom.V(float64(i%32)+0.5, float64(i/32)+0.5)) <= 0 {
				sheet.Set(corner.X+i%32, corner.Y+i/32, c)
			}
		}
	}
	whole := box(8, 8, 16, 16, 0)
	speckle := func(tile, count int, width float64, c color.NRGBA) {
		for range count {
			paint(tile, box(float64(2+random.IntN(12))+width/2, float64(1+random.IntN(14))+0.5, width, 1, 0).within(whole), c)
		}
	}
	// solid paints something round, lit from the top left.
	solid := func(tile int, f figure, dark, light color.NRGBA) {
		paint(tile, f.grown(1), outline)
		paint(tile, f, dark)
		paint(tile, f.within(func(p geom.Vec) float64 { return f(p.Add(geom.V(1.5, 2.5))) }), light)
	}

	for _, tile := range []int{lawnTile, tuftTile} {
		paint(tile, whole, grass)
		speckle(tile, 3, 1, hex(0x8ad26a))
	}
	for _, x := range []float64{4.5, 6.5, 8.5} {
		paint(tuftTile, stroke(x, 10, 6.5+(x-6.5)*1.6, 7, 1), blade)
	}
	for i, at := range []geom.Vec{{X: 4.5, Y: 5.5}, {X: 11.5, Y: 10.5}} {
		paint(daisyTile, disc(at.X, at.Y, 1.2), []color.NRGBA{hex(0xfff6e8), hex(0xf58fb0)}[i])
		paint(daisyTile, disc(at.X, at.Y, 0.4), hex(0xffc93d))
	}
	paint(pathTile, whole, hex(0xe3c78e))
	speckle(pathTile, 4, 2, hex(0xcfad72))
	paint(pondTile, whole, hex(0x4aa3dc))
	speckle(pondTile, 2, 4, hex(0x8fd4f2))
	for _, band := range []struct {
		depth float64
		color uint32
	}{{6, 0xd8f4fc}, {5, 0x8a5a3a}, {2, 0x5aa84f}} {
		paint(shoreTile, whole.within(func(p geom.Vec) float64 { return p.Y - band.depth - 0.7*math.Sin(p.X*math.Pi/4) }), hex(band.color))
	}
	solid(stoneTile, box(8, 10, 12, 9, 4), hex(0x7d86a3), hex(0xb2bad0))
	paint(shadowTile, func(p geom.Vec) float64 { return math.Hypot((p.X-8)/8, (p.Y-8)/4) - 1 }, outline)

	solid(treeTile, box(16, 26, 5, 9, 1), hex(0x6b4228), hex(0x96623a))
	solid(treeTile, disc(16, 9, 8).with(disc(9, 15, 7)).with(disc(23, 15, 7)).with(disc(16, 17, 7)), hex(0x2c7a4b), hex(0x45a058))
	for _, at := range []geom.Vec{{X: 13, Y: 6}, {X: 7, Y: 13}, {X: 19, Y: 12}} {
		paint(treeTile, box(at.X, at.Y, 4, 2, 0.8), hex(0x7ccb6b))
	}
	solid(chestTile, box(8, 10, 12, 9, 1.5), hex(0x8a5a30), hex(0xb07c45))
	paint(chestTile, box(8, 9.5, 12, 1, 0).with(box(8, 10.5, 2, 3, 0)), hex(0xffd166))
	solid(slimeTile, disc(8, 12, 6).within(box(8, 8, 16, 13, 0)), hex(0x9b59c8), hex(0xc58af0))
	paint(slimeTile, box(5.5, 11, 1, 2, 0).with(box(10.5, 11, 1, 2, 0)), outline)
	return sheet
}
