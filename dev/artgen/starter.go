package main

import (
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/testkit/synth"
)

// starterGame makes the assets of the game that cocos new writes.
func starterGame() {
	const folder = "../../../../internal/tool/scaffold/starter/assets/files/"
	for suffix, scale := range map[string]float64{"": 1, "@2x": 2} {
		writePicture(folder+"hero"+suffix+".png", coconut(scale))
		writePicture(folder+"star"+suffix+".png", fallingStar(scale))
	}
	writePicture(folder+"../../icon.png", starterIcon())
	write(folder+"chime.wav", synth.Wave(22050, 0.35, func(t float64) float64 {
		return 0.2 * min(t*500, 1) * math.Exp(-14*t) * (math.Sin(2*math.Pi*1047*t) + math.Sin(2*math.Pi*1568*t))
	}))
}

func fallingStar(pixelsPerUnit float64) painting {
	p := newPainting(48, 48, pixelsPerUnit)
	outline := petals(24, 24, 16, 5, 0.3)
	p.fill(outline.grown(2), color.NRGBA{0xf2, 0xa6, 0x4a, 0xff})
	p.shade(outline, func(at geom.Vec) color.NRGBA {
		return mix(paper, color.NRGBA{0xff, 0xd1, 0x66, 0xff}, at.Dist(geom.V(24, 24))/12)
	})
	return p
}

// starterIcon paints a falling star on a tile of night sky, within the circle that a phone may cut out.
func starterIcon() painting {
	p := newPainting(64, 64, 16)
	p.fill(box(32, 32, 64, 64, 13), color.NRGBA{0x27, 0x30, 0x5c, 0xff})
	for _, trail := range []figure{stroke(36, 29, 49, 16, 3), stroke(30, 25, 40, 13, 2), stroke(40, 35, 52, 25, 2)} {
		p.fill(trail, color.NRGBA{0x8f, 0xa3, 0xe8, 0xff})
	}
	star := petals(29, 36, 14.5, 5, 0.3)
	p.fill(star.grown(2), color.NRGBA{0xf2, 0xa6, 0x4a, 0xff})
	p.fill(star, color.NRGBA{0xff, 0xd1, 0x66, 0xff})
	for _, x := range []float64{25, 33} {
		p.fill(box(x, 35, 2.6, 4.6, 1.3), ink)
	}
	p.fill(disc(29, 38.5, 2.8).within(box(29, 42, 8, 5, 0)), ink)
	return p
}
