package main

// icon paints a white glyph, with a shadow that sets it off from a pale sky.
func icon(glyph figure) func(painting) {
	return func(p painting) {
		p.fill(glyph.grown(1).moved(0, 1), faded(outlineInk, 0.3))
		p.fill(glyph, pureWhite)
	}
}

func arrowGlyph() figure { return polygon(24, 12, 36, 31, 12, 31).grown(3) }

func jumpGlyph() figure {
	return polygon(24, 10, 36, 24, 12, 24).grown(2.5).with(box(24, 31, 12, 18, 3))
}

func rewindGlyph() figure {
	back := polygon(8, 24, 21, 14, 21, 34).grown(2.5)
	return back.with(back.moved(16, 0))
}

func heartShape() figure {
	return disc(8.9, 10.4, 6.4).paired(14).with(polygon(5.9, 13.6, 14, 10, 22.1, 13.6, 14, 22.6).grown(1.8))
}

func prizeShape() figure { return starShape(14, 15, 10.8, 5.2, 5).grown(1.7) }

func filledToken(f figure, r ramp) func(painting) {
	return func(p painting) {
		p.part(f, r, 2.4)
		p.fill(oval(9.5, 10.5, 2.2, 1.3).turned(9.5, 10.5, -35).within(f.grown(-1)), faded(pureWhite, 0.85))
	}
}

func emptyToken(f figure) func(painting) {
	return func(p painting) {
		p.fill(f.grown(outlineWidth/2), faded(outlineInk, 0.35))
		p.fill(f.grown(-0.5).rim(1.4), faded(pureWhite, 0.55))
		p.fill(f.grown(outlineWidth/2).rim(outlineWidth), outlineInk)
	}
}

func paintLock(p painting) {
	p.part(box(14, 12, 11.5, 16, 5.7).rim(2.6), stoneRamp, 1)
	p.part(box(14, 19, 19, 13.5, 3), goldRamp, 2)
	p.fill(disc(14, 17.5, 2.1).with(stroke(14, 18, 14, 21.6, 1.9)), outlineInk)
}

func paintDust(p painting) {
	p.model(union(disc(4.2, 7, 3.4), disc(7.6, 7.2, 3.5), disc(6, 4.6, 3.5)), ramp{pureWhite, pureWhite, mix(shellRamp.base, soilRamp.light, 0.4)}, 1.2)
}

func paintSpark(p painting) {
	p.shade(disc(6, 6, 6), glow(6, 6, 1, 6, goldRamp.light))
	p.fill(starShape(6, 6, 5.4, 1.6, 4).grown(0.3), pureWhite)
}

func paintLeaf(p painting) {
	spine := bent(2, 10, 4, 4, 10, 2)
	p.model(spine.blade(5.4), turfRamp, 1.2)
	p.fill(spine.blade(0.8), leafRamp.dark)
}
