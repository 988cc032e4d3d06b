package shape

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// A corner whose point would reach further than this many half widths is cut off.
const miterLimit = 4

// stroker builds a stroke as a ribbon of ribs. A rib is four vertices: fringe and core on
// the left, and core and fringe on the right.
type stroker struct {
	*tessellation
	*figure
	ribs int
}

// side is one half of a rib.
type side struct {
	reach  geom.Vec // from the path to the edge, in pixels
	fringe geom.Vec // the way that moves the edge out by a pixel
	half   float64  // the half width in pixels
}

func (s side) opposite() side { return side{s.reach.Neg(), s.fringe.Neg(), s.half} }

// sideFacing returns the side of an edge that has a unit normal, before the stretch.
func (s *stroker) sideFacing(normal geom.Vec) side {
	reach := s.stretch.Apply(normal.Mul(s.halfWidth))
	fringe := leftOf(s.stretch.Apply(leftOf(normal))).Unit().Neg()
	if s.halfWidth == 0 {
		reach = fringe.Mul(0.5)
	}
	return side{reach, fringe, reach.Dot(fringe)}
}

// sideBetween returns the side where two edges meet in a point.
func (s *stroker) sideBetween(a, b geom.Vec) side {
	first, second := s.sideFacing(a), s.sideFacing(b)
	fringe := miter(first.fringe, second.fringe, miterLimit)
	if s.halfWidth == 0 {
		return side{fringe.Mul(0.5), fringe, 0.5}
	}
	return side{s.stretch.Apply(miter(a, b, miterLimit).Mul(s.halfWidth)), fringe, (first.half + second.half) / 2}
}

// across returns the core and fringe vertices. What is thinner than a pixel gets fainter
// instead of thinner still.
func (s side) across(p geom.Vec) (core, fringe geom.Vec, coverage float64) {
	core = p
	if s.half > 0.5 {
		core = p.Add(s.reach).Sub(s.fringe.Mul(0.5))
	}
	return core, core.Add(s.fringe), min(2*s.half, 1)
}

// rib adds a rib at a point in pixels.
func (s *stroker) rib(p geom.Vec, left, right side, opacity float64) {
	if first := s.next(); s.ribs > 0 {
		s.indices = appendBands(s.indices, first-4, first, 3)
	}
	s.ribs++
	core, fringe, coverage := left.across(p)
	s.vertex(fringe, s.stroke, 0)
	s.vertex(core, s.stroke, coverage*opacity)
	core, fringe, coverage = right.across(p)
	s.vertex(core, s.stroke, coverage*opacity)
	s.vertex(fringe, s.stroke, 0)
}

func (s *stroker) strokeRing(ring []geom.Vec) {
	first, n := s.next(), len(ring)
	for i, p := range ring {
		s.join(ring[(i+n-1)%n], p, ring[(i+1)%n])
	}
	s.indices = appendBands(s.indices, s.next()-4, first, 3)
}

func (s *stroker) strokeLine(points []geom.Vec) {
	end := len(points) - 1
	if end == 0 {
		if s.round {
			s.roundEnd(points[0], geom.V(0, 1), -90, 0)
			s.roundEnd(points[0], geom.V(0, 1), 0, 90)
		}
		return
	}
	s.end(points[0], points[1].Sub(points[0]), true)
	for i := 1; i < end; i++ {
		s.join(points[i-1], points[i], points[i+1])
	}
	s.end(points[end], points[end].Sub(points[end-1]), false)
}

// end caps the stroke at p, where its segment runs along a vector.
func (s *stroker) end(p, along geom.Vec, isStart bool) {
	normal := leftOf(along.Unit())
	switch {
	case s.round && isStart:
		s.roundEnd(p, normal, -90, 0)
		return
	case s.round:
		s.roundEnd(p, normal, 0, 90)
		return
	}
	left := s.sideFacing(normal)
	p, along = s.stretch.Apply(p), s.stretch.Apply(along)
	inset, forwards := min(along.Len()/2, 0.5), along.Unit()
	if isStart {
		s.rib(p.Add(forwards.Mul(inset-1)), left, left.opposite(), 0)
		s.rib(p.Add(forwards.Mul(inset)), left, left.opposite(), 1)
	} else {
		s.rib(p.Sub(forwards.Mul(inset)), left, left.opposite(), 1)
		s.rib(p.Sub(forwards.Mul(inset-1)), left, left.opposite(), 0)
	}
}

// roundEnd sweeps both sides round p, between angles from the normal towards the front.
func (s *stroker) roundEnd(p, normal geom.Vec, from, to float64) {
	pieces := s.piecesFor(90)
	for i := 0.0; i <= pieces; i++ {
		angle := geom.Lerp(from, to, i/pieces)
		s.rib(s.stretch.Apply(p), s.sideFacing(normal.Rotate(angle)), s.sideFacing(normal.Neg().Rotate(-angle)), 1)
	}
}

// piecesFor returns how many lines make a smooth arc of the stroke's own radius.
func (s *stroker) piecesFor(degrees float64) float64 {
	radius := s.halfWidth*max(s.stretch.A, math.Abs(s.stretch.C)+s.stretch.D) + 0.5
	return min(math.Ceil(math.Abs(degrees)*math.Pi/180*math.Sqrt(radius/(8*tolerance))), mostLines)
}

func (s *stroker) join(before, p, after geom.Vec) {
	in, out := p.Sub(before), after.Sub(p)
	a, b := leftOf(in.Unit()), leftOf(out.Unit())
	at, point := s.stretch.Apply(p), s.sideBetween(a, b)
	cos, sin := a.Dot(b), a.Cross(b)
	tooSharp := 1+cos < 2.0/(miterLimit*miterLimit)
	if barelyBent := (1-cos)*point.half < tolerance; barelyBent && !tooSharp {
		s.rib(at, point, point.opposite(), 1)
		return
	}

	// The inner edges meet in a point, so that a translucent stroke does not overlap
	// itself, unless that point lies past the end of either.
	innerMeets := !tooSharp && s.halfWidth*math.Abs(sin)/(1+cos) <= min(in.Len(), out.Len())
	outerMeets := !tooSharp && !s.round
	turn, pieces := -math.Atan2(sin, cos)*180/math.Pi, 1.0
	if s.round {
		pieces = max(s.piecesFor(turn), 1)
	}
	rib := func(outer, inner side) {
		if turn > 0 { // clockwise, so the left is outside
			s.rib(at, outer, inner.opposite(), 1)
		} else {
			s.rib(at, inner, outer.opposite(), 1)
		}
	}
	inner := point
	if !innerMeets {
		inner = side{half: point.half}
		rib(s.sideFacing(a), s.sideFacing(a))
		rib(s.sideFacing(a), inner)
	}
	if outerMeets {
		rib(point, inner)
	} else {
		for i := 0.0; i <= pieces; i++ {
			rib(s.sideFacing(a.Rotate(turn*i/pieces)), inner)
		}
	}
	if !innerMeets {
		rib(s.sideFacing(b), inner)
		rib(s.sideFacing(b), s.sideFacing(b))
	}
}
