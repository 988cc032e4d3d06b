package collide

import (
	"errors"
	"fmt"
	"iter"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// Shape is an outline and what it is made of. It is a value: one shape can go on any
// number of bodies, and changing it afterwards changes none of them.
type Shape struct {
	// Filter says which shapes it meets. The zero Filter meets all.
	Filter Filter
	// Friction is its grip, where 0 is none and 1 is rubber. Bounce is the share of its
	// speed that it gets back from a blow. Those of two shapes that meet are multiplied.
	// Nil means 0 on a dynamic body and 1 on any other, so that plain scenery leaves both
	// to whatever hits it. Ice has a Friction of new(0.0).
	Friction, Bounce *float64
	// Sensor makes it report contacts, but stop nothing.
	Sensor bool
	// OneWay makes it solid only to what comes down on its top.
	OneWay bool
	// Name is the game's own, to tell shapes apart in a contact.
	Name string

	parts []Part
	err   error
}

// Part is a convex piece of a shape: a circle if it has one point, a segment if it has
// two, and otherwise a polygon whose points run anticlockwise.
type Part struct {
	// Points is shared with the shape, and must not be changed.
	Points []geom.Vec
	// Radius is that of a circle, and otherwise 0.
	Radius float64
}

// Parts yields the convex pieces of the shape.
func (s Shape) Parts() iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for _, part := range s.parts {
			if !yield(part) {
				return
			}
		}
	}
}

// Err returns why the shape cannot be used, or nil.
func (s Shape) Err() error {
	switch {
	case s.err != nil:
		return s.err
	case len(s.parts) == 0:
		return errors.New("collide: the shape has no outline; make it with Box, Circle, Polygon or the like")
	case !usable(s.Friction):
		return fmt.Errorf("collide: the friction is %v; give a number from 0 to 1000", *s.Friction)
	case !usable(s.Bounce):
		return fmt.Errorf("collide: the bounce is %v; give a number from 0 to 1000", *s.Bounce)
	}
	return nil
}

// usable reports whether a friction or a bounce is unset or in range.
func usable(factor *float64) bool { return factor == nil || (*factor >= 0 && *factor <= 1000) }

// Bounds returns the upright rectangle round the shape.
func (s Shape) Bounds() geom.Rect {
	if len(s.parts) == 0 {
		return geom.Rect{}
	}
	low, high := s.parts[0].Points[0], s.parts[0].Points[0]
	for _, part := range s.parts {
		for _, p := range part.Points {
			low = geom.V(min(low.X, p.X-part.Radius), min(low.Y, p.Y-part.Radius))
			high = geom.V(max(high.X, p.X+part.Radius), max(high.Y, p.Y+part.Radius))
		}
	}
	return geom.R(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

// Transform returns the shape moved, turned, scaled or mirrored by m. A circle that is
// stretched becomes a polygon, as in [Ellipse].
func (s Shape) Transform(m geom.Affine) Shape {
	if s.err != nil {
		return s
	}
	parts := make([]Part, len(s.parts))
	for i, part := range s.parts {
		parts[i] = part.Transform(m, nil)
		if err := checkPoints(parts[i].Points...); err != nil {
			return s.refused("Transform", err)
		}
	}
	if m.A*m.D == m.B*m.C {
		return s.refused("Transform", errors.New("it flattens the shape; give a scale other than 0"))
	}
	s.parts = parts
	return s
}

func (s Shape) refused(call string, cause error) Shape {
	s.parts, s.err = nil, fmt.Errorf("collide: %s: %w", call, cause)
	return s
}

// An ellipse of this many sides is within 1% of its radius of the true one.
const ellipseSides = 24

// Transform is [Shape.Transform] for one part, whose new points go
// in room if they fit.
func (p Part) Transform(m geom.Affine, room []geom.Vec) Part {
	points := room[:0]
	mirrored := m.A*m.D < m.B*m.C
	count, point := len(p.Points), func(i int) geom.Vec { return p.Points[i] }
	if count == 1 {
		across, up := geom.V(m.A, m.B), geom.V(m.C, m.D)
		scale := across.Len()
		if math.Abs(up.Len()-scale) <= 1e-9*scale && math.Abs(across.Dot(up)) <= 1e-9*scale*scale {
			return Part{append(points, m.Apply(p.Points[0])), p.Radius * scale}
		}
		count, point = ellipseSides, func(i int) geom.Vec {
			return p.Points[0].Add(geom.V(p.Radius, 0).Rotate(-360 * float64(i) / ellipseSides))
		}
	}
	if cap(points) < count {
		points = make([]geom.Vec, 0, count)
	}
	for i := range count {
		if mirrored {
			i = count - 1 - i
		}
		points = append(points, m.Apply(point(i)))
	}
	return Part{Points: points}
}
