package light

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// edge is a stretch of a caster's outline, with the outside on its right. It shades what is outside it
// from a light that is behind it.
type edge struct {
	a, b  geom.Vec
	along geom.Vec // the unit vector from a to b
}

func (e *edge) outward() geom.Vec { return geom.V(e.along.Y, -e.along.X) }

// piece returns a part of the edge, by distances along it. It keeps the exact corners, so that
// the shadows of neighbouring edges leave no crack.
func (e *edge) piece(from, to, length float64) edge {
	piece := *e
	if from > 0 {
		piece.a = e.a.Add(e.along.Mul(from))
	}
	if to < length-touchSlack {
		piece.b = e.a.Add(e.along.Mul(to))
	}
	return piece
}

// distanceUpTo returns the distance to a point, or a limit if that is less.
func (e *edge) distanceUpTo(p geom.Vec, limit float64) float64 {
	way := p.Sub(e.a)
	across := math.Abs(e.along.Cross(way))
	if across >= limit {
		return limit
	}
	beyond := max(-e.along.Dot(way), e.along.Dot(p.Sub(e.b)), 0)
	return min(math.Sqrt(across*across+beyond*beyond), limit)
}

// cover returns the share of a source that the edge hides from a point. The source is a line of
// some radius, square to the way there, and brightest in its middle as a disc is. The shares of a
// caster's edges add up to that of the caster. It is the sum of kage/shadow.kage.
func (e *edge) cover(p, toSource geom.Vec, radius float64, fades bool) float64 {
	const nearest = 1e-3
	distance := toSource.Len()
	if distance <= nearest {
		return 0
	}
	// Here x is the depth towards the source, and y is to the left of it.
	forward := toSource.Mul(1 / distance)
	seen := func(v geom.Vec) geom.Vec { return geom.V(forward.Dot(v), forward.Cross(v)) }
	a, b := seen(e.a.Sub(p)), seen(e.b.Sub(p))
	if a.Cross(b) >= 0 || max(a.X, b.X) <= nearest || min(a.X, b.X) >= distance {
		return 0
	}
	between := func(end geom.Vec) geom.Vec {
		if depth := min(max(end.X, nearest), distance); depth != end.X {
			return geom.V(depth, a.Y+(b.Y-a.Y)*(depth-a.X)/(b.X-a.X))
		}
		return end
	}
	a, b = between(a), between(b)
	if radius == 0 {
		if a.Y > 0 && b.Y <= 0 {
			return 1
		}
		return 0
	}
	toRight := func(end geom.Vec) float64 { return smoothstep((end.Y/end.X*distance/radius + 1) / 2) }
	share := max(toRight(a)-toRight(b), 0)
	if fades {
		depth := geom.Lerp(a.X, b.X, min(max(a.Y/max(a.Y-b.Y, nearest), 0), 1))
		share *= min((distance-depth)/radius, 1)
	}
	return share
}

// spread returns the direction in which the outer rim of a shadow leaves one end of the edge. The source
// is at -fromSource from there. side is -1 for the end a, and 1 for b.
func (e *edge) spread(fromSource geom.Vec, radius, side float64) geom.Vec {
	distance := math.Sqrt(fromSource.Dot(fromSource))
	if distance <= radius || distance == 0 {
		return e.along.Mul(side)
	}
	u, sin := fromSource.Mul(1/distance), side*radius/distance
	cos := math.Sqrt(1 - sin*sin)
	rim := geom.V(u.X*cos-u.Y*sin, u.Y*cos+u.X*sin)
	if rim.Dot(e.outward()) < 0 {
		return e.along.Mul(side)
	}
	return rim
}
