package skeleton

import (
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

// meshBounds returns a rectangle round a mesh, from its bones alone.
func (s *Skeleton) meshBounds(a *attachment) (bounds geom.Rect) {
	a.circles(s.model, func(bone int, radius float64) {
		m := &s.world[bone]
		bounds = bounds.Union(square(origin(m), radius*stretchOf(m)+rounding))
	})
	return bounds
}

// skinned returns the vertices of a mesh in the skeleton's space. They last until the next call.
func (s *Skeleton) skinned(a *attachment) []geom.Vec {
	s.points = append(s.points[:0], a.mesh.vertices...)
	points := s.points
	if a.deform >= 0 {
		for i, offset := range s.pose.deform[a.deform:][:len(points)] {
			points[i] = points[i].Add(offset)
		}
	}
	if a.mesh.bindings == nil {
		transformAll(points, s.placement(a))
		return points
	}
	s.matrices = slices.Grow(s.matrices[:0], len(a.mesh.bindings))
	for _, bound := range a.mesh.bindings {
		s.matrices = append(s.matrices, bound.toBone.Then(s.world[bound.bone]))
	}
	influences := a.mesh.influences
	for i, count := range a.mesh.counts {
		p, sum := points[i], geom.Vec{}
		for _, in := range influences[:count] {
			m := &s.matrices[in.binding]
			sum.X += (m.A*p.X + m.C*p.Y + m.TX) * in.amount
			sum.Y += (m.B*p.X + m.D*p.Y + m.TY) * in.amount
		}
		points[i], influences = sum, influences[count:]
	}
	return points
}

// placement returns the transform from an attachment's space to the skeleton's, before any mirroring.
func (s *Skeleton) placement(a *attachment) geom.Affine {
	return a.transform.Then(s.world[s.model.slots[a.slot].bone])
}

func transformAll(points []geom.Vec, m geom.Affine) {
	for i, p := range points {
		points[i] = m.Apply(p)
	}
}
