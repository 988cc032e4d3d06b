package main

import (
	"image/color"
	"math"
)

// paintPalms paints trees in one flat colour.
func paintPalms(p painting, c color.NRGBA, trees ...spot) {
	tree := bent(0, 0, -2, -80, 24, -140).tapered(12, 6)
	for _, spine := range palmSpines {
		tree = tree.with(frond(spine, 15).turned(0, 0, 10).moved(24, -140))
	}
	for _, t := range trees {
		p.fill(tree.inside(-45, -195, 95, 5).placed(t.x, t.y, t.size), c)
	}
}

// paintThicket paints a row of round crowns whose height rises and falls about a level.
func paintThicket(p painting, r ramp, level, swell, shift float64) {
	const count = 22
	crowns := []figure{below(level + swell + 4)}
	for i := range count {
		u, v, w := scatter(i + int(shift))
		x := (float64(i) + 0.5*u) * backdropWidth / count
		y := level + 10*v + swell*math.Sin(4*math.Pi*(x+shift)/backdropWidth)
		crown := union(disc(0, 0, 20), disc(-17, 9, 14), disc(17, 8, 15), box(0, 60, 62, 100, 0))
		crowns = append(crowns, crown.inside(-32, -20, 32, 110).placed(x, y, 0.8+0.45*w))
	}
	p.model(union(crowns...), ramp{r.light, r.base, r.base}, 6)
}

// paintUndergrowth paints the two rows that fill the bottom of a near backdrop.
func (d daytime) paintUndergrowth(p painting) {
	paintThicket(p, d.jungle, 160, 18, 30)
	paintThicket(p, ramp{light: d.jungle.base, base: d.jungle.dark}, 198, 10, 170)
}

func (d daytime) paintBeach(p painting) {
	paintPalms(p, mix(d.jungle.base, d.land.light, 0.45), spot{250, 180, -0.5}, spot{720, 180, 0.55})
	paintPalms(p, d.jungle.base, spot{290, 170, 0.78}, spot{670, 175, -0.68})
	d.paintUndergrowth(p)
}

func (d daytime) paintCliffs(p painting) {
	cliff := polygon(-78, 150, -66, 60, -58, 52, -54, 4, 30, 0, 36, 38, 62, 44, 76, 150).grown(6).inside(-90, -10, 90, 160)
	ledges := union(stroke(-40, 26, -4, 26, 3), stroke(-16, 44, 22, 44, 3), stroke(-48, 70, -22, 70, 3), stroke(14, 66, 48, 66, 3))
	paintPalms(p, d.jungle.base, spot{285, 88, 0.42}, spot{262, 88, -0.32}, spot{710, 118, -0.5})
	for _, at := range []spot{{290, 90, 1}, {700, 118, -0.85}} {
		p.model(cliff.placed(at.x, at.y, at.size), ramp{d.jungle.light, mix(d.jungle.base, d.jungle.light, 0.4), d.jungle.base}, 10)
		p.fill(ledges.placed(at.x, at.y, at.size), d.jungle.base)
	}
	d.paintUndergrowth(p)
}

func (d daytime) paintNightJungle(p painting) {
	paintPalms(p, d.jungle.base, spot{230, 180, -0.55}, spot{340, 170, 0.5}, spot{730, 170, 0.6})
	paintPalms(p, d.jungle.dark, spot{275, 200, 0.95}, spot{680, 200, -0.8})
	d.paintUndergrowth(p)
	for i := range 18 {
		u, v, _ := scatter(i)
		x, y := 10+u*(backdropWidth-20), 110+100*v
		p.shade(disc(x, y, 8), glow(x, y, 0, 8, faded(turfRamp.light, 0.6)))
		p.fill(disc(x, y, 1.2), goldRamp.light)
	}
}
