package geom

// Size is a width and a height.
type Size struct{ W, H float64 }

// Vec returns the size as the vector (W, H).
func (s Size) Vec() Vec { return Vec{s.W, s.H} }

// Rect returns the rectangle of this size whose bottom left corner is the origin.
func (s Size) Rect() Rect { return Rect{0, 0, s.W, s.H} }

// Rect is an upright rectangle whose bottom left corner is (X, Y).
type Rect struct{ X, Y, W, H float64 }

// R returns the rectangle with the bottom left corner (x, y) and the size w by h.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Min returns the bottom left corner.
func (r Rect) Min() Vec { return Vec{r.X, r.Y} }

// Max returns the top right corner.
func (r Rect) Max() Vec { return Vec{r.X + r.W, r.Y + r.H} }

// Center returns the middle of r.
func (r Rect) Center() Vec { return r.At(0.5, 0.5) }

// At returns the point at fractions of the width and height: At(1, 0) is the
// bottom right corner.
func (r Rect) At(fx, fy float64) Vec { return Vec{r.X + r.W*fx, r.Y + r.H*fy} }

// Size returns the width and height.
func (r Rect) Size() Size { return Size{r.W, r.H} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return !(r.W > 0 && r.H > 0) }

// Clamp returns the point of r that is nearest p.
func (r Rect) Clamp(p Vec) Vec { return V(min(max(p.X, r.X), r.X+r.W), min(max(p.Y, r.Y), r.Y+r.H)) }

// Contains reports whether p is inside r or on its edge.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.X && p.X <= r.X+r.W && p.Y >= r.Y && p.Y <= r.Y+r.H
}

// Overlaps reports whether r and s share a point, edges included.
func (r Rect) Overlaps(s Rect) bool {
	return r.X <= s.X+s.W && s.X <= r.X+r.W && r.Y <= s.Y+s.H && s.Y <= r.Y+r.H
}

// Inset returns r with every edge moved inwards by d, or outwards if d is negative.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Union returns the smallest rectangle that holds r and s.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.X+r.W, s.X+s.W) - x, max(r.Y+r.H, s.Y+s.H) - y}
}

// Intersect returns what r and s share, or the zero Rect if they are apart.
func (r Rect) Intersect(s Rect) Rect {
	if !r.Overlaps(s) {
		return Rect{}
	}
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.X+r.W, s.X+s.W) - x, min(r.Y+r.H, s.Y+s.H) - y}
}
