package rigid

import (
	"cmp"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
)

func (j *Joint) start(constraint func(ends) *cp.Constraint) *Joint {
	j.make = func(e ends) []*cp.Constraint { return []*cp.Constraint{constraint(e)} }
	j.commit()
	return j
}

func pivot(e ends) *cp.Constraint { return cp.NewPivotJoint2(e.a, e.b, e.onA, e.onB) }

// Pin joins two bodies at a point that both turn about, as a hinge or an axle does.
func Pin(a, b *Body, at geom.Vec) *Joint { return newJoint("Pin", a, b, at, at, at).start(pivot) }

// Fixed welds two bodies together at a point.
func Fixed(a, b *Body, at geom.Vec) *Joint {
	j, rest := newJoint("Fixed", a, b, at, at, at), b.radians()-a.radians()
	j.make = func(e ends) []*cp.Constraint {
		if !j.endsTurn() {
			return []*cp.Constraint{pivot(e)}
		}
		return []*cp.Constraint{pivot(e), cp.NewGearJoint(e.a, e.b, rest, 1)}
	}
	j.commit()
	return j
}

// Distance keeps a point of each body as far apart as they now are, as a rod does.
func Distance(a, b *Body, onA, onB geom.Vec) *Joint {
	j, length := newJoint("Distance", a, b, onA, onA, onB), onA.Dist(onB)
	j.world.core.Require(length > 0, "Distance", "the length", length, "above 0, or use Pin")
	return j.start(func(e ends) *cp.Constraint {
		c := cp.NewPinJoint(e.a, e.b, e.onA, e.onB)
		c.Class.(*cp.PinJoint).Dist = length
		return c
	})
}

// Limit keeps a point of each body between two distances apart. With a shortest of 0 it
// is a rope.
func Limit(a, b *Body, onA, onB geom.Vec, shortest, longest float64) *Joint {
	j := newJoint("Limit", a, b, onA, onA, onB)
	j.world.core.NotNegative("Limit", "the shortest", shortest)
	j.world.core.Require(longest >= shortest, "Limit", "the longest", longest, "of at least the shortest")
	return j.start(func(e ends) *cp.Constraint { return cp.NewSlideJoint(e.a, e.b, e.onA, e.onB, shortest, longest) })
}

// SpringOptions describe a spring.
type SpringOptions struct {
	_ grow.Room

	// Stiffness is the force for each point that it is stretched. It must be above 0.
	Stiffness float64
	// Damping is the force against each point a second that it is stretching by.
	Damping float64
	// Length is its length at rest. Nil means the length that it is made at.
	Length *float64
}

// Spring joins a point of each body with a spring. One so stiff that it would swing in less than
// about five steps is as stiff as the step allows.
func Spring(a, b *Body, onA, onB geom.Vec, options SpringOptions) *Joint {
	j := newJoint("Spring", a, b, onA, onA, onB)
	j.world.core.Positive("Spring", "Stiffness", options.Stiffness)
	j.world.core.NotNegative("Spring", "Damping", options.Damping)
	length := *cmp.Or(options.Length, new(onA.Dist(onB)))
	j.world.core.NotNegative("Spring", "Length", length)
	return j.start(func(e ends) *cp.Constraint {
		return newLinearSpring(e, options.Damping, func(now float64) float64 {
			compliance := a.compliance(1, e.onA.Length()) + b.compliance(1, e.onB.Length())
			return (length - now) * j.stable(options.Stiffness, compliance)
		})
	})
}

// compliance returns the most that a unit of force at the end of an arm can speed that point up, for each
// of the body's joints. With a push of 0 and an arm of 1, it is that for a torque.
func (b *Body) compliance(push, arm float64) float64 {
	if !b.yields(false) {
		return 0
	}
	return (push/b.mass + arm*arm/b.inertia()) * float64(len(b.joints))
}

// stable holds a stiffness down to half of that at which each step would overshoot further than
// the last.
func (j *Joint) stable(stiffness, compliance float64) float64 {
	step := j.world.core.Step
	return min(stiffness, 2/(compliance*step*step))
}

// Groove lets a point of b slide along a slot in a, and turn there.
func Groove(a, b *Body, from, to, onB geom.Vec) *Joint {
	j := newJoint("Groove", a, b, from, to, onB)
	j.world.core.Positive("Groove", "the length of the slot", from.Dist(to))
	return j.start(func(e ends) *cp.Constraint { return cp.NewGrooveJoint(e.a, e.b, e.onA, e.toA, e.onB) })
}

// DragJoint pulls a body towards a point that the game moves. Make one with [Drag].
type DragJoint struct{ *Joint }

// Drag takes hold of a body at a point, as a finger does. Its greatest force is at first
// 20,000 times the body's mass. Remove it to let go.
func Drag(b *Body, at geom.Vec) DragJoint {
	must.Have("rigid: Drag", b != nil, "body")
	j := newJoint("Drag", nil, b, at, at, at)
	j.maxForce = 20000 * b.mass
	j.adjust = func(c *cp.Constraint) { classOf[*cp.PivotJoint](c).AnchorA = cp.Vector(j.onA[0]) }
	return DragJoint{j.start(func(e ends) *cp.Constraint {
		c := pivot(e)
		c.SetErrorBias(unmended(0.75)) // a quarter of the way in a sixtieth of a second
		return c
	})}
}

// MoveTo sets the point of the world that the body is pulled to.
func (d DragJoint) MoveTo(p geom.Vec) {
	d.world.core.Finite("MoveTo", p)
	d.onA = [2]geom.Vec{p, p}
	d.commit()
}
