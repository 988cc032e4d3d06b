package geom

import "math"

// The circle is cut into steps whose sines are tabled; short series cover the rest.
const (
	circleSteps    = 256
	degreesPerStep = 360.0 / circleSteps
	// Adding this rounds a float64 to a whole number, left in the low bits.
	roundingBias = 3 << 51
	// Beyond this many degrees the bias no longer rounds.
	largestDirectAngle = 1e12
)

var stepSines = func() (table [circleSteps]float64) {
	const quarter, half = circleSteps / 4, circleSteps / 2
	for i := 1; i <= quarter; i++ {
		sin := math.Sin(float64(i) * (2 * math.Pi / circleSteps))
		table[i], table[half-i] = sin, sin
		table[half+i], table[circleSteps-i] = -sin, -sin
	}
	return table
}()

// SinCos returns the sine and cosine of an angle in degrees. It is exact at
// multiples of 90, within 1e-15 elsewhere, and faster than [math.Sincos].
func SinCos(degrees float64) (sin, cos float64) {
	if math.Abs(degrees) > largestDirectAngle {
		degrees = math.Mod(degrees, 360)
	}
	biased := float64(degrees*(1/degreesPerStep)) + roundingBias
	step := uint8(math.Float64bits(biased))
	rest := (degrees - (biased-roundingBias)*degreesPerStep) * (math.Pi / 180)

	square := rest * rest
	restSin := rest + rest*square*(-1.0/6+square*(1.0/120))
	restCos := 1 + square*(-1.0/2+square*(1.0/24-square*(1.0/720)))
	stepSin, stepCos := stepSines[step], stepSines[step+circleSteps/4]
	return stepSin*restCos + stepCos*restSin, stepCos*restCos - stepSin*restSin
}
