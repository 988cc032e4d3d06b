package main

import (
	"image"
	"image/draw"
	"math"
)

// emblem paints the hero on an islet, before the sun.
func emblem(scale float64) painting {
	p := newPainting(200, 160, scale)
	sun := disc(100, 76, 66)
	p.fill(sun.grown(7), outlineInk)
	p.fill(sun.grown(5), shellRamp.base)
	p.shade(sun, downward(10, coralRamp.light, 100, goldRamp.base))
	for i := range 12 {
		p.fill(polygon(100, 84, 89, 0, 111, 0).turned(100, 84, 30*float64(i)).within(sun), faded(goldRamp.light, 0.45))
	}
	for _, side := range []float64{1, -1} {
		for i, spine := range []bend{bent(70, 128, 42, 76, 20, 50), bent(70, 130, 30, 92, 6, 84), bent(70, 134, 30, 108, 5, 124)} {
			onSide := func(f figure) figure { return f.scaled(100, 0, side, 1) }
			r := [...]ramp{leafRamp, turfRamp, leafRamp}[i]
			p.part(onSide(frond(spine, 21)).grown(0.5), r, 3.5)
			p.fill(onSide(spine.blade(1.6)), r.dark)
		}
	}
	p.part(oval(100, 146, 62, 26).within(above(146)), strawRamp, 4)
	waves := box(100, 140, 150, 34, 14).within(under(func(x float64) float64 { return 141 + 2.4*math.Cos((x-100)/4) }))
	p.part(waves, ramp{pureWhite, seaRamp.base, seaRamp.dark}, 4)

	const heroScale = 2.5
	hero := newPainting(40, 40, heroScale*scale)
	heroPose{backArm: 10, frontArm: 55, lean: -4, mood: joyful}.paint(hero)
	draw.Draw(p.RGBA, hero.Rect.Add(image.Pt(int(50*scale), int(28*scale))), hero.RGBA, image.Point{}, draw.Over)
	return p
}
