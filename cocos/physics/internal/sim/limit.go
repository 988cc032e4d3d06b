package sim

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// Fastest is the greatest speed along an axis, in points or degrees a second. It keeps a body
// that runs away from overflowing its position.
const Fastest = 1e9

// Limit holds a speed within [Fastest], and makes NaN zero.
func Limit(speed float64) float64 {
	switch {
	case math.Abs(speed) <= Fastest:
		return speed
	case math.IsNaN(speed):
		return 0
	}
	return math.Copysign(Fastest, speed)
}

// LimitVec is [Limit] for a velocity, whose direction it keeps.
func LimitVec(v geom.Vec) geom.Vec {
	if v.X*v.X+v.Y*v.Y <= Fastest*Fastest {
		return v
	}
	return limitFast(v)
}

// limitFast is apart so that LimitVec is inlined.
func limitFast(v geom.Vec) geom.Vec {
	if longer := max(math.Abs(v.X), math.Abs(v.Y)); v.IsFinite() && longer > Fastest {
		return v.Mul(Fastest / longer)
	}
	return geom.V(Limit(v.X), Limit(v.Y))
}
