package main

import (
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
)

func mascot() {
	writePicture("coco.png", coconut(1))
	writePicture("coco@2x.png", coconut(2))
	writePicture("splash.png", coconut(3))
	writePicture("splash@2x.png", coconut(6))
	writePicture("../../../../examples/hello/assets/hero.png", coconut(1.5))
}

// coconut paints the mascot, 64 units square, looking to the right.
func coconut(pixelsPerUnit float64) painting { return posed(pixelsPerUnit, pose{}) }

// pose is how the mascot differs from standing still.
type pose struct {
	step  geom.Vec // one foot is moved by this, and the other the opposite way
	droop float64  // of the leaves
	blink float64  // 1 shuts the eyes
}

func posed(pixelsPerUnit float64, s pose) painting {
	p := newPainting(64, 64, pixelsPerUnit)
	leaves := stroke(32, 14, 21-s.droop/2, 6+s.droop, 7).with(stroke(32, 14, 44+s.droop/2, 6+s.droop, 7))
	feet := box(23+s.step.X, 59-max(s.step.Y, 0), 13, 7, 3.5).with(box(43-s.step.X, 59-max(-s.step.Y, 0), 13, 7, 3.5))
	shell := disc(32, 35, 23)

	p.fill(leaves.with(feet).with(shell).grown(1.5), ink)
	p.fill(leaves, color.NRGBA{0x5f, 0xc9, 0x6b, 0xff})
	p.fill(feet, color.NRGBA{0xf2, 0xa6, 0x4a, 0xff})
	p.shade(shell, func(at geom.Vec) color.NRGBA {
		return mix(color.NRGBA{0xc0, 0x84, 0x52, 0xff}, color.NRGBA{0x7a, 0x48, 0x2c, 0xff}, at.Dist(geom.V(24, 22))/40)
	})
	p.fill(box(35, 37, 32, 24, 12), paper)
	for _, x := range []float64{29, 43} {
		p.fill(disc(x-1+(x-36)/3, 41, 2.8), color.NRGBA{0xff, 0x9d, 0x9d, 0xb0})
		eye := box(x, 34, 4.5, 7.5-6*s.blink, 2.25-1.5*s.blink)
		p.fill(eye, ink)
		p.fill(disc(x+0.6, 32.4, 1).within(eye), paper)
	}
	p.fill(disc(36, 40, 4).within(box(36, 44, 10, 7, 0)), ink)
	return p
}
