// Package convex tests convex shapes against each other: how far apart they are, and
// when one that moves will meet another. It allocates nothing.
//
// Polygons are compared on separating axes. Of resolv, only the Projection struct and its
// Overlap are used: its Intersection allocates for every pair, misses a shape that lies inside
// another, and cannot sweep.
//
// Each test takes the offset of a's origin from b's, so moving a shape costs nothing.
// Normals point from b towards a.
package convex

import (
	"math"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
)

// Shape is a circle if it has one point, a segment if it has two, and otherwise a
// polygon whose points run anticlockwise. Call [Shape.Prepare] after changing it.
type Shape struct {
	// Box is the upright box round it.
	Box     grid.Box
	Radius  float64
	upright bool // it fills its Box
	Points  []geom.Vec
	axes    []axis
}

// axis is the direction across an edge, with the shape's extent along it.
type axis struct {
	direction geom.Vec
	extent    resolv.Projection
}

// Prepare works out what the tests need from the points and radius.
func (s *Shape) Prepare() {
	x, y := s.project(geom.V(1, 0), 0), s.project(geom.V(0, 1), 0)
	s.Box = grid.Box{Left: x.Min, Bottom: y.Min, Right: x.Max, Top: y.Max}
	s.axes, s.upright = s.axes[:0], len(s.Points) == 4
	if len(s.Points) == 1 {
		return
	}
	from := s.Points[len(s.Points)-1]
	for _, to := range s.Points {
		edge := to.Sub(from)
		s.upright = s.upright && (edge.X == 0 || edge.Y == 0)
		s.addAxis(outward(edge))
		from = to
	}
	if len(s.Points) == 2 {
		s.addAxis(s.Points[1].Sub(s.Points[0]).Unit())
	}
}

func (s *Shape) addAxis(direction geom.Vec) {
	for _, known := range s.axes {
		if math.Abs(known.direction.Cross(direction)) < 1e-12 {
			return
		}
	}
	if direction != (geom.Vec{}) {
		s.axes = append(s.axes, axis{direction, s.project(direction, 0)})
	}
}

func outward(edge geom.Vec) geom.Vec { return geom.V(edge.Y, -edge.X).Unit() }

func (s *Shape) project(direction geom.Vec, shift float64) resolv.Projection {
	low := s.Points[0].Dot(direction)
	high := low
	for _, p := range s.Points[1:] {
		if along := p.Dot(direction); along < low {
			low = along
		} else if along > high {
			high = along
		}
	}
	return resolv.Projection{Min: low - s.Radius + shift, Max: high + s.Radius + shift}
}

// eachAxis yields every direction that could separate two polygons, with the extents of
// a and b along it.
func eachAxis(a, b *Shape, offset geom.Vec, yield func(direction geom.Vec, a, b resolv.Projection) bool) {
	if a.upright && b.upright {
		_ = yield(geom.V(0, 1), span(a.Box.Bottom, a.Box.Top, offset.Y), span(b.Box.Bottom, b.Box.Top, 0)) &&
			yield(geom.V(1, 0), span(a.Box.Left, a.Box.Right, offset.X), span(b.Box.Left, b.Box.Right, 0))
		return
	}
	for _, ax := range b.axes {
		if !yield(ax.direction, a.project(ax.direction, offset.Dot(ax.direction)), ax.extent) {
			return
		}
	}
	for _, ax := range a.axes {
		if !yield(ax.direction, span(ax.extent.Min, ax.extent.Max, offset.Dot(ax.direction)), b.project(ax.direction, 0)) {
			return
		}
	}
}

func span(low, high, shift float64) resolv.Projection {
	return resolv.Projection{Min: low + shift, Max: high + shift}
}

func (s *Shape) round() bool { return len(s.Points) == 1 }
