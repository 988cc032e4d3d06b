package geom

import "math"

// Vec is a point or a displacement.
type Vec struct{ X, Y float64 }

// V returns the vector (x, y).
func V(x, y float64) Vec { return Vec{x, y} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Mul returns v times k.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Neg returns -v.
func (v Vec) Neg() Vec { return Vec{-v.X, -v.Y} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Cross returns the z of the cross product, positive when w lies to the left of v.
func (v Vec) Cross(w Vec) float64 { return v.X*w.Y - v.Y*w.X }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance from v to w.
func (v Vec) Dist(w Vec) float64 { return w.Sub(v).Len() }

// Unit returns v scaled to length 1. The zero vector stays zero.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return Vec{}
	}
	return Vec{v.X / length, v.Y / length}
}

// Lerp returns the point a fraction t of the way from v to w, and exactly w at 1.
func (v Vec) Lerp(w Vec, t float64) Vec { return Vec{Lerp(v.X, w.X, t), Lerp(v.Y, w.Y, t)} }

// Rotate returns v turned clockwise about the origin.
func (v Vec) Rotate(degrees float64) Vec {
	sin, cos := SinCos(degrees)
	return Vec{v.X*cos + v.Y*sin, v.Y*cos - v.X*sin}
}

// Angle returns the rotation, in degrees clockwise, that points the x axis along v.
func (v Vec) Angle() float64 { return 0 - math.Atan2(v.Y, v.X)*(180/math.Pi) }

// IsFinite reports whether neither coordinate is NaN or infinite.
func (v Vec) IsFinite() bool { return v.X-v.X == 0 && v.Y-v.Y == 0 }

// Lerp returns the number a fraction t of the way from a to b, and exactly b at 1.
func Lerp(a, b, t float64) float64 {
	if t == 1 {
		return b
	}
	return a + (b-a)*t
}

// Approach returns a number moved towards a goal by a step, or exactly the goal if that is
// no further.
func Approach(value, goal, step float64) float64 { return min(max(goal, value-step), value+step) }
