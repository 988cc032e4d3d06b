package main

import (
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
)

const outlineWidth = 1.3

// part paints a figure in the game's style: outlined, and lit from the top left. Depth is
// how far the shade reaches in.
func (p painting) part(f figure, r ramp, depth float64) {
	p.fill(f.grown(outlineWidth), outlineInk)
	p.model(f, r, depth)
}

// model is part with no outline.
func (p painting) model(f figure, r ramp, depth float64) {
	shade, light := geom.V(0.5, 1).Mul(depth), geom.V(-0.3, -0.6).Mul(depth)
	p.shade(f, func(at geom.Vec) color.NRGBA {
		lit := mix(r.base, r.light, 0.5+f(at.Add(light))*p.pixelsPerUnit)
		return mix(lit, r.dark, 0.5+f(at.Add(shade))*p.pixelsPerUnit)
	})
}

// plant is part for scenery, whose softer outline tells that it cannot be touched.
func (p painting) plant(f figure, r ramp, depth float64) {
	p.fill(f.grown(1), mix(r.dark, outlineInk, 0.45))
	p.model(f, r, depth)
}

// downward is a colour that changes between two heights.
func downward(top float64, first color.NRGBA, bottom float64, last color.NRGBA) func(geom.Vec) color.NRGBA {
	return func(at geom.Vec) color.NRGBA { return mix(first, last, (at.Y-top)/(bottom-top)) }
}

// glow is a colour that fades away between two distances from a point.
func glow(x, y, inner, outer float64, c color.NRGBA) func(geom.Vec) color.NRGBA {
	return func(at geom.Vec) color.NRGBA {
		left := min(max((outer-at.Dist(geom.V(x, y)))/(outer-inner), 0), 1)
		return faded(c, left*left)
	}
}
