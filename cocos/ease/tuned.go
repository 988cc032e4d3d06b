package ease

import (
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/portable"
)

const usualPeriod = 0.3

func usualElastic(t float64) float64 { return elastic(t, usualPeriod) }

func elastic(t, period float64) float64 { return expo(t) * math.Cos(2*math.Pi*(t-1)/period) }

// InElastic swings ever wider before it sets off, with a period of 0.3.
func InElastic(t float64) float64 { return in(usualElastic, t) }

// OutElastic springs past the end and swings to rest, with a period of 0.3.
func OutElastic(t float64) float64 { return out(usualElastic, t) }

// InOutElastic swings at both ends, with a period of 0.3.
func InOutElastic(t float64) float64 { return inOut(usualElastic, t) }

// InElasticPeriod is [InElastic] with each swing taking a given fraction of the time.
func InElasticPeriod(period float64) Func { return tuned(in, elastic, "period", period) }

// OutElasticPeriod is [OutElastic] with each swing taking a given fraction of the time.
func OutElasticPeriod(period float64) Func { return tuned(out, elastic, "period", period) }

// InOutElasticPeriod is [InOutElastic] with each swing taking a given fraction of a half.
func InOutElasticPeriod(period float64) Func { return tuned(inOut, elastic, "period", period) }

// InRate returns the curve t to the power of rate.
func InRate(rate float64) Func { return tuned(in, portable.Pow, "rate", rate) }

// OutRate returns the curve t to the power of 1/rate. As in Cocos2d-x, that is not
// the [Reverse] of [InRate].
func OutRate(rate float64) Func {
	return tuned(in, func(t, rate float64) float64 { return portable.Pow(t, 1/rate) }, "rate", rate)
}

// InOutRate returns the curve that speeds up as [InRate] does and slows down alike.
func InOutRate(rate float64) Func { return tuned(inOut, portable.Pow, "rate", rate) }

func tuned(shape func(Func, float64) float64, family func(t, setting float64) float64, name string, setting float64) Func {
	if !(setting > 0) || math.IsInf(setting, 1) {
		panic(fmt.Sprintf("ease: the %s is %v; pass a finite number above zero", name, setting))
	}
	curve := func(t float64) float64 { return family(t, setting) }
	return func(t float64) float64 { return shape(curve, t) }
}

// Bezier returns the one-dimensional cubic Bézier curve from start to end. It is
// not the cubic-bezier of CSS, whose points have two dimensions.
func Bezier(start, control1, control2, end float64) Func {
	return func(t float64) float64 {
		s := 1 - t
		return s*s*s*start + 3*s*s*t*control1 + 3*s*t*t*control2 + t*t*t*end
	}
}
