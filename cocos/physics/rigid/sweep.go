package rigid

import (
	"math"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// A bullet is stopped this deep in a wall: Chipmunk only sees shapes that overlap, and
// lets them rest 0.1 deep.
const bulletDepth = 0.15

// impact is where a sweep first meets something.
type impact struct {
	other    *Body // nil if it meets nothing
	fraction float64
	normal   geom.Vec
}

// stopTunnelling takes each fast body back to the first thing that it met in the step. It runs
// after the solver has moved the bodies, and before their contacts are found.
func (f *pairFinder) stopTunnelling() {
	for _, platform := range f.platforms {
		f.markInTheWay(platform)
	}
	if len(f.fast) > 0 {
		f.eachMover((*pairFinder).filePath)
		for _, b := range f.fast {
			b.back = b.overshoot()
		}
		f.eachMover((*pairFinder).file)
	}
	for _, b := range f.fast {
		b.shift(b.back)
		b.shift(b.wayBackOut())
	}
	for _, b := range f.fast {
		b.swept, b.penetrating = false, false
	}
	clear(f.fast)
	clear(f.platforms)
	f.fast, f.platforms = f.fast[:0], f.platforms[:0]
}

func (f *pairFinder) eachMover(do func(*pairFinder, *Body)) {
	for _, b := range f.fast {
		do(f, b)
	}
	for _, b := range f.platforms {
		do(f, b)
	}
}

// filePath files a body under all that it has covered in the step.
func (f *pairFinder) filePath(b *Body) {
	for i := range b.shapes {
		f.grid.Move(b.shapes[i].id, b.path(&b.shapes[i]))
	}
}

// markInTheWay counts as fast the bodies that a platform has come at quickly.
func (f *pairFinder) markInTheWay(platform *Body) {
	for i := range platform.shapes {
		s := &platform.shapes[i]
		f.near = f.grid.Search(platform.path(s), s.id, f.near[:0])
		for _, other := range f.near {
			if b := other.body; b.as == collide.Dynamic && b.moves() && b.moved().Dist(platform.movedAt(b.core.At)) > riskyShare*b.thin {
				f.markFast(b)
			}
		}
	}
}

// wakeInTheWay wakes the bodies that a platform is about to meet, so that they can be swept.
func (f *pairFinder) wakeInTheWay(platform *Body, motion sim.Pose) {
	for i := range platform.shapes {
		s := &platform.shapes[i]
		f.near = f.grid.Search(s.box.Swept(motion.At).Grown(platform.core.Parts[s.part].Swing(motion.Angle)), s.id, f.near[:0])
		for _, other := range f.near {
			other.body.solver.Activate()
		}
	}
}

// eachObstacle yields the parts in a box that one of the body's parts collides with.
func (b *Body) eachObstacle(p *part, box grid.Box, yield func(*part)) {
	f := &b.world.pairs
	f.near = f.grid.Search(box, 0, f.near[:0])
	for _, s := range f.near {
		other := s.body
		if other == b || other.changes&^sim.Carried != 0 {
			continue
		}
		if q := other.core.Parts[s.part]; p.Filter.Meets(q.Filter) && !b.world.core.Refused(p, q) && !b.passes(other) {
			other.core.Turn()
			yield(q)
		}
	}
}

// passes reports whether a joint keeps two bodies from colliding.
func (b *Body) passes(other *Body) bool {
	for _, j := range b.joints {
		if !j.collides && len(j.constraints) > 0 && (j.a == other || j.b == other) {
			return true
		}
	}
	return false
}

// sweep returns when p, in a motion against q, gets as deep into it as it may.
func sweep(p, q *part, offset, motion geom.Vec, depth float64) (fraction float64, normal geom.Vec, ok bool) {
	margin := skinOf(p) + skinOf(q) - depth
	if p.OneWay || q.OneWay {
		margin = max(margin, skinOf(p)+skinOf(q)-bulletDepth)
	} else if gap, _ := convex.Gap(&p.Shape, &q.Shape, offset); gap < margin {
		margin = gap // it is deeper already, and must go no further
	}
	for _, round := range [...]*part{q, p} {
		if round.Radius > 0 && margin <= -round.Radius {
			margin = -round.Radius / 2
		}
	}
	fraction, normal, ok = convex.Sweep(&p.Shape, &q.Shape, offset, motion, margin)
	return fraction, normal, ok && q.Blocks(normal) && p.Blocks(normal.Neg())
}

// overshoot returns the way from where the step has left the body to where it first hit something.
func (b *Body) overshoot() geom.Vec {
	depth := b.thin / 2
	if b.bullet {
		depth = min(depth, bulletDepth)
	}
	b.core.Turn()
	first := impact{fraction: math.Inf(1)}
	for _, s := range b.shapes {
		p := b.core.Parts[s.part]
		b.eachObstacle(p, p.Bounds().Swept(b.by.At.Neg()).Grown(rodSkin), func(q *part) {
			other := q.Body.Outer
			motion := b.by.At.Sub(other.movedAt(b.core.At))
			start := b.core.At.Sub(q.Body.At).Sub(motion)
			at, normal, ok := sweep(p, q, start, motion, depth)
			// A graze is left to the solver, or a body could not slide along a floor.
			grazes := -motion.Dot(normal)*(1-at) <= min(depth, b.thin/4)
			if ok && at < first.fraction && !grazes && (b.bullet || !solvable(p, q, normal)) {
				first = impact{other, at, normal}
			}
		})
	}
	switch {
	case first.other == nil:
		return geom.Vec{}
	case first.other.swept: // it goes back too
		return b.by.At.Mul(first.fraction - 1)
	}
	return b.by.At.Sub(first.other.movedAt(b.core.At)).Mul(first.fraction - 1)
}

// solvable reports whether p, having hit q along a normal, has ended the step where the solver
// will push it back out the way that it came.
func solvable(p, q *part, normal geom.Vec) bool {
	gap, out := convex.Gap(&p.Shape, &q.Shape, p.Body.At.Sub(q.Body.At))
	room := p.Body.Outer.thin
	if q.Body.Kind == collide.Dynamic {
		room += q.Body.Outer.thin
	}
	depth := skinOf(p) + skinOf(q) - gap
	return depth > 0 && depth < room && out.Dot(normal) > 0.5
}

// wayBackOut returns what keeps the middle of each part on its own side of scenery, however the
// body has been spun, crushed or pushed.
func (b *Body) wayBackOut() (way geom.Vec) {
	point := &b.world.pairs.point
	for _, s := range b.shapes {
		p := b.core.Parts[s.part]
		radius := innerRadius(p)
		if radius < b.thin || p.OneWay {
			continue
		}
		to := middleOf(p.Points).Add(b.core.At).Add(way)
		from := middleOf(p.Unturned).Rotate(b.core.Angle - b.by.Angle).Add(b.core.At.Sub(b.by.At))
		motion, share := to.Sub(from), 1.0
		point.Points = append(point.Points[:0], from)
		point.Prepare()
		b.eachObstacle(p, point.Box.Swept(motion).Grown(radius/4), func(q *part) {
			passable := q.OneWay && (b.oneWayState.last == nil || b.oneWayState.last.Body != q.Body)
			if q.Body.Outer.as == collide.Dynamic || passable || q.Body.Outer.movedAt(to) != (geom.Vec{}) {
				return
			}
			margin, _ := q.Distance(from.Sub(q.Body.At))
			if margin <= 0 {
				return // it began inside
			}
			if at, normal, ok := convex.Sweep(point, &q.Shape, q.Body.At.Neg(), motion, min(margin, radius/4)); ok && q.Blocks(normal) {
				share = min(share, at)
			}
		})
		way = way.Add(motion.Mul(share - 1))
	}
	return way
}

func (b *Body) shift(by geom.Vec) {
	if by != (geom.Vec{}) {
		b.core.At, b.by.At = b.core.At.Add(by), b.by.At.Add(by)
		b.place()
	}
}

// carry moves a dynamic body as far as actions have moved its node, sliding along scenery.
func (b *Body) carry(by sim.Pose) {
	const mostTurns = 4
	b.core.Angle += by.Angle
	if by.Angle != 0 {
		b.oneWayState.reshapedAt = b.world.steps - 1
	}
	b.core.Turn()
	motion := by.At
	for range mostTurns {
		hit := b.firstScenery(motion)
		b.core.At = b.core.At.Add(motion.Mul(hit.fraction))
		if hit.other == nil {
			break
		}
		motion = motion.Mul(1 - hit.fraction)
		motion = motion.Sub(hit.normal.Mul(motion.Dot(hit.normal)))
	}
	b.place()
}

func (b *Body) firstScenery(motion geom.Vec) impact {
	first := impact{fraction: 1}
	for _, s := range b.shapes {
		p := b.core.Parts[s.part]
		b.eachObstacle(p, p.Bounds().Swept(motion).Grown(rodSkin), func(q *part) {
			if q.Body.Kind == collide.Dynamic {
				return // the solver pushes it out of the way
			}
			at, normal, ok := sweep(p, q, b.core.At.Sub(q.Body.At), motion, min(2*bulletDepth, b.thin/2))
			if ok && at < first.fraction {
				first = impact{q.Body.Outer, at, normal}
			}
		})
	}
	return first
}
