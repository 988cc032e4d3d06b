package main

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

var (
	tileSoil  = color.NRGBA{0x8a, 0x5c, 0x3d, 0xff}
	tileGrass = color.NRGBA{0x6c, 0xc2, 0x4f, 0xff}
	tileLeaf  = color.NRGBA{0x2f, 0x8a, 0x4c, 0xff}
	tileWater = color.NRGBA{0x2f, 0x8f, 0xdc, 0xff}
	tileGold  = color.NRGBA{0xff, 0xc8, 0x3d, 0xff}
)

// tileSheet paints tiles side by side, in rows.
func tileSheet(width, height, columns, count int, paint func(p painting, index int)) *image.RGBA {
	sheet := image.NewRGBA(image.Rect(0, 0, columns*width, count/columns*height))
	for i := range count {
		p := newPainting(float64(width), float64(height), 1)
		paint(p, i)
		draw.Draw(sheet, p.Rect.Add(image.Pt(i%columns*width, i/columns*height)), p, image.Point{}, draw.Src)
	}
	return sheet
}

// under is what lies below a curve.
func under(height func(x float64) float64) figure {
	return func(p geom.Vec) float64 { return height(p.X) - p.Y }
}

func platformTiles() *image.RGBA {
	return tileSheet(32, 32, 8, 16, func(p painting, i int) {
		switch {
		case i < 3:
			paintGround(p, [...]func(float64) float64{
				func(float64) float64 { return 0 }, func(float64) float64 { return -32 }, func(x float64) float64 { return 32 - x },
			}[i])
		case i == 3:
			p.fill(box(16, 5, 32, 10, 2), mix(tileSoil, ink, 0.25))
			p.fill(box(16, 4, 30, 6, 2), mix(tileSoil, tileGold, 0.45))
			p.fill(disc(5, 4, 1).with(disc(27, 4, 1)), tileSoil)
		case i == 4:
			p.fill(everywhere, color.NRGBA{0x7d, 0x38, 0x30, 0xff})
			for _, at := range []geom.Vec{{X: 8, Y: 5.5}, {X: 24, Y: 5.5}, {X: 0, Y: 16}, {X: 16, Y: 16}, {X: 32, Y: 16}, {X: 8, Y: 26.5}, {X: 24, Y: 26.5}} {
				p.fill(box(at.X, at.Y, 14, 9, 1.5), mix(color.NRGBA{0xd0, 0x66, 0x4c, 0xff}, tileGold, at.X*at.Y/4000))
			}
		case i == 5:
			p.fill(stroke(16, 32, 16, 18, 2).with(stroke(16, 28, 21, 24, 3)), tileLeaf)
			p.fill(petals(16, 15, 6, 5, 0.25), color.NRGBA{0xff, 0x8f, 0xb1, 0xff})
			p.fill(disc(16, 15, 2.5), tileGold)
		case i == 6:
			p.shade(disc(8, 27, 7.5).with(disc(16, 21, 10)).with(disc(24, 27, 7.5)), func(at geom.Vec) color.NRGBA { return mix(tileGrass, tileLeaf, at.Y/20-0.3) })
		case i == 7:
			p.fill(stroke(16, 33, 16, 23, 2.5).with(stroke(14, 33, 10, 26, 2.5)).with(stroke(18, 33, 22, 25, 2.5)), tileLeaf)
		case i < 12:
			waves := under(func(x float64) float64 { return 7 + 2*math.Sin((x/16+float64(i)/2)*math.Pi) })
			p.fill(waves, paper)
			p.shade(waves.grown(-2), func(at geom.Vec) color.NRGBA { return mix(tileWater, ink, at.Y/100) })
		default:
			width := [...]float64{20, 14, 5, 14}[i-12]
			p.fill(box(16, 16, width, 20, width/2), mix(tileGold, tileSoil, 0.5))
			p.fill(box(16, 16, width, 20, width/2).grown(-1.5), tileGold)
			p.fill(box(16, 16, width/6, 9, 1), mix(tileGold, paper, 0.7))
		}
	})
}

