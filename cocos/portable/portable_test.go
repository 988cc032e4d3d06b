package portable_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/portable"
)

func Example() {
	fmt.Println(portable.Pow(2, 10), portable.Log10(1000), portable.Exp(-1))
	// Output: 1024 3 0.36787944117144233
}

func precise(x float64) *big.Float { return big.NewFloat(x).SetPrec(300) }

// preciseExp sums the series for a small part of x, and squares its way back.
func preciseExp(x *big.Float) *big.Float {
	const halvings = 20
	small, sum, term := precise(0).SetMantExp(x, -halvings), precise(1), precise(1)
	for n := 1.0; n < 20; n++ {
		sum.Add(sum, term.Quo(term.Mul(term, small), precise(n)))
	}
	for range halvings {
		sum.Mul(sum, sum)
	}
	return sum
}

// preciseLog improves a guess by Newton's method.
func preciseLog(x float64) *big.Float {
	fraction, exponent := math.Frexp(x)
	log := precise(math.Log(fraction) + float64(exponent)*math.Ln2)
	for range 2 {
		log.Add(log, sub(quo(precise(x), preciseExp(log)), precise(1)))
	}
	return log
}

func add(a, b *big.Float) *big.Float { return precise(0).Add(a, b) }
func sub(a, b *big.Float) *big.Float { return precise(0).Sub(a, b) }
func mul(a, b *big.Float) *big.Float { return precise(0).Mul(a, b) }
func quo(a, b *big.Float) *big.Float { return precise(0).Quo(a, b) }
func exp(x float64) *big.Float       { return preciseExp(precise(x)) }

var ln2, ln10 = preciseLog(2), preciseLog(10)

// The arguments are made from bits, so that they are themselves the same everywhere.
func anySize(r *rand.Rand, least, most int) float64 {
	return math.Ldexp(float64(1<<52|r.Uint64()>>12), least+r.IntN(most-least+1)-52)
}

func signed(r *rand.Rand) float64 { return math.Copysign(anySize(r, -8, 9), float64(r.IntN(2)*2-1)) }

func positive(r *rand.Rand) float64 {
	if r.IntN(2) == 0 {
		return anySize(r, -2, 1)
	}
	return anySize(r, -1074, 1023)
}

var functions = []struct {
	name      string
	ours, std func(float64) float64
	truth     func(float64) *big.Float
	argument  func(*rand.Rand) float64
	places    float64 // the error that is allowed, in units of the last place
	bits      uint64  // a hash of its results, which recordings depend on
}{
	{"Exp", portable.Exp, math.Exp, exp, signed, 1.5, 0xec2b0b4cce9661fe},
	{"Exp2", portable.Exp2, math.Exp2, func(x float64) *big.Float { return preciseExp(mul(precise(x), ln2)) }, signed, 1.5, 0x7eb053ee7431875c},
	{"Log", portable.Log, math.Log, preciseLog, positive, 1.5, 0x6787d2cdd3e999ff},
	{"Log2", portable.Log2, math.Log2, func(x float64) *big.Float { return quo(preciseLog(x), ln2) }, positive, 3, 0xbaa263254489884b},
	{"Log10", portable.Log10, math.Log10, func(x float64) *big.Float { return quo(preciseLog(x), ln10) }, positive, 3, 0xdc715b69a87c7454},
	{"Sinh", portable.Sinh, math.Sinh, func(x float64) *big.Float { return quo(sub(exp(x), exp(-x)), precise(2)) }, signed, 3, 0xd3b91d49ff61041b},
	{"Cosh", portable.Cosh, math.Cosh, func(x float64) *big.Float { return quo(add(exp(x), exp(-x)), precise(2)) }, signed, 3, 0xefdf53692614cde6},
	{"Tanh", portable.Tanh, math.Tanh, func(x float64) *big.Float { return quo(sub(exp(x), exp(-x)), add(exp(x), exp(-x))) }, signed, 3, 0x7ac6d88c9f186c60},
	{
		"Pow", func(x float64) float64 { return portable.Pow(x, 2.3) }, func(x float64) float64 { return math.Pow(x, 2.3) },
		func(x float64) *big.Float { return preciseExp(mul(preciseLog(x), precise(2.3))) },
		func(r *rand.Rand) float64 { return anySize(r, -6, 6) }, 6, 0xdaf68bccf9c9ccad,
	},
}

