package action

import (
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// BezierBy moves along a cubic Bézier curve. All three points are offsets from the start.
func BezierBy(seconds float64, control1, control2, by geom.Vec) Action {
	return (&path{
		name: "BezierBy", seconds: seconds,
		offset:   func(_ geom.Vec, t float64) geom.Vec { return bezier(control1, control2, by, t) },
		reversed: func() Action { return BezierBy(seconds, control2.Sub(by), control1.Sub(by), by.Neg()) },
	}).action(control1, control2, by)
}

// BezierTo moves along a cubic Bézier curve. All three points are positions.
func BezierTo(seconds float64, control1, control2, to geom.Vec) Action {
	return (&path{
		name: "BezierTo", seconds: seconds, goal: &to,
		offset: func(start geom.Vec, t float64) geom.Vec {
			return bezier(control1.Sub(start), control2.Sub(start), to.Sub(start), t)
		},
	}).action(control1, control2, to)
}

func bezier(control1, control2, end geom.Vec, t float64) geom.Vec {
	s := 1 - t
	return control1.Mul(3 * s * s * t).Add(control2.Mul(3 * s * t * t)).Add(end.Mul(t * t * t))
}

const catmullRomTension = 0.5

// CatmullRomBy is [CardinalSplineBy] with a tension of 0.5, as in Cocos2d-x.
func CatmullRomBy(seconds float64, offsets ...geom.Vec) Action {
	return CardinalSplineBy(seconds, catmullRomTension, offsets...)
}

// CatmullRomTo is [CardinalSplineTo] with a tension of 0.5, as in Cocos2d-x. It too starts at
// the first point, wherever the node is.
func CatmullRomTo(seconds float64, points ...geom.Vec) Action {
	return CardinalSplineTo(seconds, catmullRomTension, points...)
}

// CardinalSplineBy is [CardinalSplineTo] with points that are offsets from the start.
// The first is usually zero.
func CardinalSplineBy(seconds, tension float64, offsets ...geom.Vec) Action {
	s := newSpline("CardinalSplineBy", tension, offsets)
	return (&path{
		name: "CardinalSplineBy", seconds: seconds, leaps: true,
		offset: func(_ geom.Vec, t float64) geom.Vec { return s.at(t) },
		reversed: func() Action {
			back, shift := s.backwards(), s.points[0].Add(s.last())
			for i := range back {
				back[i] = back[i].Sub(shift)
			}
			return CardinalSplineBy(seconds, tension, back...)
		},
	}).action(s.points...)
}

// CardinalSplineTo moves along a smooth curve that starts at the first point and
// passes through the others, taking equal time between each pair. A node that is
// elsewhere jumps there as by [Place], so to walk from where it is, put its position first. A
// tension of 0 is round and 1 is straight. Its reverse walks the points backwards.
func CardinalSplineTo(seconds, tension float64, points ...geom.Vec) Action {
	s := newSpline("CardinalSplineTo", tension, points)
	return (&path{
		name: "CardinalSplineTo", seconds: seconds, leaps: true, goal: new(s.last()),
		offset:   func(start geom.Vec, t float64) geom.Vec { return s.at(t).Sub(start) },
		reversed: func() Action { return CardinalSplineTo(seconds, tension, s.backwards()...) },
	}).action(s.points...)
}

type spline struct {
	points []geom.Vec
	slack  float64
}

func newSpline(name string, tension float64, points []geom.Vec) spline {
	if len(points) == 0 {
		panic("action: " + name + ": there are no points; pass at least one")
	}
	must.Finite("action: "+name, tension)
	return spline{slices.Clone(points), (1 - tension) / 2}
}

func (s spline) last() geom.Vec { return s.points[len(s.points)-1] }

func (s spline) backwards() []geom.Vec {
	points := slices.Clone(s.points)
	slices.Reverse(points)
	return points
}

// at evaluates the Hermite segment that t falls in.
func (s spline) at(t float64) geom.Vec {
	last := len(s.points) - 1
	point := func(i int) geom.Vec { return s.points[min(max(i, 0), last)] }
	t *= float64(last)
	i := int(t) // beyond the ends under an overshoot, where the points repeat
	t -= float64(i)

	leaving := point(i + 1).Sub(point(i - 1)).Mul(s.slack)
	arriving := point(i + 2).Sub(point(i)).Mul(s.slack)
	return point(i).Lerp(point(i+1), t*t*(3-2*t)).Add(leaving.Mul(t * (t - 1) * (t - 1))).Add(arriving.Mul(t * t * (t - 1)))
}
