package rigid

import (
	"cmp"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/internal/process"
)

// Chipmunk searches all its bodies for each one that leaves. After this many have left between
// two steps, it is cheaper to start again with a new space.
const mostExits = 512

func (w *World) makeSpace() {
	process.NewRigidBody.Lock()
	w.space = cp.NewSpace()
	w.pairs = pairFinder{}
	w.pairs.install(w)
	w.evenOutContacts()
	process.NewRigidBody.Unlock()
	w.space.Iterations = uint(cmp.Or(w.options.Iterations, 10))
	if w.sleeps {
		w.space.SleepTimeThreshold = w.options.SleepAfter
	}
	w.handlesAll = false
	w.installHandler(moving, scenery)
}

// discardSpace takes every body and joint out at once, without asking anything of the space, which
// a panic may have left in the middle of a step.
func (w *World) discardSpace() {
	for _, b := range w.core.Bodies {
		if b != nil {
			b.Outer.forgetSolver()
		}
	}
	for _, b := range w.waitingBodies { // some have left the world, but not yet the space
		b.forgetSolver()
	}
	for _, j := range w.joints {
		j.constraints = nil
	}
	w.joints, w.toPrepare = nil, nil
	w.locked, w.exits, w.emptied = false, 0, true
	w.makeSpace()
}

func (b *Body) forgetSolver() {
	b.velocity, b.spin, b.unsent = b.Velocity(), b.AngularVelocity(), motion{}
	b.in, b.collided, b.toPrepare, b.shapes = false, false, false, nil
	b.makeSolver()
}

// refill puts the bodies into a new space.
func (w *World) refill() {
	if !w.emptied {
		return
	}
	w.emptied = false
	for _, b := range w.core.Bodies {
		if b != nil && !b.Outer.in {
			b.Outer.commit()
		}
	}
}