func TestResultsAreAccurate(t *testing.T) {
	for _, f := range functions {
		r, worst := rand.New(rand.NewPCG(1, 2)), 0.0
		for range 2000 {
			x := f.argument(r)
			got, truth := f.ours(x), f.truth(x)
			want, _ := truth.Float64()
			if got == want && math.IsInf(got, 0) {
				continue
			}
			place := math.Nextafter(math.Abs(want), math.Inf(1)) - math.Abs(want)
			off, _ := quo(sub(precise(got), truth), precise(place)).Float64()
			worst = max(worst, math.Abs(off))
			if !(math.Abs(off) <= f.places) {
				t.Errorf("%s(%v) = %v, want %v", f.name, x, got, want)
			}
		}
		t.Logf("%s is off by at most %.2f of the last place", f.name, worst)
	}
}

func TestResultsNeverChange(t *testing.T) {
	for _, f := range functions {
		r, hash := rand.New(rand.NewPCG(3, 4)), uint64(0)
		for range 100_000 {
			hash = (hash ^ math.Float64bits(f.ours(f.argument(r)))) * 0x9e3779b97f4a7c15
			hash ^= hash >> 32
		}
		if hash != f.bits {
			t.Errorf("the results of %s hash to %#016x, want %#016x", f.name, hash, f.bits)
		}
	}
}

func same(a, b float64) bool {
	return math.Float64bits(a) == math.Float64bits(b) || (math.IsNaN(a) && math.IsNaN(b))
}

var special = []float64{0, math.Copysign(0, -1), math.Inf(1), math.Inf(-1), math.NaN()}

func TestSpecialCasesAreThoseOfMath(t *testing.T) {
	for _, f := range functions {
		for _, x := range append(special, -1e5, -math.MaxFloat64) {
			if got, want := f.ours(x), f.std(x); !same(got, want) {
				t.Errorf("%s(%v) = %v, want %v", f.name, x, got, want)
			}
		}
	}
	edges := append([]float64{1, -1, 0.5, -0.5, 3, -3, 1e300, -1e300}, special...)
	for _, edge := range edges {
		for _, y := range edges {
			if got, want := portable.Pow(edge, y), math.Pow(edge, y); !same(got, want) {
				t.Errorf("Pow(%v, %v) = %v, want %v", edge, y, got, want)
			}
		}
	}
	for _, c := range [][3]float64{{1, 0.3, 1}, {-2, 0.3, math.NaN()}, {1e300, 1.3, math.Inf(1)}, {1e300, -1.3, 0}, {0, -0.3, math.Inf(1)}} {
		if got := portable.Pow(c[0], c[1]); !same(got, c[2]) {
			t.Errorf("Pow(%v, %v) = %v, want %v", c[0], c[1], got, c[2])
		}
	}
}

func TestWholePowersAreExact(t *testing.T) {
	for n := -1074; n <= 1023; n++ {
		if x := math.Ldexp(1, n); portable.Exp2(float64(n)) != x || portable.Log2(x) != float64(n) {
			t.Errorf("Exp2(%d) = %v, and Log2(%v) = %v", n, portable.Exp2(float64(n)), x, portable.Log2(x))
		}
	}
	for n := -307; n <= 308; n++ {
		if got := portable.Log10(math.Pow10(n)); got != float64(n) {
			t.Errorf("Log10(1e%d) = %v", n, got)
		}
	}
}

// BenchmarkFunctions gives the time of each as a ratio to that of package math. The two take turns.
func BenchmarkFunctions(b *testing.B) {
	var arguments [1024]float64
	r := rand.New(rand.NewPCG(5, 6))
	for i := range arguments {
		arguments[i] = anySize(r, -4, 2)
	}
	measure := func(f func(float64) float64) float64 {
		start := time.Now()
		for _, x := range &arguments {
			f(x)
		}
		return float64(time.Since(start))
	}
	for _, f := range functions {
		b.Run(f.name, func(b *testing.B) {
			var ratios []float64
			for b.Loop() {
				ratios = append(ratios, measure(f.ours)/measure(f.std))
			}
			slices.Sort(ratios)
			b.ReportMetric(ratios[len(ratios)/2], "x-math")
		})
	}
}
