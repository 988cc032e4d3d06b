package rigid

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
)

// A bullet is stopped this deep in a wall: Chipmunk only sees shapes that overlap, and
// lets them rest 0.1 deep.
const bulletDepth = 0.15

// clearShare returns the share of a step that a bullet can travel before it hits something.
func (b *Body) clearShare(dt float64) float64 {
	core := &b.world.core
	share, motion := 1.0, b.Velocity().Mul(dt)
	near := core.Borrow()
	for _, p := range b.core.Parts {
		size := min(p.Box.Right-p.Box.Left, p.Box.Top-p.Box.Bottom)
		if p.Sensor || motion.Len() < min(size/4, 4) {
			continue
		}
		core.Refile()
		near = core.Grid.Search(p.Bounds().Swept(motion), p.ID, near[:0])
		for _, q := range near {
			other := q.Body.Outer
			if q.Sensor || other == b || !other.in || !p.Filter.Meets(q.Filter) || core.Refused(p, q) || b.passes(other) {
				continue
			}
			offset, way := b.core.At.Sub(q.Body.At), motion.Sub(geom.Vec(other.solver.Velocity()).Mul(dt))
			at, normal, ok := convex.Sweep(&p.Shape, &q.Shape, offset, way, -min(bulletDepth, size/4))
			if !ok && !p.OneWay && !q.OneWay {
				// It is in the wall already, and has been spun or thrown further in.
				gap, out := convex.Gap(&p.Shape, &q.Shape, offset)
				normal, at, ok = out, 0, gap < 0 && way.Dot(out) < -size/4
			}
			if ok && q.Blocks(normal) && p.Blocks(normal.Neg()) {
				share = min(share, shareToMeet(at, motion, way, normal))
			}
		}
	}
	core.Return(near)
	return share
}

// shareToMeet allows for the other body, which goes on for the whole step.
func shareToMeet(at float64, motion, relative, normal geom.Vec) float64 {
	own, closing := -motion.Dot(normal), -relative.Dot(normal)
	if own <= 0 {
		return 1
	}
	return max(1-(1-at)*closing/own, 0)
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
