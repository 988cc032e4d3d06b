package rigid

import (
	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/process"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
	"github.com/gocos/gocos/cocos/portable"
)

// Body is the shapes of a node in a world. While the node is not active it waits, with
// its joints, and keeps its velocity.
type Body struct {
	// What each step reads comes first.
	solver       *cp.Body
	center       geom.Vec     // of mass, from the anchor, unturned
	in           bool         // it is in Chipmunk's space
	as           collide.Kind // what it is there
	changes      sim.Change   // that the space has yet to get
	collided     bool         // the space may have contacts of it
	bullet       bool
	gravityScale float64
	drag         float64 // the share of its speed that a step leaves
	oneWayState  oneWayState
	travel
	shapes []solid // nil if they are to be made again
	core   sim.Body[*Body]

	world  *World
	joints []*Joint

	motion                // unless it is in the space and dynamic
	unsent         motion // to add to the solver's, once that may be woken
	pendingImpulse load   // impulses at points while it was out of the space, about its anchor

	applied load // since the last tick
	owed    load // as an impulse, that no step has had yet
	acting  load // in the steps of this tick

	mass, moment float64
	spread       float64 // the moment of its shapes, for a mass of 1
	idle         float64 // seconds since an action carried it

	fixedRotation, toPrepare, waiting bool
}

type motion struct {
	velocity geom.Vec
	spin     float64
}

func (w *World) add(call string, n node.Noder, kind collide.Kind, shapes []collide.Shape) *Body {
	b := &Body{world: w, mass: 1, spread: 1, gravityScale: 1, drag: 1, idle: settlingSeconds}
	b.makeSolver()
	w.core.Attach(&b.core, b, call, n, kind, shapes)
	return b
}

func (b *Body) makeSolver() {
	process.NewRigidBody.Lock()
	defer process.NewRigidBody.Unlock()
	b.solver = cp.NewBody(1, 1)
}

// simulated reports whether the solver has the body's velocity.
func (b *Body) simulated() bool { return b.in && b.as == collide.Dynamic }

// Velocity returns the velocity of the centre of mass, in points a second.
func (b *Body) Velocity() geom.Vec {
	if b.simulated() {
		return sim.LimitVec(geom.Vec(b.solver.Velocity()).Add(b.unsent.velocity))
	}
	return b.velocity
}

// SetVelocity sets the velocity in points a second. A static body ignores it.
func (b *Body) SetVelocity(v geom.Vec) {
	b.world.core.Finite("SetVelocity", v)
	v = sim.LimitVec(v)
	switch {
	case !b.simulated():
		b.velocity = v
	case b.mustNotWake():
		b.unsent.velocity = v.Sub(geom.Vec(b.solver.Velocity()))
		b.commit()
	default:
		b.unsent.velocity = geom.Vec{}
		b.solver.SetVelocityVector(cp.Vector(v))
	}
}

// AngularVelocity returns how fast the body turns, in degrees a second clockwise.
func (b *Body) AngularVelocity() float64 {
	if b.simulated() {
		return sim.Limit(toDegrees(b.solver.AngularVelocity()) + b.unsent.spin)
	}
	return b.spin
}

// SetAngularVelocity sets how fast the body turns, in degrees a second clockwise.
func (b *Body) SetAngularVelocity(degrees float64) {
	b.world.core.Finite("SetAngularVelocity", geom.V(degrees, 0))
	degrees = sim.Limit(degrees)
	switch {
	case !b.simulated():
		b.spin = degrees
	case b.fixedRotation:
	case b.mustNotWake():
		b.unsent.spin = degrees - toDegrees(b.solver.AngularVelocity())
		b.commit()
	default:
		b.unsent.spin = 0
		b.solver.SetAngularVelocity(toRadians(degrees))
	}
}

// Waking a body in the middle of a step ties Chipmunk's lists of contacts into loops.
func (b *Body) mustNotWake() bool { return b.world.locked && b.solver.IsSleeping() }

// SetGravityScale multiplies the world's gravity for this body. At first it is 1.
func (b *Body) SetGravityScale(scale float64) {
	b.world.core.Finite("SetGravityScale", geom.V(scale, 0))
	b.gravityScale = scale
	b.commit()
}

// SetDamping slows a dynamic body, as air does: each second divides its speed and its
// spin by e to the power of this rate plus the world's.
func (b *Body) SetDamping(rate float64) {
	b.world.core.NotNegative("SetDamping", "the rate", rate)
	b.drag = portable.Exp(-rate * b.world.core.Step)
	b.commit()
}

// SetBullet makes a fast body stop on the very surface of what it hits, as an arrow that sticks
// there should. Any other may sink in by up to half of its thickness, and is then eased out.
func (b *Body) SetBullet(bullet bool) {
	b.bullet = bullet
	b.commit()
}

// Sleeping reports whether the body is asleep: see [Options.SleepAfter].
func (b *Body) Sleeping() bool { return b.solver.IsSleeping() }

// Wake wakes the body and those that it touches. Moving or pushing it does too.
func (b *Body) Wake() { b.commit() }
