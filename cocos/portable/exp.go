package portable

import "math"

// The natural logarithm of 2, in two parts. The first is short enough for its product with any
// exponent to be exact.
const (
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
)

// Beyond this power of 2, every result is zero or infinite.
const largestPower = 1100

// mulAdd returns a*b + c. The conversion forbids the compiler to fuse the two, in any build.
func mulAdd(a, b, c float64) float64 { return float64(a*b) + c }

// Exp returns e to the power x.
func Exp(x float64) float64 {
	if !(math.Abs(x) < largestPower*math.Ln2) {
		return beyondRange(x)
	}
	power, rest := reduce(x)
	return scale(1+series(rest), power)
}

// Exp2 returns 2 to the power x. It is exact for whole numbers.
func Exp2(x float64) float64 {
	if !(math.Abs(x) < largestPower) {
		return beyondRange(x)
	}
	power := nearestWhole(x)
	return scale(1+series(float64((x-power)*math.Ln2)), power)
}

func beyondRange(x float64) float64 {
	if x < 0 {
		return 0
	}
	return x * math.MaxFloat64 // infinity, or NaN for NaN
}

// nearestWhole rounds a number below 2^51, by adding one so large that no fraction fits in the sum.
func nearestWhole(x float64) float64 {
	const large = 3 << 51
	return float64(x) + large - large
}

// reduce splits x into power*ln(2) + rest, with the rest no more than half of ln(2) from zero.
func reduce(x float64) (power, rest float64) {
	power = nearestWhole(x * math.Log2E)
	return power, mulAdd(power, -ln2Low, mulAdd(power, -ln2High, x))
}

// series returns e^x - 1 for what reduce leaves, by Taylor's series. Its terms are summed in pairs,
// which a processor can work on side by side.
func series(x float64) float64 {
	x2 := x * x
	x4 := x2 * x2
	low := mulAdd(x2, mulAdd(x, 1.0/120, 1.0/24), mulAdd(x, 1.0/6, 1.0/2))
	middle := mulAdd(x2, mulAdd(x, 1.0/362880, 1.0/40320), mulAdd(x, 1.0/5040, 1.0/720))
	high := mulAdd(x2, mulAdd(x, 1.0/6227020800, 1.0/479001600), mulAdd(x, 1.0/39916800, 1.0/3628800))
	return mulAdd(x2, mulAdd(x4, mulAdd(x4, high, middle), low), x)
}

// scale returns x times 2 to a whole power.
func scale(x, power float64) float64 {
	if math.Abs(power) > 1000 {
		return math.Ldexp(x, int(power))
	}
	return float64(x * math.Float64frombits(uint64(int(power)+1023)<<52))
}

// Pow returns x to the power y. For a whole y it is [math.Pow], which then only multiplies. Like
// that, it loses accuracy in step with the size of y and of the logarithm of x.
func Pow(x, y float64) float64 {
	whole := math.Trunc(y)
	if y == whole || math.Abs(y) == 0.5 || !(x > 0 && x <= math.MaxFloat64) || math.IsNaN(y) {
		return math.Pow(x, y) // none of these cases comes to math.Exp
	}
	fraction := Exp(float64((y - whole) * Log(x)))
	if whole == 0 {
		return fraction
	}
	return float64(fraction * math.Pow(x, whole))
}
