package convex

import (
	"math"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos/geom"
)

// Flush is how deep two shapes may overlap, by rounding, and still only touch.
const Flush = 1e-9

// Sweep returns the fraction of a motion after which a comes within margin of b. There
// is none if it begins closer than that, or only slides past.
func Sweep(a, b *Shape, offset, motion geom.Vec, margin float64) (fraction float64, normal geom.Vec, ok bool) {
	switch {
	case a.round() && (a.Radius > 0 || b.round()):
		return b.cast(a.Points[0].Add(offset), motion, a.Radius+margin)
	case b.round():
		fraction, normal, ok = a.cast(b.Points[0].Sub(offset), motion.Neg(), b.Radius+margin)
		return fraction, normal.Neg(), ok
	}
	// They overlap from when the last axis closes until the first opens again.
	enter, leave := math.Inf(-1), 1.0
	eachAxis(a, b, offset, func(direction geom.Vec, a, b resolv.Projection) bool {
		speed, before, behind := motion.Dot(direction), a.Min-b.Max-margin, b.Min-a.Max-margin
		if speed > 0 {
			direction, speed, before, behind = direction.Neg(), -speed, behind, before
		}
		if behind > -Flush || (before > -Flush && stopsShort(before, speed)) {
			leave = math.Inf(-1)
			return false
		}
		if before > -Flush {
			if closes := max(before, 0) / -speed; closes > enter {
				enter, normal = closes, direction
			}
		}
		if behind > speed*leave {
			leave = behind / speed
		}
		return true
	})
	return enter, normal, enter >= 0 && enter <= leave
}

// stopsShort reports whether a motion leaves a gap open. It goes by where the motion ends,
// not by its length, or many tiny ones could creep through a wall.
func stopsShort(gap, widening float64) bool { return widening >= 0 || gap+widening > -Flush/2 }

// cast moves a circle at the shape.
func (s *Shape) cast(center, motion geom.Vec, radius float64) (fraction float64, normal geom.Vec, ok bool) {
	gap, out := s.Distance(center)
	gap -= radius
	if gap < -Flush || stopsShort(gap, motion.Dot(out)) {
		return 0, geom.Vec{}, false
	}
	if gap <= 0 {
		return 0, out, true
	}
	radius += s.Radius
	fraction = math.Inf(1)
	from := s.Points[len(s.Points)-1]
	for _, to := range s.Points {
		away := center.Sub(to)
		if closing := -away.Dot(motion); closing > 0 {
			// Measured across the path, so that a far start loses no digits.
			squared, across := motion.Dot(motion), away.Cross(motion)
			if room := radius*radius*squared - across*across; room > 0 {
				if t := max(closing-math.Sqrt(room), 0) / squared; t < fraction {
					fraction, normal = t, away.Add(motion.Mul(t)).Unit()
				}
			}
		}
		if edge := to.Sub(from); edge.Cross(motion) > 0 {
			out := outward(edge)
			t := (away.Dot(out) - radius) / -motion.Dot(out)
			along := center.Add(motion.Mul(t)).Sub(from).Dot(edge)
			if t >= 0 && t <= fraction && along >= 0 && along <= edge.Dot(edge) {
				fraction, normal = t, out
			}
		}
		from = to
	}
	return fraction, normal, fraction <= 1
}
