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
