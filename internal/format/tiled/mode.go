package tiled

import "math"

// Mode is how a layer's colours mix with those beneath.
type Mode uint8

// The modes, in the order of modeNames.
const (
	Normal Mode = iota
	Add
	Multiply
	Screen
	Overlay
	Darken
	Lighten
	ColorDodge
	ColorBurn
	HardLight
	SoftLight
	Difference
	Exclusion
)

var modeNames = []string{
	"normal", "add", "multiply", "screen", "overlay", "darken", "lighten",
	"color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion",
}

// Mix returns what a channel of the layer and one beneath make, all from 0 to 1, as in the W3C's
// Compositing and Blending.
func (m Mode) Mix(under, over float64) float64 {
	switch m {
	case Add:
		return under + over
	case Multiply:
		return under * over
	case Screen:
		return under + over - under*over
	case Overlay:
		return HardLight.Mix(over, under)
	case Darken:
		return min(under, over)
	case Lighten:
		return max(under, over)
	case ColorDodge:
		return min(under/max(1-over, 1e-6), 1)
	case ColorBurn:
		return 1 - min((1-under)/max(over, 1e-6), 1)
	case HardLight:
		if over <= 0.5 {
			return Multiply.Mix(under, 2*over)
		}
		return Screen.Mix(under, 2*over-1)
	case SoftLight:
		return softLight(under, over)
	case Difference:
		return math.Abs(under - over)
	case Exclusion:
		return under + over - 2*under*over
	}
	return over
}

func softLight(under, over float64) float64 {
	switch {
	case over <= 0.5:
		return under - (1-2*over)*under*(1-under)
	case under <= 0.25:
		return under + (2*over-1)*(((16*under-12)*under+4)*under-under)
	}
	return under + (2*over-1)*(math.Sqrt(under)-under)
}
