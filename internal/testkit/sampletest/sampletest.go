// Package sampletest reads the sample's game from pictures in the shape of 800×480, for tests
// that play it in a real window or browser.
package sampletest

import "image"

// InLevel reports whether the first heart is showing.
func InLevel(screen image.Image) bool {
	r, g, b := rgb(screen, 28, 28)
	return r > 200 && g < 130 && b < 130
}

// AtFirstStep reports whether the hero has walked past the first three pearls, to where the
// step of the first level fills the place of the sea.
func AtFirstStep(screen image.Image) bool {
	for x := 480; x <= 600; x += 20 { // wider than a palm or a toadstool
		if r, _, b := rgb(screen, x, 312); r <= b+60 {
			return false
		}
	}
	return InLevel(screen)
}

// Paused reports whether a panel is in the middle of the screen.
func Paused(screen image.Image) bool {
	r, g, b := rgb(screen, 278, 240)
	return r > 245 && g > 235 && b > 220 && !InLevel(screen)
}

func rgb(screen image.Image, x, y int) (r, g, b uint32) {
	area := screen.Bounds()
	r, g, b, _ = screen.At(area.Min.X+x*area.Dx()/800, area.Min.Y+y*area.Dy()/480).RGBA()
	return r >> 8, g >> 8, b >> 8
}
