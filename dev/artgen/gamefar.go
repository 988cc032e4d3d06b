package main

import "image/color"

// horizon is how far down a far backdrop the sea starts.
const horizon = 140

// The sun or moon, and its glitter on the sea, are pictures apart from the far backdrop, as
// that repeats. They are as high as it is.
const orbWidth = 240

func (d daytime) paintOrb(p painting, y, radius float64) {
	const x = orbWidth / 2
	reach := min(2.6*radius, y)
	p.shade(disc(x, y, reach), glow(x, y, radius/2, reach, faded(d.orb, 0.7)))
	p.fill(disc(x, y, radius), d.orb)
}

func (d daytime) paintHighSun(p painting)    { d.paintOrb(p, 44, 17) }
func (d daytime) paintSettingSun(p painting) { d.paintOrb(p, horizon-30, 52) }

func (d daytime) paintMoon(p painting) {
	d.paintOrb(p, 58, 27)
	craters := union(disc(-9, 50, 6), disc(10, 66, 4.5), disc(-6, 71, 3), disc(12, 47, 2.5))
	p.fill(craters.moved(orbWidth/2, 0), mix(d.orb, d.haze, 0.2))
}

func (d daytime) paintGlitter(p painting) {
	for i := range 9 {
		u, _, w := scatter(i)
		p.fill(box(orbWidth/2+24*(u-0.5), horizon+3+5.5*float64(i), 66-5*float64(i)-20*w, 2.2, 1.1), faded(d.orb, 0.75-0.06*float64(i)))
	}
}

func (d daytime) paintSea(p painting) {
	p.shade(below(horizon), downward(horizon-60, d.haze, horizon+30, d.sea))
	for i := range 34 {
		u, v, w := scatter(i)
		p.fill(box(0, 0, 10+22*w+14*v, 1.6, 0.8).placed(u*backdropWidth, horizon+6+80*v, 1), faded(d.orb, 0.3))
	}
}

// paintLand paints a figure that stands on the horizon, lit on one side and hazy at its foot.
func (d daytime) paintLand(p painting, land, shade figure, x, size, distance float64) {
	hazy := func(f figure, c color.NRGBA) {
		c = mix(c, mix(d.sky, d.haze, 0.5), distance)
		p.shade(f.inside(-190, -140, 190, 0).placed(x, horizon, size).within(above(horizon+1)), downward(horizon-70, c, horizon, mix(c, d.haze, 0.12)))
	}
	hazy(land, d.land.light)
	hazy(land.within(shade), d.land.base)
}

func (d daytime) paintVolcano(p painting, x, size, distance float64) {
	cone := polygon(-165, 8, -95, -26, -52, -64, -22, -112, -6, -108, 8, -111, 20, -114, 50, -66, 92, -30, 165, 8).grown(5)
	shade := polygon(4, -130, 0, -96, 14, -78, 2, -58, 26, -36, 10, -18, 34, 10, 200, 10, 200, -130).
		with(polygon(-20, -92, -30, -62, -52, -34, -34, -44, -20, -66))
	d.paintLand(p, cone, shade, x, size, distance)
}

func (d daytime) paintIsle(p painting, x, size, distance float64) {
	hills := polygon(-110, 22, -58, -14, -30, -40, -2, -16, 26, -22, 100, 22).grown(14)
	shade := polygon(-28, -70, -30, -44, -18, -28, -26, -14, -8, 10, 200, 10, 200, -70)
	d.paintLand(p, hills, shade, x, size, distance)
}

func (d daytime) paintStack(p painting, x, size, distance float64) {
	rock := polygon(-62, 10, -50, -30, -46, -74, -20, -82, 6, -78, 14, -58, 50, -54, 58, -22, 70, 10).grown(5).without(box(16, 0, 30, 68, 15))
	d.paintLand(p, rock, polygon(-38, -100, -34, -56, -42, -40, -36, -22, -46, 10, 200, 10, 200, -100), x, size, distance)
}

func (d daytime) paintVolcanoIsles(p painting) {
	d.paintSea(p)
	d.paintIsle(p, 400, 1, 0.35)
	d.paintIsle(p, 40, -0.8, 0.35)
	d.paintVolcano(p, 230, 1.05, 0)
	d.paintIsle(p, 690, 0.62, 0.05)
	for _, shore := range []figure{oval(228, horizon+1, 190, 4.5), oval(688, horizon+1, 74, 3.2)} {
		p.fill(shore.grown(1).moved(0, 1), faded(pureWhite, 0.7))
		p.fill(shore, mix(strawRamp.light, d.haze, 0.3))
	}

	boat := polygon(-11, -3, 12, -3, 7, 1, -8, 1)
	sails := polygon(-1, -25, -1, -5, -11, -5).with(polygon(1, -20, 10, -5, 1, -5))
	p.fill(boat.placed(575, horizon+8, 1), mix(coralRamp.base, d.haze, 0.45))
	p.fill(sails.placed(575, horizon+8, 1), pureWhite)
}

func (d daytime) paintSeaStacks(p painting) {
	d.paintSea(p)
	d.paintIsle(p, 270, 0.8, 0.4)
	d.paintIsle(p, 760, 1.1, 0.4)
	d.paintStack(p, 150, -1.3, 0)
	d.paintStack(p, 650, 0.8, 0.1)
	bird := bent(0, 0, -4, -5, -9, -2).tapered(1.8, 0.6).paired(0).inside(-10, -6, 10, 2)
	p.fill(union(bird.placed(380, 50, 1), bird.placed(404, 36, 0.8), bird.placed(350, 34, 0.7)), d.land.dark)
}

func (d daytime) paintMoonlitIsles(p painting) {
	d.paintSea(p)
	d.paintIsle(p, 330, 0.9, 0.35)
	d.paintVolcano(p, 40, -1, 0)

	tower := polygon(-7, 0, -4.5, -36, 4.5, -36, 7, 0).with(polygon(-6.5, -43, 0, -50, 6.5, -43))
	p.fill(tower.placed(680, horizon-30, 1), mix(d.haze, d.orb, 0.3))
	p.fill(tower.within(box(0, -13, 20, 6, 0).with(box(0, -26, 20, 6, 0))).placed(680, horizon-30, 1), d.land.base)
	p.shade(disc(680, horizon-70, 24), glow(680, horizon-70, 0, 24, goldRamp.light))
	p.fill(box(680, horizon-69.5, 7, 7, 1), goldRamp.light)
	d.paintIsle(p, 700, 0.7, 0)
}