func paintGround(p painting, surface func(x float64) float64) {
	ground := under(surface)
	p.fill(ground, tileSoil)
	p.fill(disc(7, 21, 2.5).with(disc(23, 27, 2)).with(disc(18, 8, 2)).within(ground.grown(-4)), mix(tileSoil, ink, 0.18))
	for i, c := range []color.NRGBA{mix(tileSoil, ink, 0.3), tileGrass} {
		turf := func(at geom.Vec) float64 {
			return at.Y - surface(at.X) - 11 + 3*float64(i) - 1.5*math.Sin(at.X*math.Pi/4)
		}
		p.fill(ground.within(turf), c)
	}
}

func farHills() image.Image {
	const width = 640
	p := newPainting(width, 300, 1)
	for i, c := range []color.NRGBA{{0x86, 0xbf, 0xd6, 0xff}, {0x7b, 0xbf, 0xa8, 0xff}} {
		n := float64(i)
		p.fill(under(func(x float64) float64 {
			turn := 2 * math.Pi * x / width
			return 62 + 62*n + (36-14*n)*math.Sin((2+n)*turn+n) + 14*math.Sin((5-4*n)*turn+2)
		}), c)
	}
	return p.RGBA
}

func farClouds() image.Image {
	p := newPainting(560, 130, 1)
	for _, at := range []geom.Vec{{X: 90, Y: 95}, {X: 280, Y: 50}, {X: 460, Y: 115}} {
		p.fill(box(at.X, at.Y, 120, 24, 12).with(disc(at.X-16, at.Y-14, 22)).with(disc(at.X+18, at.Y-8, 18)), color.NRGBA{0xff, 0xff, 0xff, 0xc8})
	}
	return p.RGBA
}

// The pixels of a board's tile above its cell and below it.
const boardHeadroom, boardDepth = 24, 12

var lands = []struct {
	name string
	top  color.NRGBA
}{
	{"water", tileWater}, {"sand", color.NRGBA{0xee, 0xd9, 0x9a, 0xff}}, {"grass", tileGrass},
	{"forest", mix(tileGrass, tileLeaf, 0.4)}, {"peak", color.NRGBA{0x9a, 0xa2, 0xb4, 0xff}},
}

// boardTiles are slabs whose tops are hexagons or, with no side, diamonds.
func boardTiles(width, height, side int) *image.RGBA {
	w, h := float64(width)/2, float64(height)/2
	slope, middle := (h-float64(side)/2)/w, boardHeadroom+h
	slab := func(depth float64) figure {
		return func(p geom.Vec) float64 {
			dx, dy := math.Abs(p.X-w), math.Abs(p.Y-middle-depth/2)-depth/2
			return max(dx-w, (dy+dx*slope-h)/math.Hypot(1, slope))
		}
	}
	cone := func(x, base, radius, tall float64) figure {
		return func(p geom.Vec) float64 {
			aside := (p.X - x) / radius
			return max(p.Y-base-2+aside*aside*2, (math.Abs(p.X-x)*tall/radius+base-tall-p.Y)/math.Hypot(1, tall/radius))
		}
	}
	lit := func(c color.NRGBA, x, shadow float64) func(geom.Vec) color.NRGBA {
		return func(at geom.Vec) color.NRGBA { return mix(c, ink, shadow+min(max(at.X-x, 0), 1)*0.2) }
	}
	return tileSheet(width, boardHeadroom+height+boardDepth, len(lands), len(lands), func(p painting, i int) {
		top := lands[i].top
		p.shade(slab(boardDepth), lit(top, w, 0.3))
		p.fill(slab(0).grown(0.5), mix(top, ink, 0.1))
		p.fill(slab(0).grown(-1), top)
		switch lands[i].name {
		case "water":
			p.fill(stroke(w-12, middle-3, w-3, middle-3, 1.5).with(stroke(w+2, middle+4, w+11, middle+4, 1.5)), mix(top, paper, 0.45))
		case "forest":
			for _, at := range []geom.Vec{{X: w + 10, Y: middle}, {X: w - 7, Y: middle + 6}} {
				p.fill(stroke(at.X, at.Y, at.X, at.Y-6, 3), tileSoil)
				p.shade(cone(at.X, at.Y-6, 10, 24), lit(tileLeaf, at.X, 0))
			}
		case "peak":
			peak := cone(w, middle+5, 21, 38)
			p.shade(peak, lit(top, w, 0.1))
			p.shade(peak.within(disc(w, middle-33, 15)), lit(paper, w, 0))
		}
	})
}
