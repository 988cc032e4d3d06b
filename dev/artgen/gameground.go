package main

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// cellBox is the cell, run on past each side that is not open.
func cellBox(open int, radius float64) figure {
	past := func(side int) float64 {
		if open&side != 0 {
			return 0
		}
		return cellSide
	}
	left, top, right, bottom := -past(openLeft), -past(openUp), cellSide+past(openRight), cellSide+past(openDown)
	return box((left+right)/2, (top+bottom)/2, right-left, bottom-top, radius)
}

func paintBlock(open int) func(painting) {
	return func(p painting) {
		block := cellBox(open, 7)
		paintSoil(p, block)
		if open&openUp != 0 {
			paintTurf(p, block, func(float64) float64 { return 0 })
		}
	}
}

// paintSlope paints the ground beneath a line that starts at the height left.
func paintSlope(left, fall float64) func(painting) {
	surface := func(x float64) float64 { return left + fall*x }
	hill := func(at geom.Vec) float64 { return (surface(at.X) - at.Y) / math.Sqrt2 }
	return func(p painting) {
		paintSoil(p, hill)
		paintTurf(p, hill, surface)
	}
}

func paintSoil(p painting, ground figure) {
	inside := ground.grown(-outlineWidth)
	p.fill(ground, outlineInk)
	p.fill(inside, soilRamp.dark)
	face := inside.grown(-1.2).within(inside.moved(-2, -3.5))
	p.fill(face, soilRamp.base)
	p.fill(stratum(8, 4.5, 0).within(face), mix(soilRamp.base, soilRamp.dark, 0.16))
	p.fill(stratum(24, 2.5, 0.4).within(face), mix(soilRamp.base, soilRamp.light, 0.17))
}

// stratum is a wavy band of the soil, which joins up from cell to cell.
func stratum(level, thickness, shift float64) figure {
	return func(at geom.Vec) float64 {
		turn := 2 * math.Pi * (at.X/cellSide + shift)
		return math.Abs(at.Y-level-1.8*math.Sin(turn)) - thickness*(1+0.2*math.Cos(turn))
	}
}

func paintTurf(p painting, ground figure, surface func(x float64) float64) {
	inside := ground.grown(-outlineWidth)
	fringe := func(depth, scallop float64) figure {
		return inside.within(func(at geom.Vec) float64 {
			return 0.8 * (at.Y - surface(at.X) - depth - scallop*math.Abs(math.Sin(3*math.Pi*at.X/cellSide)))
		})
	}
	p.fill(fringe(12.5, 3.5), soilRamp.dark)
	p.fill(fringe(9.7, 3.5), leafRamp.dark)
	p.fill(fringe(8.5, 3.5), turfRamp.dark)
	p.fill(fringe(6.5, 3), turfRamp.base)
	p.fill(fringe(3.8, 0), turfRamp.light)
}

// paintBuried paints plain ground with something in it, in the colours of the soil.
func paintBuried(p painting, thing figure) {
	paintSoil(p, cellBox(0, 0))
	p.fill(thing.grown(0.6).moved(0.4, 1), mix(soilRamp.base, soilRamp.dark, 0.75))
	p.fill(thing, soilRamp.light)
}

func paintBuriedStones(p painting) {
	paintBuried(p, union(box(13, 14, 14, 9, 4.2).turned(13, 14, -12), oval(23.5, 22, 3.8, 2.8)))
}

func paintBuriedShell(p painting) {
	fan := box(16, 22, 7, 3, 1)
	for i := range 5 {
		degrees := 22 * float64(i-2)
		fan = fan.with(bent(16, 21, 16, 16, 16, 12).tapered(2, 4.6).turned(16, 21, degrees))
	}
	ribs := stroke(16, 18, 16, 12, 0.7)
	ribs = ribs.turned(16, 21, 11).with(ribs.turned(16, 21, 33)).paired(16)
	paintBuried(p, fan.without(ribs).turned(16, 16, 20))
}

func paintBuriedStarfish(p painting) {
	paintBuried(p, starShape(16, 16, 6.5, 2.4, 5).grown(1.4).turned(16, 16, -15))
}

func paintPlank(open int) func(painting) {
	return func(p painting) {
		board := box(16, 5.5, 96, 11, 0)
		switch open {
		case openLeft:
			board = box(32, 5.5, 64, 11, 4)
		case openRight:
			board = box(0, 5.5, 64, 11, 4)
		}
		board = board.grown(-outlineWidth)
		p.part(board, woodRamp, 2.4)
		p.fill(union(stroke(4, 5, 9, 5, 0.7), stroke(23, 4.4, 28, 4.4, 0.7)), woodRamp.dark)
		paintLashing(p, 16)
	}
}

// paintLashing paints two turns of rope round a board.
func paintLashing(p painting, x float64) {
	p.fill(box(x, 6.2, 7.6, 12.4, 2.4), outlineInk)
	p.model(box(x-1.4, 6.2, 2.6, 10, 1.3).paired(x), strawRamp, 1)
}

func paintUrchin(p painting) {
	p.part(starShape(16, 27, 13.6, 7.5, 13).turned(16, 27, 180.0/13), urchinRamp.dimmed(), 1)
	p.part(starShape(16, 26, 14.4, 6.8, 11), ramp{pureWhite, urchinRamp.light, urchinRamp.base}, 1)
	p.part(disc(16, 26, 8), urchinRamp, 2)
	eye := disc(12.8, 25.5, 2.4).within(below(24.3).turned(12.8, 24.3, 22))
	p.fill(eye.paired(16), pureWhite)
	p.fill(disc(13.4, 26, 1.1).paired(16), outlineInk)
}

const waterOpacity = 0.92

// paintWaves paints the sea's surface at a share of its cycle.
func paintWaves(phase float64) func(painting) {
	swell := func(level, height, shift float64) figure {
		return under(func(x float64) float64 { return level + height*math.Sin(2*math.Pi*(x/cellSide+shift)) })
	}
	return func(p painting) {
		sea := swell(8, 1.7, phase)
		p.fill(swell(6.5, 1.5, 0.4-phase).without(sea.grown(-0.5)), faded(seaRamp.light, 0.8))
		p.shade(sea, downward(8, faded(mix(seaRamp.base, seaRamp.light, 0.5), waterOpacity), 30, faded(seaRamp.base, waterOpacity)))
		p.fill(sea.without(swell(10.6, 2.2, phase+0.04)), pureWhite)
		paintRipple(p, 16, 22, phase)
	}
}

func paintDeepWater(phase float64) func(painting) {
	return func(p painting) {
		p.fill(everywhere, faded(seaRamp.base, waterOpacity))
		paintRipple(p, 7, 8, phase+0.5)
		paintRipple(p, 23, 23, phase)
	}
}

func paintRipple(p painting, x, y, phase float64) {
	sin, cos := geom.SinCos(360 * phase)
	p.fill(box(x+1.5*cos, y, 7+2*sin, 1.4, 0.7), faded(seaRamp.light, 0.3+0.2*sin))
}
