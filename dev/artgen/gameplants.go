package main

import "github.com/gocos/gocos/cocos/geom"

func paintTuft(p painting) {
	p.plant(union(bent(12, 33, 11, 26, 6, 23).tapered(3.5, 0.4), bent(20, 33, 21, 26, 26, 24).tapered(3.5, 0.4)), leafRamp, 1)
	p.plant(union(bent(14.5, 33, 15, 23, 11.5, 18).tapered(4, 0.4), bent(17.5, 33, 17, 25, 21, 20).tapered(4, 0.4)), turfRamp, 1.2)
}

func paintFlower(p painting) {
	p.plant(union(bent(15, 33, 14, 24, 17, 16).line(1.5), bent(15, 31, 9, 30, 6, 24).blade(4), bent(15, 31, 22, 31, 25, 25).blade(4)), leafRamp, 1)
	paintBloom(p, 17, 14, 7, blossomRamp)
}

func paintBloom(p painting, x, y, radius float64, r ramp) {
	bloom := disc(x, y, radius/2)
	for i := range 5 {
		bloom = bloom.with(disc(x, y-0.6*radius, 0.42*radius).turned(x, y, 72*float64(i)+10))
	}
	p.plant(bloom, r, radius/7)
	p.fill(disc(x, y, 0.38*radius), r.dark)
	p.fill(disc(x, y, 0.27*radius), goldRamp.base)
}

func paintRock(p painting) {
	p.plant(polygon(6, 33, 7, 25, 12, 20, 18, 21, 22, 27, 22, 33).grown(2.5), stoneRamp, 3)
	p.plant(oval(25, 31, 5, 4.2), stoneRamp, 1.8)
	p.fill(stroke(11, 25, 13, 27.5, 0.8).with(stroke(13, 27.5, 12.4, 30, 0.8)), stoneRamp.dark)
}

func paintBush(p painting) {
	p.plant(union(disc(8, 26, 6.5), disc(15, 19, 7.5), disc(23.5, 24, 7), box(16, 30, 24, 10, 2)), leafRamp, 2.5)
	p.model(union(disc(8.5, 31, 4.5), disc(15, 28.5, 5), disc(22, 31.5, 4.5)), ramp{turfRamp.base, turfRamp.dark, leafRamp.dark}, 2)
	paintBloom(p, 22, 21.5, 3.2, shellRamp)
	paintBloom(p, 10.5, 21.5, 2.6, blossomRamp)
}

func paintMushrooms(p painting) {
	mushroom := func(x, size float64) {
		place := func(f figure) figure { return f.scaled(0, 0, size, size).moved(x, cellSide) }
		p.plant(place(bent(0, 1, 0.6, -4, 0, -8).tapered(5.5, 4)), shellRamp, 1.4)
		top := place(oval(0, -8, 7.5, 7).within(above(-8)).grown(1))
		p.plant(top, coralRamp, 1.6)
		for _, spot := range []geom.Vec{{X: -4, Y: -11}, {X: 1, Y: -13.3}, {X: 4.6, Y: -10}} {
			p.fill(place(disc(spot.X, spot.Y, 1.5)).within(top), shellRamp.base)
		}
	}
	mushroom(13, 1)
	mushroom(24, 0.6)
}
