package main

import (
	"fmt"
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

const backdropWidth, backdropHeight = 800, 240

// daytime is the light of one level's backdrop.
type daytime struct {
	zenith, sky, haze color.NRGBA // from the top of the sky down
	orb, sea          color.NRGBA
	land, jungle      ramp
	paintLight        func(daytime, painting)
	paintFar          func(daytime, painting)
	paintNear         func(daytime, painting)
}

var daytimes = [...]daytime{
	{
		zenith: rgb(0x4db4f2), sky: rgb(0x9be0f7), haze: rgb(0xfdf8dc), orb: rgb(0xfffbe0), sea: rgb(0x62cbe3),
		land:       ramp{rgb(0xa0d9da), rgb(0x82bfd6), rgb(0x62a9c2)},
		jungle:     ramp{rgb(0x8edcaa), rgb(0x5fc0a2), rgb(0x48aa9b)},
		paintLight: daytime.paintHighSun, paintFar: daytime.paintVolcanoIsles, paintNear: daytime.paintBeach,
	},
	{
		zenith: rgb(0x7463b8), sky: rgb(0xf58fa2), haze: rgb(0xffdc94), orb: rgb(0xfff6cc), sea: rgb(0xe58aa2),
		land:       ramp{rgb(0xf09c98), rgb(0xd0809f), rgb(0xb9709f)},
		jungle:     ramp{rgb(0xcf7f9c), rgb(0xaa6a9b), rgb(0x8f5b95)},
		paintLight: daytime.paintSettingSun, paintFar: daytime.paintSeaStacks, paintNear: daytime.paintCliffs,
	},
	{
		zenith: rgb(0x171d4d), sky: rgb(0x2f3f86), haze: rgb(0x6686c2), orb: rgb(0xf4f6dc), sea: rgb(0x39579f),
		land:       ramp{rgb(0x435ba2), rgb(0x34468a), rgb(0x2c3c7c)},
		jungle:     ramp{rgb(0x40709c), rgb(0x325789), rgb(0x2a4578)},
		paintLight: daytime.paintMoon, paintFar: daytime.paintMoonlitIsles, paintNear: daytime.paintNightJungle,
	},
}

func gameBackdrops(suffix string, scale float64) {
	for i, d := range daytimes {
		// The near one's thicket reaches down to the bottom of the screen.
		sky, far, near := newPainting(4, 480, scale), newBackdrop(scale), newPainting(backdropWidth, backdropHeight+80, scale)
		sky.shade(everywhere, func(at geom.Vec) color.NRGBA {
			return mix(mix(d.zenith, d.sky, at.Y/160), d.haze, (at.Y-110)/160)
		})
		orb, glitter := newPainting(orbWidth, backdropHeight, scale), newPainting(orbWidth, backdropHeight, scale)
		d.paintLight(d, orb)
		d.paintGlitter(glitter)
		d.paintFar(d, far)
		d.paintNear(d, near)
		for name, p := range map[string]painting{"sky": sky, "orb": orb, "glitter": glitter, "far": far, "near": near} {
			writePicture(fmt.Sprintf("game/%s%d%s.png", name, i+1, suffix), paletted(p.RGBA))
		}
	}
	writePicture("game/clouds"+suffix+".png", paletted(cloudBank(scale).RGBA))
	writePicture("game/stars"+suffix+".png", paletted(starField(scale).RGBA))
}

func newBackdrop(scale float64) painting { return newPainting(backdropWidth, backdropHeight, scale) }

// spot is where something stands in a backdrop. A negative size flips it.
type spot struct{ x, y, size float64 }

// placed stands a figure that was drawn round the origin in a backdrop, across its seam if need be.
func (f figure) placed(x, y, size float64) figure {
	return f.scaled(0, 0, size, math.Abs(size)).moved(x, y).repeated(x, backdropWidth)
}

// scatter spreads numbers evenly but with no pattern over 0 to 1, on each of three axes.
func scatter(i int) (u, v, w float64) {
	along := func(step float64) float64 { return math.Mod(0.5+float64(i*i%7)*0.037+float64(i)*step, 1) }
	return along(0.8191725), along(0.6710436), along(0.5497005)
}

func cloudBank(scale float64) painting {
	p := newPainting(backdropWidth, 160, scale)
	heap := union(box(0, -10, 150, 20, 10), disc(-38, -20, 19), disc(-6, -30, 28), disc(28, -22, 20), disc(50, -15, 13)).within(above(0))
	wisp := union(box(0, -7, 110, 14, 7), disc(-14, -15, 15), disc(12, -12, 12))
	for _, cloud := range []struct {
		shape figure
		spot
	}{{heap, spot{120, 96, 1}}, {wisp, spot{310, 44, 0.7}}, {heap, spot{500, 140, -0.7}}, {wisp, spot{680, 70, -1.1}}} {
		p.shade(cloud.shape.placed(cloud.x, cloud.y, cloud.size), downward(cloud.y-22*math.Abs(cloud.size), faded(pureWhite, 0.92), cloud.y, faded(pureWhite, 0.55)))
	}
	return p
}

func starField(scale float64) painting {
	p := newBackdrop(scale)
	for i := range 70 {
		u, v, w := scatter(i)
		star := disc(0, 0, 0.6+0.7*w)
		if i%9 == 0 {
			star = starShape(0, 0, 3.5+2*w, 1.2, 4).inside(-6, -6, 6, 6)
		}
		p.fill(star.placed(u*backdropWidth, 8+v*(backdropHeight-16), 1), faded(goldRamp.light, 1-0.7*v))
	}
	return p
}
