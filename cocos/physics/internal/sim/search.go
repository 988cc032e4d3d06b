package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
)

// found is a hit that waits its turn in a loop, which may change the world.
type found[B any] struct {
	collide.Hit[B]
	part *Part[B]
	rank float64
}

// A point or a ray is this thick, so that it cannot slip between two shapes that touch.
const queryRadius = 1e-7

// Cast yields what a ray meets, nearest first.
func (w *World[B]) Cast(from, to geom.Vec, q collide.Query, yield func(collide.Hit[B]) bool) {
	w.deliver(w.castRay(from, to, q, false), yield)
}

// CastFirst returns the first thing that a ray meets.
func (w *World[B]) CastFirst(from, to geom.Vec, q collide.Query) (collide.Hit[B], bool) {
	return w.nearest(w.castRay(from, to, q, true))
}

func (w *World[B]) castRay(from, to geom.Vec, q collide.Query, firstOnly bool) (base int) {
	w.Finite("RayCast", from)
	w.Finite("RayCast", to)
	base = len(w.hits)
	w.cast(w.probe(0, from), to.Sub(from), queryRadius, q, firstOnly)
	return base
}

// CastShape returns the first thing that a moving shape would meet.
func (w *World[B]) CastShape(shape collide.Shape, by geom.Vec, q collide.Query) (collide.Hit[B], bool) {
	w.checkShape("ShapeCast", &shape)
	w.Finite("ShapeCast", by)
	base := len(w.hits)
	for part := range shape.Parts() {
		w.cast(w.probe(part.Radius, part.Points...), by, 0, q, true)
	}
	return w.nearest(base)
}

func (w *World[B]) nearest(base int) (first collide.Hit[B], ok bool) {
	w.deliver(base, func(hit collide.Hit[B]) bool {
		first, ok = hit, true
		return false
	})
	return first, ok
}

// AtPoint yields the shapes that hold a point.
func (w *World[B]) AtPoint(p geom.Vec, q collide.Query, yield func(collide.Hit[B]) bool) {
	w.Finite("QueryPoint", p)
	base := len(w.hits)
	w.overlap(w.probe(0, p), queryRadius, q)
	for i := base; i < len(w.hits); i++ {
		w.hits[i].Point = p
	}
	w.deliver(base, yield)
}

// InRect yields the shapes that overlap a rectangle.
func (w *World[B]) InRect(r geom.Rect, q collide.Query, yield func(collide.Hit[B]) bool) {
	w.Finite("QueryRect", r.Min())
	w.NotNegative("QueryRect", "the width", r.W)
	w.NotNegative("QueryRect", "the height", r.H)
	if r.W == 0 && r.H == 0 {
		w.AtPoint(r.Min(), q, yield)
		return
	}
	base := len(w.hits)
	w.overlap(w.probe(0, r.Min(), r.At(1, 0), r.Max(), r.At(0, 1)), -convex.Flush, q)
	w.deliver(base, yield)
}

// InShape yields the shapes that overlap a shape.
func (w *World[B]) InShape(shape collide.Shape, q collide.Query, yield func(collide.Hit[B]) bool) {
	w.checkShape("QueryShape", &shape)
	base := len(w.hits)
	for part := range shape.Parts() {
		w.overlap(w.probe(part.Radius, part.Points...), -convex.Flush, q)
	}
	w.deliver(base, yield)
}

func (w *World[B]) checkShape(call string, shape *collide.Shape) {
	if err := shape.Err(); err != nil {
		panic(fmt.Sprintf("%s: %s: %v", w.Name, call, err))
	}
}

func (w *World[B]) probe(radius float64, points ...geom.Vec) *convex.Shape {
	w.Refresh()
	s := &w.searcher
	s.Points, s.Radius = append(s.Points[:0], points...), radius
	s.Prepare()
	return s
}

// cast goes along a motion a stretch at a time, since the box round the whole of a slanting one
// holds far more than lies on it. A part may be found in several, which deliver allows for.
func (w *World[B]) cast(s *convex.Shape, motion geom.Vec, margin float64, q collide.Query, firstOnly bool) {
	const fewParts, shortestStretch = 64, 64
	length, nearest := motion.Len(), math.Inf(1)
	least := max(shortestStretch, s.Box.Right-s.Box.Left, s.Box.Top-s.Box.Bottom) / length
	if w.Grid.Len() <= fewParts || !(least > 0) {
		least = 1
	}
	near := w.Borrow()
	for from, to := 0.0, 0.0; from < 1 && (!firstOnly || nearest >= from); from = to {
		// Stretches grow, so that a ray of any length has few.
		to = min(from+max(least, from/16), 1)
		near = w.Grid.Search(s.Box.Moved(motion.Mul(from)).Swept(motion.Mul(to-from)).Grown(queryRadius), 0, near[:0])
		for _, p := range near {
			if q.Finds(p.Source) {
				nearest = min(nearest, w.castAt(s, p, motion, margin))
			}
		}
	}
	w.Return(near)
}

// castAt notes a hit on one part, and returns its fraction, or infinity if there is none.
func (w *World[B]) castAt(s *convex.Shape, p *Part[B], motion geom.Vec, margin float64) float64 {
	offset := p.Body.At.Neg()
	fraction, normal, ok := convex.Sweep(s, &p.Shape, offset, motion, margin)
	if !ok || !p.Blocks(normal) || !p.Body.searchable() {
		return math.Inf(1)
	}
	point := convex.Meeting(s, &p.Shape, offset.Add(motion.Mul(fraction)), normal).Add(p.Body.At)
	hit := collide.Hit[B]{Body: p.Body.Outer, Shape: p.Source, Point: point, Normal: normal, Fraction: fraction}
	w.hits = append(w.hits, found[B]{hit, p, fraction})
	return fraction
}

func (w *World[B]) overlap(s *convex.Shape, within float64, q collide.Query) {
	near := w.Grid.Search(s.Box.Grown(queryRadius), 0, w.Borrow())
	for _, p := range near {
		if !q.Finds(p.Source) || !p.Body.searchable() {
			continue
		}
		offset := p.Body.At.Neg()
		if gap, normal := convex.Gap(s, &p.Shape, offset); gap < within {
			point := convex.Meeting(s, &p.Shape, offset, normal).Add(p.Body.At)
			hit := collide.Hit[B]{Body: p.Body.Outer, Shape: p.Source, Point: point, Normal: normal}
			w.hits = append(w.hits, found[B]{hit, p, -float64(p.Body.id)})
		}
	}
	w.Return(near)
}

// deliver yields the hits from base on, in order and each shape once, and forgets them.
func (w *World[B]) deliver(base int, yield func(collide.Hit[B]) bool) {
	mine := w.hits[base:]
	slices.SortStableFunc(mine, func(a, b found[B]) int { return cmp.Compare(a.rank, b.rank) })
	w.searches++
	for i := range mine {
		if f := mine[i].part.fixture; f.found == w.searches {
			mine[i].part = nil
		} else {
			f.found = w.searches
		}
	}
	defer func() {
		clear(w.hits[base:])
		w.hits = w.hits[:base]
	}()
	for i := range mine {
		if p := mine[i].part; p != nil && p.ID != 0 && !yield(mine[i].Hit) {
			return
		}
	}
}
