package action

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Number is any type that [Tween] can count in.
type Number interface {
	~float64 | ~float32 | ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Tween calls set with a number that goes from from to exactly to. Whole numbers are
// rounded, and held at the end where an overshoot would not fit their type.
func Tween[N Number](seconds float64, from, to N, set func(N)) Action {
	must.Finite("action: Tween", float64(from), float64(to))
	return TweenValue(seconds, from, to, lerpNumber, set)
}

func lerpNumber[N Number](from, to N, t float64) N {
	exact := geom.Lerp(float64(from), float64(to), t)
	if whole := N(1)/2 == 0; !whole {
		return N(exact)
	}
	rounded := math.Round(exact)
	switch fits := float64(N(rounded)) == rounded; {
	case t == 0 || (t < 0.5 && !fits):
		return from
	case t == 1 || !fits:
		return to
	}
	return N(rounded)
}

// TweenValue calls set with a value of any type that goes from from to to, as lerp
// mixes them: [geom.Vec.Lerp], for example.
func TweenValue[V any](seconds float64, from, to V, lerp func(from, to V, t float64) V, set func(V)) Action {
	must.Have("action: Tween", lerp != nil && set != nil, "function")
	return Define(Definition[any, struct{}]{
		Name: "Tween", Seconds: seconds,
		Apply:   func(_ any, _ struct{}, t float64) { set(lerp(from, to, t)) },
		Reverse: func() Action { return TweenValue(seconds, to, from, lerp, set) },
	})
}
