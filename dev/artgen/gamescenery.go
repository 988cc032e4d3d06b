package main

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// frond is a palm's leaf along a curve, with notches cut in its edges.
func frond(spine bend, width float64) figure {
	leaf := spine.blade(width)
	for i, t := range []float64{0.4, 0.52, 0.62, 0.72} {
		at, along := spine.at(t), spine.at(t+0.01).Sub(spine.at(t)).Unit()
		aside := geom.V(-along.Y, along.X).Mul(math.Copysign(width, along.X) * float64(1-i%2*2))
		tip, mouth := at.Add(aside.Mul(0.14)), at.Add(aside).Add(along.Mul(0.7*width))
		leaf = leaf.without(bend{tip, tip.Lerp(mouth, 0.5), mouth}.tapered(0.1, 0.8*width))
	}
	return leaf
}

// palmSpines are the fronds of a palm whose crown is at the origin, from back to front.
var palmSpines = []bend{
	bent(0, 0, -28, -4, -38, 40), bent(0, 0, 28, -2, 36, 42), bent(0, 0, -10, -38, -42, -36), bent(0, 0, 18, -38, 48, -30),
	bent(0, 0, -2, -28, 12, -46), bent(0, 0, -38, -28, -60, 10), bent(0, 0, 38, -24, 58, 16),
}

// paintPalm paints a tree that stands on the middle of the bottom edge.
func paintPalm(p painting) {
	const crownX, crownY, rings = 66, 50, 9
	trunk := bent(64, 166, 50, 105, crownX, crownY)
	for i := range rings {
		t := float64(i) / rings
		foot, top := trunk.at(t), trunk.at(t+1.0/rings)
		half := geom.Lerp(7, 3.6, t)
		p.plant(polygon(foot.X-half+1.4, foot.Y, foot.X+half-1.4, foot.Y, top.X+half, top.Y, top.X-half, top.Y).grown(1.2), woodRamp, 3.2)
	}
	for i, spine := range palmSpines {
		r := leafRamp
		if i < 2 {
			r = r.dimmed()
		} else if i > 3 {
			r = ramp{turfRamp.light, turfRamp.base, turfRamp.dark}
		}
		p.plant(frond(spine, 17).moved(crownX, crownY), r, 3)
		p.fill(spine.blade(1.3).moved(crownX, crownY), r.dark)
	}
	for _, nut := range []geom.Vec{{X: -7, Y: 5}, {X: 6, Y: 6}, {X: -1, Y: 10}} {
		p.plant(disc(crownX+nut.X, crownY+nut.Y, 5.6), huskRamp, 2)
	}
}

func paintHut(p painting) {
	wall := box(48, 72, 64, 44, 1)
	p.part(wall, woodRamp, 2)
	p.fill(box(48, 72, 1, 44, 0).repeated(48, 7).within(wall), woodRamp.dark)
	p.fill(wall.within(above(62)), faded(outlineInk, 0.3))

	door := box(48, 84, 22, 42, 11)
	p.part(door.grown(2.6), strawRamp, 1.2)
	p.fill(door.grown(1), outlineInk)
	p.shade(door, downward(64, goldRamp.dark, 92, goldRamp.light))
	p.model(door.without(oval(48, 92, 9, 27)).within(above(86)), coralRamp, 1.4)
	for _, x := range []float64{25, 71} {
		p.part(disc(x, 72, 4.2), seaRamp, 1.6)
	}
	p.part(box(48, 93.4, 74, 2.8, 1.4), huskRamp, 1)

	p.part(stroke(48, 16, 48, 2.5, 1.4), woodRamp, 0.5)
	p.part(polygon(50, 2.4, 61, 5.4, 50, 8.6), coralRamp, 1.2)
	paintThatch(p, 34, 52, 27, 43)
	paintThatch(p, 22, 38, 13, 31)
	paintThatch(p, 14, 25, 2, 18)
	paintBloom(p, 70, 47, 6, blossomRamp)
}

// paintThatch paints one tier of the hut's roof, from its heights and half widths.
func paintThatch(p painting, top, eaves, narrow, wide float64) {
	tier := polygon(48-narrow, top, 48+narrow, top, 48+wide-1, eaves-1, 48-wide+1, eaves-1).grown(1)
	tassel := 2 * wide / math.Round(wide/4)
	for x := tassel/2 - wide; x < wide; x += tassel {
		tier = tier.with(oval(48+x, eaves, tassel/2+0.8, 3.6))
	}
	p.part(tier, strawRamp, 2.4)
	for x := tassel - wide; x < wide-1; x += tassel {
		p.fill(stroke(48+x, eaves+1, 48+x*geom.Lerp(1, narrow/wide, 0.4), geom.Lerp(eaves, top, 0.4), 0.9), strawRamp.dark)
	}
}
