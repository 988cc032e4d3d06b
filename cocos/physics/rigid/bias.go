package rigid

import (
	"math"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/portable"
)

// In each step, Chipmunk mends a share of every overlap and of every joint's error. It works that
// share, the bias, out with math.Pow, whose last bit depends on the processor. This file makes it the
// same everywhere.

// Chipmunk's defaults: what is left of an overlap after a sixtieth of a second, and the points of
// overlap that it allows.
const (
	overlapLeft   = 0.9
	collisionSlop = 0.1
)

// unmended returns what is left of an error after a second, given that after a sixtieth.
func unmended(left float64) float64 { return portable.Pow(left, 60) }

// evenOutContacts must come before any joint is added. It costs nothing where this processor
// already has the right bias for the world's step.
func (w *World) evenOutContacts() {
	w.space.SetCollisionSlop(collisionSlop)
	bias := 1 - portable.Pow(unmended(overlapLeft), w.core.Step)
	if bias != 1-math.Pow(unmended(overlapLeft), w.core.Step) {
		w.overrideContactBias(bias)
	}
}

func (w *World) overrideContactBias(bias float64) {
	w.space.AddConstraint(cp.NewConstraint(contactBias{w, bias}, cp.NewStaticBody(), cp.NewStaticBody()))
}

// contactBias prepares the contacts over again, as the space's own bias cannot be set. It is the
// first constraint, because that is prepared straight after them, before any velocity changes.
type contactBias struct {
	world *World
	bias  float64
}

func (c contactBias) PreStep(dt float64) {
	for _, b := range c.world.core.Bodies {
		if b != nil {
			c.prepare(b.Outer, dt)
		}
	}
	for _, b := range c.world.waitingBodies { // some have left the world, but not yet the space
		c.prepare(b, dt)
	}
}

func (c contactBias) prepare(b *Body, dt float64) {
	if !b.simulated() || b.solver.IsSleeping() {
		return
	}
	b.solver.EachArbiter(func(contact *cp.Arbiter) { contact.PreStep(dt, collisionSlop, c.bias) })
}

func (contactBias) ApplyCachedImpulse(float64) {}
func (contactBias) ApplyImpulse(float64)       {}
func (contactBias) GetImpulse() float64        { return 0 }

// portableJoint is one of Chipmunk's joints. All that those do with the time that PreStep is given is
// to mend their error at the rate (1 - errorBias^dt) / dt. For a time of -1 that is
// 1/errorBias - 1, which needs only a division.
type portableJoint struct{ cp.Constrainer }

func (j portableJoint) PreStep(float64) { j.Constrainer.PreStep(-1) }

// evenOutJoint keeps a new constraint's rate for a step of dt.
func evenOutJoint(c *cp.Constraint, dt float64) {
	if _, ours := c.Class.(*spring); ours {
		return
	}
	rate := (1 - portable.Pow(c.ErrorBias(), dt)) / dt
	c.SetErrorBias(1 / (1 + rate))
	c.Class = portableJoint{c.Class}
}

// classOf returns the joint of Chipmunk's that a constraint was made as.
func classOf[T cp.Constrainer](c *cp.Constraint) T { return c.Class.(portableJoint).Constrainer.(T) }
