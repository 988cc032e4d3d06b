package render

import "image/color"

// Color is a colour whose channels run from 0 to 1 and are not premultiplied.
type Color struct{ R, G, B, A float32 }

// ColorOf converts any colour. A nil one is white, the tint that changes nothing.
func ColorOf(c color.Color) Color {
	switch c := c.(type) {
	case nil:
		return Color{1, 1, 1, 1}
	case Color:
		return c
	case color.NRGBA: // RGBA would lose the hue of a clear colour
		return Color{float32(c.R) / 0xff, float32(c.G) / 0xff, float32(c.B) / 0xff, float32(c.A) / 0xff}
	}
	r, g, b, a := c.RGBA()
	if a == 0 {
		return Color{}
	}
	alpha := float32(a)
	return Color{float32(r) / alpha, float32(g) / alpha, float32(b) / alpha, alpha / 0xffff}.Clamp()
}

// Hex returns the opaque colour that is written 0xRRGGBB.
func Hex(rgb uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// Mul returns c tinted by d.
func (c Color) Mul(d Color) Color { return Color{c.R * d.R, c.G * d.G, c.B * d.B, c.A * d.A} }

// Mix returns the colour a fraction t of the way from c to d. Each weighs as much as it
// is opaque, so a fade to clear takes on nothing of the clear colour's hue.
func (c Color) Mix(d Color, t float64) Color {
	ofC, ofD := c.A*float32(1-t), d.A*float32(t)
	a := ofC + ofD
	if a == 0 {
		return Color{}
	}
	return Color{(c.R*ofC + d.R*ofD) / a, (c.G*ofC + d.G*ofD) / a, (c.B*ofC + d.B*ofD) / a, a}
}

// Clamp returns c with every channel held between 0 and 1.
func (c Color) Clamp() Color { return Color{unit(c.R), unit(c.G), unit(c.B), unit(c.A)} }

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) {
	c = c.Clamp().premultiplied()
	return uint32(c.R*0xffff + 0.5), uint32(c.G*0xffff + 0.5), uint32(c.B*0xffff + 0.5), uint32(c.A*0xffff + 0.5)
}

func (c Color) premultiplied() Color { return Color{c.R * c.A, c.G * c.A, c.B * c.A, c.A} }

func unit(v float32) float32 {
	if v > 0 {
		return min(v, 1)
	}
	return 0
}
