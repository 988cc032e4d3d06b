package main

import (
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

func paintPearl(p painting, phase float64) {
	sin, _ := geom.SinCos(360 * phase)
	p.shade(disc(12, 12, 12), glow(12, 12, 9, 12.5, faded(pureWhite, 0.7+0.2*sin)))
	pearl, lilac := disc(12, 12, 8.2), mix(blossomRamp.base, urchinRamp.light, 0.6)
	p.fill(pearl.grown(outlineWidth), mix(outlineInk, urchinRamp.dark, 0.5))
	p.fill(pearl, lilac)
	p.fill(pearl.grown(-0.6).within(disc(16, 17, 7)), seaRamp.light)
	p.shade(pearl.within(disc(11, 10.2, 8.4)), func(at geom.Vec) color.NRGBA {
		return mix(pureWhite, mix(blossomRamp.light, blossomRamp.base, 0.7), at.Dist(geom.V(9, 8))/11-0.15)
	})
	p.fill(stroke(-10, 20, 0, 4, 3).moved(44*phase, 0).within(pearl), faded(pureWhite, 0.75))
	p.fill(oval(9, 8.4, 2.8, 2).turned(9, 8.4, -35), pureWhite)
	if size := -5 * sin; size > 1 {
		p.fill(starShape(17.5, 6.5, size, size/3.5, 4).grown(0.3), pureWhite)
	}
}

func paintFlagpole(p painting, knob ramp) {
	p.part(box(6.5, 35, 2.8, 54, 1), woodRamp, 1.6)
	p.part(disc(6.5, 5.2, 3), knob, 1.3)
	p.part(box(6.5, 63, 10.4, 9, 3.5), stoneRamp, 1.5)
}

func paintLoweredFlag(p painting, _ float64) {
	p.part(polygon(8, 34, 15, 39, 18.5, 53, 14, 50.5, 11.5, 54, 8, 49).grown(0.6), ramp{shellRamp.base, stoneRamp.light, stoneRamp.base}, 1.8)
	p.fill(bent(10.5, 39, 13, 43, 13.6, 49).blade(1), stoneRamp.base)
	paintFlagpole(p, stoneRamp)
}

func paintRaisedFlag(p painting, phase float64) {
	waving := func(f figure) figure {
		return func(at geom.Vec) float64 {
			return f(geom.V(at.X, at.Y+(at.X-8)/11*math.Sin(2*math.Pi*(at.X/24-phase))))
		}
	}
	p.part(waving(polygon(8, 11, 29.5, 12, 25.5, 19, 29.5, 26, 8, 27).grown(0.5)), coralRamp, 1.8)
	p.fill(waving(starShape(16.5, 19, 4.4, 2, 5).grown(0.4)), goldRamp.light)
	paintFlagpole(p, goldRamp)
}

const springAtRest = 9

// springFrames takes how far down the middle of the pad is in each frame.
func springFrames(pads ...float64) []func(painting) {
	var frames []func(painting)
	for _, y := range pads {
		frames = append(frames, func(p painting) {
			for i := range 3 {
				height := geom.Lerp(19, y+3, float64(i)/2.4)
				p.part(stroke(10.5, height+0.6, 21.5, height-0.6, 2), stoneRamp, 0.9)
			}
			p.part(box(16, 21.4, 23, 2.8, 1.2), woodRamp, 1)
			pad := box(16, y, 28, 5.2, 2.6)
			p.part(pad, coralRamp, 1.5)
			p.fill(box(16, y, 3.6, 6, 0).repeated(16, 8).within(pad), faded(goldRamp.light, 0.9))
		})
	}
	return frames
}

func paintRaft(p painting) {
	for i := range 7 {
		x := 10.5 + 12.5*float64(i)
		p.part(disc(x, 16.4, 5.8), huskRamp, 1.4)
		p.fill(disc(x, 16.4, 3.9), woodRamp.light)
		p.fill(disc(x, 16.4, 1.9).rim(0.8), woodRamp.base)
	}
	p.part(box(48, 5.5, 96, 11, 4.5).grown(-outlineWidth), woodRamp, 2.4)
	p.fill(union(stroke(24, 4.6, 38, 4.6, 0.7), stroke(46, 5.6, 54, 5.6, 0.7), stroke(60, 4.4, 72, 4.4, 0.7)), woodRamp.dark)
	paintLashing(p, 13)
	paintLashing(p, 83)
}

func paintCrate(p painting) {
	p.part(box(16, 16, 32, 32, 3).grown(-outlineWidth), woodRamp, 1.8)
	panel := box(16, 16, 20, 20, 0.5)
	seam := mix(woodRamp.dark, outlineInk, 0.55)
	p.fill(panel.grown(0.8), seam)
	p.fill(panel.without(box(16, 16, 0.8, 32, 0).repeated(16, 5)), mix(woodRamp.dark, woodRamp.base, 0.3))
	brace := stroke(4, 28, 28, 4, 5)
	p.fill(brace.grown(0.8).within(panel), seam)
	p.model(brace.within(panel.grown(0.9)), woodRamp, 0.8)
	p.fill(disc(3.9, 3.9, 0.8).with(disc(3.9, 28, 0.8)).paired(16), seam)
}

// paintBall leaves out the shade, which would turn as the ball rolls.
func paintBall(p painting) {
	ball := disc(18, 18, 18-outlineWidth-0.2)
	p.fill(ball.grown(outlineWidth), outlineInk)
	p.fill(ball, pureWhite)
	for i, r := range []ramp{coralRamp, goldRamp, seaRamp} {
		panel := disc(34, 8, 19).without(disc(34, 8, 19).turned(18, 18, 60)).turned(18, 18, 120*float64(i))
		p.fill(panel.within(ball), r.base)
	}
	p.fill(ball.without(ball.grown(-2)), faded(outlineInk, 0.13))
	p.fill(disc(18, 18, 4.2), outlineInk)
	p.fill(disc(18, 18, 3.2), pureWhite)
}

func paintLink(p painting) {
	rope := box(4, 8, 4, 40, 0)
	p.part(rope, strawRamp, 2)
	for y := 0.0; y <= 16; y += 4 {
		p.fill(stroke(1, y+1.5, 7, y-1.5, 0.9).within(rope), woodRamp.dark)
	}
}

func paintSign(p painting) {
	p.part(box(20, 24, 4.4, 40, 1.5), woodRamp.dimmed(), 1.6)
	tilted := func(f figure) figure { return f.turned(20, 16, -4) }
	p.part(tilted(box(20, 16, 34, 19, 3)), woodRamp, 2)
	arrow := tilted(stroke(11, 15.6, 23, 15.6, 3.6).with(polygon(22, 11, 29, 15.6, 22, 20.2).grown(0.7)))
	p.fill(arrow.moved(0.4, 1), woodRamp.dark)
	p.fill(arrow, shellRamp.base)
}
