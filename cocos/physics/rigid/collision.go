package rigid

import (
	"slices"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// A handler slows every collision that it covers, so those between moving bodies get one
// only when the game needs it.
const (
	moving cp.CollisionType = iota
	scenery
)

func (w *World) installHandler(a, b cp.CollisionType) {
	h := w.space.NewCollisionHandler(a, b)
	h.BeginFunc, h.PreSolveFunc = cp.AlwaysCollide, w.preSolve
	h.PostSolveFunc, h.SeparateFunc = cp.DoNothing, cp.DoNothing
}

// preSolve reports whether two shapes that overlap are to collide in this step.
func (w *World) preSolve(arb *cp.Arbiter, _ *cp.Space, _ any) bool {
	first, second := arb.Shapes()
	p, q := first.UserData.(*part), second.UserData.(*part)
	a, b := p.Body.Outer, q.Body.Outer
	if (a.changes|b.changes)&^sim.Carried != 0 { // a callback has moved or removed one
		return false
	}
	watched := w.core.Watches(p.Body, q.Body)
	if !watched && !p.OneWay && !q.OneWay && b.as != collide.Static {
		return true
	}
	set := arb.ContactPointSet()
	one, two := &set.Points[0], &set.Points[set.Count-1]
	depth := -min(one.Distance, two.Distance)
	point, normal := one.PointB.Lerp(two.PointB, 0.5), geom.Vec(set.Normal).Neg()
	a.penetrating = a.penetrating || (b.as == collide.Static && depth > a.thin/4)
	if b.as == collide.Static && w.onSeam(p, q, geom.Vec(one.PointB), geom.Vec(two.PointB), normal, depth) {
		return false
	}
	closing := geom.Vec(b.solver.VelocityAtWorldPoint(point).Sub(a.solver.VelocityAtWorldPoint(point))).Dot(normal)
	if (p.OneWay || q.OneWay) && !w.landed(arb, p, q, normal, depth, closing) {
		return false
	}
	if !watched {
		return true
	}
	return w.core.Touch(p, q, sim.Touching{Point: geom.Vec(point), Normal: normal, Speed: max(closing, 0)})
}

// oneWayState is the one-way shape that a body rests on. Chipmunk forgets a body's contacts when its
// shapes are remade, and this outlasts that.
type oneWayState struct {
	now, last  *part
	reshapedAt uint64 // the step after which the body's own shapes were last remade or turned
	passedAt   uint64 // the last step in which it was on its way through a one-way shape
}

// landed reports whether a shape rests on a one-way shape, or has just come down on it.
func (w *World) landed(arb *cp.Arbiter, p, q *part, normal geom.Vec, depth, closing float64) bool {
	const leeway = 0.5 // points
	own, floor := p, q
	if !q.OneWay {
		own, floor = q, p
	}
	rider := own.Body.Outer
	rested := (arb.UserData != nil && !arb.IsFirstContact()) || rider.wasReshapedOn(floor, depth)
	arb.UserData = nil
	grewInto := rider.oneWayState.reshapedAt+1 == w.steps && rider.oneWayState.reshapedAt > 0 && rider.oneWayState.passedAt+1 < w.steps && closing >= 0
	// Spinning may have brought down another corner than the one where the speed was taken.
	fall := max(closing, 0)*w.core.Step + 2*own.Swing(rider.by.Angle) + leeway
	if q.Blocks(normal) && p.Blocks(normal.Neg()) && (rested || grewInto || depth <= fall) {
		arb.UserData, rider.oneWayState.now = true, floor
	} else {
		rider.oneWayState.passedAt = w.steps
	}
	return arb.UserData != nil
}

// wasReshapedOn reports whether the body stood on a floor until the shapes of either changed.
func (b *Body) wasReshapedOn(floor *part, depth float64) bool {
	last := b.oneWayState.last
	reshaped := max(b.oneWayState.reshapedAt, floor.Body.Outer.oneWayState.reshapedAt)+1 == b.world.steps
	return reshaped && last != nil && (last == floor || (last.Body == floor.Body && depth < b.thin))
}

// onSeam reports whether p has caught a corner of the scenery q that lies buried against
// other scenery. Bodies sink a little into a floor, and would trip on each of its tiles.
func (w *World) onSeam(p, q *part, one, two, normal geom.Vec, depth float64) bool {
	const slack = 1e-6
	i := slices.IndexFunc(q.Points, func(corner geom.Vec) bool {
		corner = corner.Add(q.Body.At)
		toOne, toTwo := corner.Sub(one), corner.Sub(two)
		return min(toOne.Dot(toOne), toTwo.Dot(toTwo)) < slack*slack
	})
	if i < 0 || len(q.Points) == 1 {
		return false
	}
	p.Body.File()
	near := w.core.Grid.Search(grid.Box{}.Moved(q.Points[i].Add(q.Body.At)).Grown(slack), q.ID, w.core.Borrow())
	defer w.core.Return(near)
	return slices.ContainsFunc(near, func(r *part) bool {
		if r.Body.Kind != collide.Static || r.Sensor || (r.OneWay && !q.OneWay) || !r.Filter.Meets(p.Filter) || w.core.Refused(p, r) {
			return false
		}
		toOne, _ := r.Distance(one.Sub(r.Body.At))
		toTwo, _ := r.Distance(two.Sub(r.Body.At))
		if max(toOne, toTwo) > slack {
			return false
		}
		// The neighbour must bear the body instead: being deeper, or as deep and in front.
		gap, _ := convex.Gap(&p.Shape, &r.Shape, p.Body.At.Sub(r.Body.At))
		gap -= skinOf(p)
		ahead, _ := r.Distance(one.Add(normal.Mul(1000 * slack)).Sub(r.Body.At))
		return gap < -depth-slack || (gap < -depth+slack && ahead < slack)
	})
}
