package conformance

import (
	"fmt"
	"testing"

	"github.com/gocos/gocos/cocos/ease"
)

type curveSpec struct {
	Ease         string
	Period, Rate float64
	Values       [4]float64
}

type easingCase struct {
	header
	curveSpec
	T, Expected []float64
}

var plainCurves = map[string]ease.Func{
	"sineIn": ease.InSine, "sineOut": ease.OutSine, "sineInOut": ease.InOutSine,
	"quadIn": ease.InQuad, "quadOut": ease.OutQuad, "quadInOut": ease.InOutQuad,
	"cubicIn": ease.InCubic, "cubicOut": ease.OutCubic, "cubicInOut": ease.InOutCubic,
	"quartIn": ease.InQuart, "quartOut": ease.OutQuart, "quartInOut": ease.InOutQuart,
	"quintIn": ease.InQuint, "quintOut": ease.OutQuint, "quintInOut": ease.InOutQuint,
	"expoIn": ease.InExpo, "expoOut": ease.OutExpo, "expoInOut": ease.InOutExpo,
	"circIn": ease.InCirc, "circOut": ease.OutCirc, "circInOut": ease.InOutCirc,
	"backIn": ease.InBack, "backOut": ease.OutBack, "backInOut": ease.InOutBack,
	"bounceIn": ease.InBounce, "bounceOut": ease.OutBounce, "bounceInOut": ease.InOutBounce,
}

var elasticCurves = map[string]func(period float64) ease.Func{
	"elasticIn": ease.InElasticPeriod, "elasticOut": ease.OutElasticPeriod, "elasticInOut": ease.InOutElasticPeriod,
}

var rateCurves = map[string]func(rate float64) ease.Func{
	"rateIn": ease.InRate, "rateOut": ease.OutRate, "rateInOut": ease.InOutRate,
}

func (s curveSpec) curve(t *testing.T) ease.Func {
	switch {
	case s.Ease == "bezier":
		return ease.Bezier(s.Values[0], s.Values[1], s.Values[2], s.Values[3])
	case elasticCurves[s.Ease] != nil:
		return elasticCurves[s.Ease](s.Period)
	case rateCurves[s.Ease] != nil:
		return rateCurves[s.Ease](s.Rate)
	case plainCurves[s.Ease] == nil:
		t.Fatalf("unknown ease %q", s.Ease)
	}
	return plainCurves[s.Ease]
}

func TestEasing(t *testing.T) {
	replay(t, "easing.json", func(t *testing.T, c easingCase) {
		curve := c.curve(t)
		for i, at := range c.T {
			if c.compared(i) {
				expect(t, fmt.Sprint("ease(", at, ")"), fine, c.Expected[i:i+1], curve(at))
			}
		}
	})
}
