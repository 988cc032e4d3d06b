package resolvspace

import (
	"iter"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos/geom"
)

// outlines yields the lines of every shape, and of the edge of the space, beyond which resolv finds nothing.
func (s *Space) outlines() iter.Seq2[geom.Vec, geom.Vec] {
	return func(yield func(from, to geom.Vec) bool) {
		trace := func(points []resolv.Vector, closed bool) bool {
			for i, p := range points {
				if (closed || i+1 < len(points)) && !yield(s.ToOwner(p), s.ToOwner(points[(i+1)%len(points)])) {
					return false
				}
			}
			return true
		}
		w, h := float64(s.space.Width()), float64(s.space.Height())
		if !trace([]resolv.Vector{{}, {X: w}, {X: w, Y: h}, {Y: h}}, true) {
			return
		}
		s.space.ForEachShape(func(shape resolv.IShape, _, _ int) bool {
			switch shape := shape.(type) {
			case *resolv.ConvexPolygon:
				return trace(shape.Transformed(), shape.Closed)
			case *resolv.Circle:
				var rim [24]resolv.Vector
				for i := range rim {
					rim[i] = shape.Position().Add(resolv.Vector(geom.V(shape.Radius(), 0).Rotate(float64(i) * 15)))
				}
				return trace(rim[:], true)
			}
			return true
		})
	}
}
