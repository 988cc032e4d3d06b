package ease_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func ExampleInQuad() {
	fmt.Println(ease.InQuad(0.5), ease.Reverse(ease.InQuad)(0.5))
	// Output: 0.25 0.75
}

func TestTheUsualElasticCurvesHaveAPeriodOfThreeTenths(t *testing.T) {
	for i, pair := range [][2]ease.Func{
		{ease.InElastic, ease.InElasticPeriod(0.3)},
		{ease.OutElastic, ease.OutElasticPeriod(0.3)},
		{ease.InOutElastic, ease.InOutElasticPeriod(0.3)},
	} {
		if got, want := pair[0](0.41), pair[1](0.41); got != want {
			t.Errorf("curve %d gives %v, want %v", i, got, want)
		}
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for _, bad := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		testenv.Panics(t, func() { ease.InElasticPeriod(bad) }, "period", "above zero")
		testenv.Panics(t, func() { ease.OutRate(bad) }, "rate", "above zero")
	}
}

func TestReversingSwapsInAndOut(t *testing.T) {
	for i, pair := range [][2]ease.Func{
		{ease.InSine, ease.OutSine}, {ease.InExpo, ease.OutExpo}, {ease.InOutExpo, ease.InOutExpo},
		{ease.InBack, ease.OutBack}, {ease.InElastic, ease.OutElastic}, {ease.InBounce, ease.OutBounce},
	} {
		for side, f := range pair {
			if got, want := ease.Reverse(f)(0.3), pair[1-side](0.3); math.Abs(got-want) > 1e-12 {
				t.Errorf("pair %d, side %d: the reverse gives %v, want %v", i, side, got, want)
			}
		}
	}
}
