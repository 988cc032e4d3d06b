package main

import (
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// devicesScene paints a grey sphere, lit from the top left, for the scene to tint.
func devicesScene() {
	const radius = 46
	middle := geom.V(48, 48)
	p := newPainting(96, 96, 1)
	p.shade(disc(middle.X, middle.Y, radius), func(at geom.Vec) color.NRGBA {
		normal := at.Sub(middle).Mul(1.0 / radius)
		depth := math.Sqrt(max(1-normal.Dot(normal), 0))
		lit := max(normal.Dot(geom.V(-0.45, -0.55))+depth*0.7, 0)
		glint := math.Pow(max(normal.Dot(geom.V(-0.24, -0.3))+depth*0.92, 0), 50)
		bounce := 0.18 * max(normal.Dot(geom.V(0.6, 0.8)), 0) * (1 - depth)
		return mix(color.NRGBA{A: 0xff}, color.NRGBA{0xff, 0xff, 0xff, 0xff}, 0.2+0.62*lit+0.3*glint+bounce)
	})
	writePicture("devices/sphere.png", p)
}
