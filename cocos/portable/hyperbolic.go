package portable

import "math"

// Beyond this, e^-x is lost beside e^x.
const oneSided = 20

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	size := math.Abs(x)
	if !(size < oneSided) {
		return math.Copysign(halfExp(size), x)
	}
	grown := expLessOne(size)
	return math.Copysign((grown+grown/(grown+1))/2, x)
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 {
	size := math.Abs(x)
	if !(size < oneSided) {
		return halfExp(size)
	}
	exp := Exp(size)
	return float64((exp + 1/exp) / 2)
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	grown := expLessOne(float64(2 * min(math.Abs(x), oneSided)))
	return math.Copysign(grown/(grown+2), x)
}

// halfExp returns e^x / 2, also where e^x alone would overflow.
func halfExp(x float64) float64 {
	if !(x < largestPower*math.Ln2) {
		return beyondRange(x)
	}
	power, rest := reduce(x)
	return scale(1+series(rest), power-1)
}

// expLessOne returns e^x - 1, with all its digits near zero.
func expLessOne(x float64) float64 {
	power, rest := reduce(x)
	return scale(series(rest), power) + (scale(1, power) - 1)
}
