package rigid

import (
	"slices"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// engine keeps the methods that the core calls out of World's own.
type engine struct{ *World }

func (e engine) Changed(b *Body, how sim.Change) {
	if how == sim.Carried {
		b.idle = 0
		b.schedulePrepare()
		if b.as != collide.Static {
			return
		}
	}
	b.changes |= how
	b.commit()
}

func (engine) Waiting(*Body) bool { return false }

func (engine) Resting(b *Body) bool { return b.as == collide.Static || b.solver.IsSleeping() }

// Begin spreads the forces of a tick over its steps.
func (e engine) Begin(seconds float64, steps int) {
	e.refill()
	for _, b := range e.toPrepare {
		b.owed, b.applied = b.owed.plus(b.applied, seconds), load{}
		b.acting = (load{})
		if steps > 0 {
			b.acting, b.owed = load{}.plus(b.owed, 1/(float64(steps)*e.core.Step)), load{}
		}
	}
	e.toPrepare = slices.DeleteFunc(e.toPrepare, func(b *Body) bool {
		b.toPrepare = b.in && b.needsPrepare()
		return !b.toPrepare
	})
}

func (e engine) Step(dt float64) {
	w := e.World
	w.refill()
	w.exits = 0
	w.steps++
	w.prepareSpace()
	for i := 0; i < len(w.toPrepare); i++ { //nolint:intrange // a body may be added again
		if b := w.toPrepare[i]; b.in {
			b.prepare(dt)
		}
	}
	w.stepSpace(dt)
	w.commitWaiting()
	w.breakJoints()
}

func (w *World) stepSpace(dt float64) {
	w.locked = true
	defer func() {
		if w.locked { // a callback has panicked
			w.discardSpace()
			w.commitWaiting()
		}
	}()
	w.space.Step(dt)
	w.locked = false
}

func (w *World) prepareSpace() {
	if !w.handlesAll && (w.core.Heard || w.oneWays) {
		w.handlesAll = true
		w.installHandler(moving, moving)
	}
	turned := w.gravity != geom.Vec(w.space.Gravity())
	if w.sleeps && (w.disturbed || turned) {
		for _, b := range w.core.Bodies {
			if b != nil && b.Outer.solver.IsSleeping() {
				b.Outer.solver.Activate()
			}
		}
	}
	if turned {
		w.space.SetGravity(cp.Vector(w.gravity))
	}
	const slowest = 1 // point a second
	w.disturbed, w.space.IdleSpeedThreshold = false, max(w.gravity.Len()*w.core.Step, slowest)
}

func (w *World) commitWaiting() {
	for _, b := range w.waitingBodies {
		b.waiting = false
		b.commit()
	}
	for _, j := range w.waitingJoints {
		j.commit()
	}
	clear(w.waitingBodies)
	clear(w.waitingJoints)
	w.waitingBodies, w.waitingJoints = w.waitingBodies[:0], w.waitingJoints[:0]
}

func (b *Body) schedulePrepare() {
	if !b.toPrepare && b.in {
		b.toPrepare, b.world.toPrepare = true, append(b.world.toPrepare, b)
	}
}

func (b *Body) needsPrepare() bool {
	return b.as == collide.Kinematic || b.core.Carried() ||
		b.acting != load{} || b.owed != load{} || b.applied != load{}
}

// Scenery that an action has moved counts as kinematic until it has been still this long.
const settlingSeconds = 1

func (b *Body) prepare(dt float64) {
	if b.as == collide.Dynamic {
		if b.core.Carried() {
			b.carry(b.core.TakeCarry())
		}
		if b.acting != (load{}) {
			b.solver.SetForce(cp.Vector(b.acting.force))
			b.solver.SetTorque(-b.acting.torque)
		}
		return
	}
	if b.core.Kind == collide.Static && !b.core.Carried() {
		b.idle += dt
		if b.idle >= settlingSeconds {
			b.commit()
		}
	}
	carry := b.core.TakeCarry()
	velocity, spin := carry.At.Mul(1/dt), carry.Angle/dt
	if b.core.Kind == collide.Kinematic {
		velocity, spin = velocity.Add(b.velocity), spin+b.spin
	}
	if b.world.sleeps && (velocity != (geom.Vec{}) || spin != 0) {
		b.world.pairs.wakeInTheWay(b, sim.Pose{At: velocity.Mul(dt), Angle: spin * dt})
	}
	b.solver.SetVelocityVector(cp.Vector(velocity))
	b.solver.SetAngularVelocity(toRadians(spin))
}

func (b *Body) readPose() {
	b.core.At, b.core.Angle = geom.Vec(b.solver.Position()), toDegrees(b.solver.Angle())
	if b.center != (geom.Vec{}) {
		b.core.At = geom.Vec(b.solver.LocalToWorld(cp.Vector(b.center.Neg())))
	}
}

// accelerate finds its body through UserData, which is cleared when it
// leaves: Chipmunk's pools keep stale pointers to what it once held.
func accelerate(solver *cp.Body, gravity cp.Vector, _, dt float64) {
	b := solver.UserData.(*Body)
	cp.BodyUpdateVelocity(solver, gravity.Mult(b.gravityScale), b.world.drag*b.drag, dt)
}
