package rigid

import (
	"math"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// travel is how a body has moved in a step, and how far it may with no risk of passing through
// something. Chipmunk pushes a shape back out of another until its middle is through.
type travel struct {
	by          sim.Pose
	step        uint64   // that by is of
	thin        float64  // half the thickness of its thinnest shape
	arm         float64  // from the centre of mass to the middle of its furthest shape
	penetrating bool     // it lay deep in scenery in the last step
	swept       bool     // it is among the step's fast bodies
	back        geom.Vec // what it must go back by, to where it hit something
}

// A body is swept once a step takes it this share of the way to its own middle.
const riskyShare = 0.7

// middleOf returns the middle of a part's corners.
func middleOf(points []geom.Vec) (middle geom.Vec) {
	for _, p := range points {
		middle = middle.Add(p)
	}
	return middle.Mul(1 / float64(len(points)))
}

// innerRadius returns how far the middle of a part lies from its surface.
func innerRadius(p *part) float64 {
	points := p.Unturned
	if len(points) <= 2 {
		return p.Radius + skinOf(p)
	}
	middle, radius := middleOf(points), math.Inf(1)
	for i, to := range points {
		from := points[(i+len(points)-1)%len(points)]
		radius = min(radius, math.Abs(to.Sub(from).Unit().Cross(middle.Sub(from))))
	}
	return radius
}

// A part that is thinner than this, in a body that has thicker ones, is a sliver of a split
// polygon. It counts as this thick, or the body would be swept at any speed.
const sliver = 0.5

func (b *Body) measureThickness() {
	thinnest, thickest := math.Inf(1), 0.0
	b.arm = 0
	for _, s := range b.shapes {
		p := b.core.Parts[s.part]
		radius := innerRadius(p)
		thinnest, thickest = min(thinnest, radius), max(thickest, radius)
		b.arm = max(b.arm, middleOf(p.Unturned).Dist(b.center))
	}
	b.thin = max(thinnest, min(sliver, thickest))
}

// noteTravel takes up where the solver has moved a body to, and lists it if that was far.
func (f *pairFinder) noteTravel(b *Body) {
	from := b.core.Pose
	b.readPose()
	b.by = sim.Pose{At: b.core.At.Sub(from.At), Angle: b.core.Angle - from.Angle}
	b.step = f.world.steps
	if f.world.oneWays {
		b.oneWayState.last, b.oneWayState.now = b.oneWayState.now, nil
	}
	far := math.Abs(b.by.At.X) + math.Abs(b.by.At.Y) + math.Abs(b.by.Angle)
	if !(far <= 3*sim.Fastest*f.world.core.Step) {
		b.restrain(from)
	}
	if b.as != collide.Dynamic {
		if b.by != (sim.Pose{}) {
			f.platforms = append(f.platforms, b)
		}
		return
	}
	safe := riskyShare*b.thin - math.Abs(b.by.Angle)*radiansPerDegree*b.arm
	if b.bullet {
		safe = min(safe, 1)
	}
	if b.penetrating || safe < 0 || b.by.At.Dot(b.by.At) > safe*safe {
		f.markFast(b)
	}
}

func (f *pairFinder) markFast(b *Body) {
	if !b.swept {
		b.swept = true
		f.fast = append(f.fast, b)
	}
}

// restrain undoes the step of a body that has run away, before its numbers overflow.
func (b *Body) restrain(from sim.Pose) {
	b.solver.SetVelocityVector(cp.Vector(sim.LimitVec(geom.Vec(b.solver.Velocity()))))
	b.solver.SetAngularVelocity(toRadians(sim.Limit(toDegrees(b.solver.AngularVelocity()))))
	b.core.Pose, b.by = from, sim.Pose{}
	b.place()
}

// moved returns how far the body has gone in this step.
func (b *Body) moved() geom.Vec {
	if b.step != b.world.steps {
		return geom.Vec{}
	}
	return b.by.At
}

// movedAt is moved for the point of a platform that has come to a place, which turning moves too.
func (b *Body) movedAt(place geom.Vec) geom.Vec {
	if b.as == collide.Dynamic || b.step != b.world.steps || b.by.Angle == 0 {
		return b.moved()
	}
	arm := place.Sub(b.core.At)
	return b.by.At.Add(arm.Sub(arm.Rotate(-b.by.Angle)))
}

// path returns a box round all that one of the body's shapes has covered in the step.
func (b *Body) path(s *solid) grid.Box {
	box := s.box.Swept(b.by.At.Neg())
	if b.as == collide.Dynamic {
		return box
	}
	return box.Grown(b.core.Parts[s.part].Swing(b.by.Angle))
}
