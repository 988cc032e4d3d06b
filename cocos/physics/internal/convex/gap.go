package convex

import (
	"math"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos/geom"
)

// Gap returns how far apart two shapes are, or minus how deep they overlap, and the
// quickest way out for a. Two polygons that face corner to corner may be further apart.
func Gap(a, b *Shape, offset geom.Vec) (gap float64, normal geom.Vec) {
	switch {
	case a.round():
		gap, normal = b.Distance(a.Points[0].Add(offset))
		return gap - a.Radius, normal
	case b.round():
		gap, normal = a.Distance(b.Points[0].Sub(offset))
		return gap - b.Radius, normal.Neg()
	}
	gap = math.Inf(-1)
	eachAxis(a, b, offset, func(direction geom.Vec, a, b resolv.Projection) bool {
		if apart := -a.Overlap(b); apart > gap {
			gap, normal = apart, direction
			if a.Min+a.Max < b.Min+b.Max {
				normal = direction.Neg()
			}
		}
		return true
	})
	return gap, normal
}

// Distance returns how far a point is outside the shape, and the way out.
func (s *Shape) Distance(p geom.Vec) (float64, geom.Vec) {
	away, inside := p.Sub(s.Points[0]), len(s.Points) > 2
	if s.round() {
		return FromCircle(away, s.Radius)
	}
	var nearest geom.Vec // the edge that p is nearest to
	from, least := s.Points[len(s.Points)-1], math.Inf(1)
	for _, to := range s.Points {
		edge, toP := to.Sub(from), p.Sub(from)
		inside = inside && edge.Cross(toP) >= 0
		off := toP.Sub(edge.Mul(min(max(toP.Dot(edge)/edge.Dot(edge), 0), 1)))
		if squared := off.Dot(off); squared < least {
			least, away, nearest = squared, off, edge
		}
		from = to
	}
	switch length := away.Len(); {
	case inside:
		return -length, outward(nearest)
	case length > 1e-12:
		return length - s.Radius, away.Mul(1 / length)
	}
	return 0, outward(nearest)
}

// FromCircle is [Shape.Distance] for a circle, and a point that is given from its centre.
func FromCircle(away geom.Vec, radius float64) (float64, geom.Vec) {
	if length := away.Len(); length > 1e-12 {
		return length - radius, away.Mul(1 / length)
	}
	return -radius, geom.V(0, 1)
}

// Meeting returns the middle of where two shapes touch along a normal, from b's origin.
func Meeting(a, b *Shape, offset, normal geom.Vec) geom.Vec {
	along := geom.V(-normal.Y, normal.X)
	height := middle(a.project(normal, offset.Dot(normal)), b.project(normal, 0))
	side := middle(a.face(normal.Neg(), along, offset.Dot(along)), b.face(normal, along, 0))
	return normal.Mul(height).Add(along.Mul(side))
}

func middle(a, b resolv.Projection) float64 { return (max(a.Min, b.Min) + min(a.Max, b.Max)) / 2 }

// face returns the extent, along a line, of the edge or corner that looks a given way.
func (s *Shape) face(looking, along geom.Vec, shift float64) resolv.Projection {
	front := s.project(looking, 0).Max - s.Radius - 1e-6
	low, high := math.Inf(1), math.Inf(-1)
	for _, p := range s.Points {
		if p.Dot(looking) >= front {
			low, high = min(low, p.Dot(along)), max(high, p.Dot(along))
		}
	}
	return span(low, high, shift)
}
