package geom

// Affine is the transform that maps (x, y) to (A·x + C·y + TX, B·x + D·y + TY).
type Affine struct{ A, B, C, D, TX, TY float64 }

// Identity returns the transform that changes nothing.
func Identity() Affine { return Affine{A: 1, D: 1} }

// Translation returns the transform that moves every point by v.
func Translation(v Vec) Affine { return Affine{A: 1, D: 1, TX: v.X, TY: v.Y} }

// Scaling returns the transform that scales about the origin.
func Scaling(x, y float64) Affine { return Affine{A: x, D: y} }

// Rotation returns the transform that turns clockwise about the origin.
func Rotation(degrees float64) Affine {
	sin, cos := SinCos(degrees)
	return Affine{A: cos, B: -sin, C: sin, D: cos}
}

// Then returns the transform that applies m first and next after it.
func (m Affine) Then(next Affine) Affine {
	return Affine{
		A:  next.A*m.A + next.C*m.B,
		B:  next.B*m.A + next.D*m.B,
		C:  next.A*m.C + next.C*m.D,
		D:  next.B*m.C + next.D*m.D,
		TX: next.A*m.TX + next.C*m.TY + next.TX,
		TY: next.B*m.TX + next.D*m.TY + next.TY,
	}
}

// Apply returns where m takes the point p.
func (m Affine) Apply(p Vec) Vec {
	return Vec{m.A*p.X + m.C*p.Y + m.TX, m.B*p.X + m.D*p.Y + m.TY}
}

// Bounds returns the upright rectangle that holds r after the transform.
func (m Affine) Bounds(r Rect) Rect {
	corner := m.Apply(r.Min())
	across, up := Vec{m.A * r.W, m.B * r.W}, Vec{m.C * r.H, m.D * r.H}
	return Rect{
		X: corner.X + min(across.X, 0) + min(up.X, 0),
		Y: corner.Y + min(across.Y, 0) + min(up.Y, 0),
		W: max(across.X, -across.X) + max(up.X, -up.X),
		H: max(across.Y, -across.Y) + max(up.Y, -up.Y),
	}
}

// Inverse returns the transform that undoes m. If m flattens the plane there is
// none: the result is then the zero Affine and false.
func (m Affine) Inverse() (Affine, bool) {
	det := m.A*m.D - m.B*m.C
	inverse := Affine{A: m.D / det, B: -m.B / det, C: -m.C / det, D: m.A / det}
	shift := inverse.Apply(Vec{-m.TX, -m.TY})
	if !shift.IsFinite() {
		return Affine{}, false
	}
	inverse.TX, inverse.TY = shift.X, shift.Y
	return inverse, true
}
