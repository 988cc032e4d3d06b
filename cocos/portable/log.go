package portable

import "math"

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	power, rest := split(x)
	return mulAdd(power, ln2High, mulAdd(power, ln2Low, rest))
}

// Log2 returns the binary logarithm of x. It is exact for powers of 2.
func Log2(x float64) float64 {
	power, rest := split(x)
	return mulAdd(rest, math.Log2E, power)
}

// Log10 returns the decimal logarithm of x. It is exact for powers of 10.
func Log10(x float64) float64 {
	log := float64(Log(x) * math.Log10E)
	if whole := math.Round(log); math.Abs(whole) <= 308 && x == math.Pow10(int(whole)) {
		return whole
	}
	return log
}

// split returns the power of 2 that is nearest to x, and the natural logarithm of what that leaves.
func split(x float64) (power, rest float64) {
	switch {
	case x == 0:
		return 0, math.Inf(-1)
	case !(x > 0):
		return 0, math.NaN()
	case x > math.MaxFloat64:
		return 0, x
	}
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction += fraction
		exponent--
	}
	// With s = f/(2+f), ln(1+f) is 2s + 2s³/3 + 2s⁵/5 and so on, and 2s is f - sf. Starting from f,
	// which is exact, leaves the rounding to the small terms.
	f := fraction - 1
	s := f / (2 + f)
	s2 := s * s
	s4 := s2 * s2
	even := mulAdd(s4, mulAdd(s4, mulAdd(s4, mulAdd(s4, 2.0/19, 2.0/15), 2.0/11), 2.0/7), 2.0/3)
	odd := mulAdd(s4, mulAdd(s4, mulAdd(s4, mulAdd(s4, 2.0/21, 2.0/17), 2.0/13), 2.0/9), 2.0/5)
	return float64(exponent), mulAdd(s, mulAdd(s2, mulAdd(s2, odd, even), -f), f)
}
