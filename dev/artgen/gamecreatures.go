package main

import "github.com/gocos/gocos/cocos/geom"

// paintCrab paints a crab from the front, so that it may walk either way.
func paintCrab(p painting, phase float64) {
	sin, cos := geom.SinCos(360 * phase)
	bob := 0.5 * (cos*cos - sin*sin)
	for _, side := range []float64{1, -1} {
		onSide := func(f figure) figure { return f.scaled(20, 0, side, 1) }
		for i, x := range []float64{7.5, 12.5} {
			beat := side * float64(2*i-1)
			leg := bent(x+6, 21, x, 20.5, x+1.3*cos*beat, 25.7-1.8*max(sin*beat, 0))
			p.part(onSide(leg.tapered(3, 1.8)), coralRamp.dimmed(), 1)
		}
		pincer := disc(6.4, 9.6, 4.7).without(polygon(6.4, 10, 5-sin*side, 3, 10+sin*side, 3))
		claw := pincer.with(bent(12, 19, 6.5, 18, 6.4, 13).line(2.4)).moved(0, 1.2*sin*side)
		p.part(onSide(claw), coralRamp, 1.5)
	}
	p.part(oval(20, 18, 10.8, 6.8).moved(0, bob), coralRamp, 2.2)
	eyes := oval(16.4, 9.8+bob, 2.6, 3.1).paired(20)
	p.part(eyes, shellRamp, 0.8)
	p.fill(disc(16.9, 10.4+bob, 1.4).with(stroke(13.6, 5.9+bob, 18.8, 8+bob, 1.7)).paired(20), outlineInk)
	p.fill(bent(17, 19+bob, 20, 16.4+bob, 23, 19+bob).line(1.2), outlineInk)
}

func paintFlatCrab(p painting, _ float64) {
	p.part(stroke(12, 24, 7, 25.6, 2).paired(20), coralRamp.dimmed(), 1)
	p.part(oval(5.8, 22.5, 4.3, 3).without(polygon(6, 22.5, 0, 19, 0, 23)).paired(20), coralRamp, 1.2)
	p.part(oval(20, 23.2, 11.5, 3.5), coralRamp, 1.5)
	p.part(oval(16, 19, 2.9, 2.6).paired(20), shellRamp, 0.8)
	p.fill(stroke(14.8, 17.8, 17.2, 20.2, 0.9).paired(16).paired(20), outlineInk)
}

// paintGull paints a gull that flies to the right.
func paintGull(p painting, phase float64) {
	_, beat := geom.SinCos(360*phase + 15)
	onBody := func(f figure) figure { return f.moved(0, 1.2*beat) }
	wing := func(x, reach float64, r ramp) {
		tip := geom.V(x-9-3*(1-beat*beat), 16.5-reach*beat)
		shape := bent(x, 16.5, x+1, 16.5-0.75*reach*beat, tip.X, tip.Y).swept(func(t float64) float64 { return 7.5 - 6.5*t*t })
		p.part(shape, r, 1.6)
		p.fill(disc(tip.X, tip.Y, 4).within(shape), mix(stoneRamp.dark, outlineInk, 0.5))
	}
	wing(25, 12, stoneRamp.dimmed())
	p.part(onBody(stroke(17, 22, 12.5, 24, 2)), goldRamp.dimmed(), 0.8)
	p.part(onBody(polygon(34, 11.8, 41.8, 14.6, 34, 16.4).grown(0.5)), goldRamp, 1.5)
	p.part(onBody(union(oval(21, 18, 11.5, 6), disc(30, 13.5, 6), polygon(14, 15, 3, 13.5, 5, 18, 14, 22).grown(0.6))), shellRamp, 2.2)
	p.fill(onBody(disc(31.6, 13, 1.4).with(stroke(29, 10.2, 33.6, 11.8, 1.2))), outlineInk)
	wing(20, 13.5, ramp{pureWhite, stoneRamp.light, stoneRamp.base})
}
