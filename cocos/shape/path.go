package shape

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Path is one unbroken outline of lines and curves, for [Drawing.Path]. The zero Path is
// empty; its first call says only where it starts.
type Path struct {
	// Closed joins the end to the start.
	Closed bool
	steps  []step
}

// step is a line or a cubic curve from the end of the step before.
type step struct {
	to       geom.Vec
	controls [2]geom.Vec
	curved   bool
}

// Reset empties the path, and keeps its memory.
func (p *Path) Reset() { *p = Path{steps: p.steps[:0]} }

// LineTo adds a straight line.
func (p *Path) LineTo(to geom.Vec) {
	must.Finite("shape: a point", to.X, to.Y)
	p.steps = append(p.steps, step{to: to})
}

// QuadTo adds a quadratic Bézier curve.
func (p *Path) QuadTo(control, to geom.Vec) {
	p.CubicTo(p.endOr(to).Lerp(control, 2.0/3), to.Lerp(control, 2.0/3), to)
}

// CubicTo adds a cubic Bézier curve.
func (p *Path) CubicTo(control1, control2, to geom.Vec) {
	must.Finite("shape: a point", control1.X, control1.Y, control2.X, control2.Y, to.X, to.Y)
	p.steps = append(p.steps, step{to, [2]geom.Vec{control1, control2}, len(p.steps) > 0})
}

// Arc adds a line to the start of an arc, and the arc. It starts at an angle clockwise from
// the x axis, and sweeps clockwise, or the other way if negative, by up to 360 degrees.
func (p *Path) Arc(center geom.Vec, radius, start, sweep float64) {
	p.ellipticArc(center, geom.V(radius, radius), start, sweep)
}

func (p *Path) ellipticArc(center, radii geom.Vec, start, sweep float64) {
	must.Finite("shape: an arc", radii.X, radii.Y, start, sweep)
	// A cubic strays from so short an arc by four millionths of the radius.
	const longestPiece = 45
	sweep = min(max(sweep, -360), 360)
	pieces := math.Ceil(math.Abs(sweep) / longestPiece)
	handle := 4.0 / 3 * math.Tan(sweep/pieces*math.Pi/180/4)
	place := func(v geom.Vec) geom.Vec { return center.Add(geom.V(v.X*radii.X, v.Y*radii.Y)) }

	from := geom.V(1, 0).Rotate(start)
	p.LineTo(place(from))
	for i := 1.0; i <= pieces; i++ {
		to := geom.V(1, 0).Rotate(start + sweep*i/pieces)
		p.CubicTo(place(from.Sub(leftOf(from).Mul(handle))), place(to.Add(leftOf(to).Mul(handle))), place(to))
		from = to
	}
}

func (p *Path) endOr(start geom.Vec) geom.Vec {
	if len(p.steps) == 0 {
		return start
	}
	return p.steps[len(p.steps)-1].to
}

func leftOf(v geom.Vec) geom.Vec { return geom.V(-v.Y, v.X) }

// boundsOf returns a rectangle that holds the steps, of which there is at least one.
func boundsOf(steps []step) geom.Rect {
	low, high := steps[0].to, steps[0].to
	hold := func(p geom.Vec) {
		low, high = geom.V(min(low.X, p.X), min(low.Y, p.Y)), geom.V(max(high.X, p.X), max(high.Y, p.Y))
	}
	for i := range steps {
		s := &steps[i]
		hold(s.to)
		if s.curved {
			hold(s.controls[0])
			hold(s.controls[1])
		}
	}
	return geom.R(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}
