package rigid

import (
	"math"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
)

// solid is a part as Chipmunk has it.
type solid struct {
	*cp.Shape
	body *Body
	id   grid.ID
	part int32 // its index in the body's
	// Most shapes are near nothing, so the corners are worked out only for a pair. Until
	// then it goes by its box, from the body's origin and unturned.
	stale, round bool
	middle, half cp.Vector
	box          grid.Box
}

func newSolid(shape *cp.Shape, b *Body, part int, round bool) solid {
	bb := shape.Update(cp.NewTransformIdentity())
	half := cp.Vector{X: (bb.R - bb.L) / 2, Y: (bb.T - bb.B) / 2}
	return solid{Shape: shape, body: b, part: int32(part), round: round, middle: bb.Center(), half: half}
}

func (s *solid) follow(solver *cp.Body) {
	half := s.half
	if turn := solver.Rotation(); !s.round {
		cos, sin := math.Abs(turn.X), math.Abs(turn.Y)
		half = cp.Vector{X: cos*half.X + sin*half.Y, Y: sin*half.X + cos*half.Y}
	}
	at := solver.LocalToWorld(s.middle)
	s.box = grid.Box{Left: at.X - half.X, Bottom: at.Y - half.Y, Right: at.X + half.X, Top: at.Y + half.Y}.Grown(convex.Flush)
	s.stale = true
}

func (s *solid) ready() *cp.Shape {
	if s.stale {
		s.stale = false
		s.CacheBB()
	}
	return s.Shape
}

// pairFinder stands in for Chipmunk's tree of shapes, which is not balanced and so costs
// far more than twice as much for twice the bodies. It is the only shape that the space
// holds. A step brings each shape up to date between moving the bodies and solving their
// contacts, which is just when the real ones must be collided.
type pairFinder struct {
	world     *World
	grid      grid.Grid[*solid]
	near      []*solid
	point     convex.Shape
	moved     []*solid // in this step
	fast      []*Body  // those that may have passed through something in it
	platforms []*Body  // those that are not dynamic, and have moved in it
}

func (f *pairFinder) install(w *World) {
	f.world = w
	w.space.AddShape(cp.NewShape(f, w.space.AddBody(cp.NewKinematicBody()), new(cp.ShapeMassInfo)))
}

func (*pairFinder) PointQuery(cp.Vector, *cp.PointQueryInfo) {}

func (*pairFinder) SegmentQuery(_, _ cp.Vector, _ float64, _ *cp.SegmentQueryInfo) {}

func (f *pairFinder) CacheData(cp.Transform) cp.BB {
	if w := f.world; w.locked {
		for _, b := range w.core.Bodies {
			if b != nil && b.Outer.moves() {
				f.follow(b.Outer)
			}
		}
		f.stopTunnelling()
		w.core.MovedAll()
		for _, s := range f.moved {
			f.collide(s)
		}
		clear(f.moved)
		f.moved = f.moved[:0]
	}
	return cp.BB{}
}

// follow takes up where the solver has moved a body to.
func (f *pairFinder) follow(b *Body) {
	f.noteTravel(b)
	f.file(b)
	for i := range b.shapes {
		f.moved = append(f.moved, &b.shapes[i])
	}
	if b.core.Kind == collide.Static { // an action carries it, and the core refiles no scenery
		b.core.File()
	}
}

func (b *Body) moves() bool { return b.in && b.as != collide.Static && !b.solver.IsSleeping() }

func (f *pairFinder) file(b *Body) {
	for i := range b.shapes {
		s := &b.shapes[i]
		s.follow(b.solver)
		if s.id == 0 {
			s.id = f.grid.Add(s.box, s)
		} else {
			f.grid.Move(s.id, s.box)
		}
	}
}

func (f *pairFinder) unindex(b *Body) {
	for i := range b.shapes {
		f.grid.Remove(b.shapes[i].id)
		b.shapes[i].id = 0
	}
	clear(f.near[:cap(f.near)])
}

func (f *pairFinder) collide(s *solid) {
	f.near = f.grid.Search(s.box, s.id, f.near[:0])
	for _, other := range f.near {
		// The core finds the contacts that have no dynamic body.
		if (other.id < s.id && other.body.moves()) || (s.body.as != collide.Dynamic && other.body.as != collide.Dynamic) {
			continue
		}
		first, second := s, other
		if other.id < s.id { // the same way round in every step, asleep or not
			first, second = other, s
		}
		s.body.collided, other.body.collided = true, true
		cp.SpaceCollideShapesFunc(first.ready(), second.ready(), 0, f.world.space)
	}
}
