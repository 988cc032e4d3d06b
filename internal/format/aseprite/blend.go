package aseprite

import "math"

// blendMode says how a layer's colour mixes with what lies under it. The formulas are those of
// the W3C's Compositing and Blending, in the 8-bit rounding that Aseprite's pictures show.
type blendMode int

const (
	normal blendMode = iota
	multiply
	screen
	overlay
	darken
	lighten
	colorDodge
	colorBurn
	hardLight
	softLight
	difference
	exclusion
	hue
	saturation
	hueAndSaturation
	luminosity
	addition
	subtract
	divide
)

// pixel is red, green, blue and alpha, not premultiplied.
type pixel = [4]uint8

const alpha = 3

// times returns a×b/255, rounded.
func times(a, b int) int {
	product := a*b + 128
	return (product + product>>8) >> 8
}

// ratio returns 255×a/b, rounded and held within a byte.
func ratio(a, b int) int {
	switch {
	case a == 0:
		return 0
	case a >= b:
		return 255
	}
	return (a*255 + b/2) / b
}

// wholeColor reports whether the mode mixes colours as a whole, and not channel by channel.
func (m blendMode) wholeColor() bool { return hue <= m && m <= luminosity }

// blend returns what a pixel becomes when another is laid over it.
func (m blendMode) blend(under, over pixel, opacity int) pixel {
	cover := times(int(over[alpha]), opacity)
	switch {
	case cover == 0:
		return under
	case under[alpha] == 0 || cover == 255 && m == normal:
		over[alpha] = uint8(cover)
		return over
	}
	mixed := over
	if m.wholeColor() {
		mixed = m.mixColors(under, over)
	} else if m != normal {
		for i := range alpha {
			mixed[i] = uint8(m.mixChannels(int(under[i]), int(over[i])))
		}
	}
	backing := int(under[alpha])
	total := cover + backing - times(backing, cover)
	result := pixel{alpha: uint8(total)}
	for i := range alpha {
		base := int(under[i])
		value := base + (int(over[i])-base)*cover/total
		if m != normal {
			// The mode counts for less where there is less under it, and Aseprite weighs that twice.
			full := base + (int(mixed[i])-base)*cover/total
			value += times(full-value, backing)
			value += times(full-value, times(backing, cover))
		}
		result[i] = uint8(value)
	}
	return result
}

func (m blendMode) mixChannels(under, over int) int {
	switch m {
	case multiply:
		return times(under, over)
	case screen:
		return under + over - times(under, over)
	case overlay:
		return hardLight.mixChannels(over, under)
	case darken:
		return min(under, over)
	case lighten:
		return max(under, over)
	case colorDodge:
		return ratio(under, 255-over)
	case colorBurn:
		return 255 - ratio(255-under, over)
	case hardLight:
		if over < 128 {
			return multiply.mixChannels(under, 2*over)
		}
		return screen.mixChannels(under, 2*over-255)
	case softLight:
		return int(soften(float64(under)/255, float64(over)/255)*255 + 0.5)
	case difference:
		return max(under-over, over-under)
	case exclusion:
		return under + over - 2*times(under, over)
	case addition:
		return min(under+over, 255)
	case subtract:
		return max(under-over, 0)
	case divide:
		return ratio(under, over)
	}
	return over
}

func soften(under, over float64) float64 {
	if over <= 0.5 {
		return under - (1-2*over)*under*(1-under)
	}
	lit := math.Sqrt(under)
	if under <= 0.25 {
		lit = ((16*under-12)*under + 4) * under
	}
	return under + (2*over-1)*(lit-under)
}

// rgb is a colour with channels from 0 to 1.
type rgb [3]float64

func (m blendMode) mixColors(underPixel, overPixel pixel) pixel {
	var under, over, mixed rgb
	for i := range under {
		under[i] = float64(underPixel[i]) / 255
		over[i] = float64(overPixel[i]) / 255
	}
	light := under.luminosity()
	switch m {
	case hue:
		mixed = over.withSaturationOf(under)
	case saturation:
		mixed = under.withSaturationOf(over)
	case hueAndSaturation:
		mixed = over
	default:
		mixed = under
		light = over.luminosity()
	}
	var result pixel
	for i, value := range mixed.withLuminosity(light) {
		result[i] = uint8(int(255 * value))
	}
	return result
}

func (c rgb) luminosity() float64 { return 0.3*c[0] + 0.59*c[1] + 0.11*c[2] }

func (c rgb) extremes() (low, high float64) { return min(c[0], c[1], c[2]), max(c[0], c[1], c[2]) }

func (c rgb) withSaturationOf(other rgb) rgb {
	low, high := c.extremes()
	if low == high {
		return rgb{}
	}
	otherLow, otherHigh := other.extremes()
	for i := range c {
		c[i] = (c[i] - low) * (otherHigh - otherLow) / (high - low)
	}
	return c
}

// withLuminosity pulls a colour that would leave the range towards the grey of that luminosity.
func (c rgb) withLuminosity(light float64) rgb {
	shift := light - c.luminosity()
	for i := range c {
		c[i] += shift
	}
	light = c.luminosity()
	low, high := c.extremes()
	for i := range c {
		if low < 0 && low < light {
			c[i] = light + (c[i]-light)*light/(light-low)
		}
		if high > 1 && high > light {
			c[i] = light + (c[i]-light)*(1-light)/(high-light)
		}
	}
	return c
}
