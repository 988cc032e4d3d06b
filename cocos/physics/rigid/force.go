package rigid

import (
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// load is a force and a clockwise torque, or their impulses.
type load struct {
	force  geom.Vec
	torque float64
}

func (l load) plus(m load, times float64) load {
	return load{l.force.Add(m.force.Mul(times)), l.torque + m.torque*times}
}

// about returns the load of a force at the end of an arm.
func about(arm, force geom.Vec) load { return load{force, force.Cross(arm)} }

// ApplyForce pushes a dynamic body through its centre of mass for the whole of the next
// tick, so call it every tick. From a contact's callback it lasts for one step. It is
// lost if the node is not active, or if the world holds still through that tick.
func (b *Body) ApplyForce(force geom.Vec) {
	b.world.core.Finite("ApplyForce", force)
	b.apply(load{force: force})
}

// ApplyForceAt is [Body.ApplyForce] at a point of the world, which turns the body too.
func (b *Body) ApplyForceAt(force, at geom.Vec) {
	b.world.core.Finite("ApplyForceAt", force)
	b.world.core.Finite("ApplyForceAt", at)
	b.apply(about(at.Sub(b.CenterOfMass()), force))
}

// ApplyTorque is [Body.ApplyForce] for a clockwise twist.
func (b *Body) ApplyTorque(torque float64) {
	b.world.core.Finite("ApplyTorque", geom.V(torque, 0))
	b.apply(load{torque: torque})
}

func (b *Body) apply(l load) {
	core := &b.world.core
	switch {
	case b.core.Kind != collide.Dynamic, !b.core.Node.Active():
	case core.Stepping():
		b.owed = b.owed.plus(l, core.Step)
	default:
		b.applied = b.applied.plus(l, 1)
	}
	b.schedulePrepare()
}

// ApplyImpulse changes the velocity of a dynamic body by an impulse over its mass.
func (b *Body) ApplyImpulse(impulse geom.Vec) {
	b.world.core.Finite("ApplyImpulse", impulse)
	if b.core.Kind == collide.Dynamic {
		b.SetVelocity(sim.LimitVec(b.Velocity().Add(impulse.Mul(1 / b.mass))))
	}
}

// ApplyImpulseAt is [Body.ApplyImpulse] at a point of the world, which turns the body too.
func (b *Body) ApplyImpulseAt(impulse, at geom.Vec) {
	b.world.core.Finite("ApplyImpulseAt", impulse)
	b.world.core.Finite("ApplyImpulseAt", at)
	if b.core.Kind != collide.Dynamic {
		return
	}
	center := b.CenterOfMass()
	b.ApplyImpulse(impulse)
	if b.simulated() {
		b.SetAngularVelocity(b.AngularVelocity() + b.spinFrom(about(at.Sub(center), impulse).torque))
	} else { // its moment is not known yet
		b.pendingImpulse = b.pendingImpulse.plus(about(at.Sub(b.Position()), impulse), 1)
	}
}

func (b *Body) spinFrom(angularImpulse float64) float64 {
	return sim.Limit(angularImpulse / b.inertia() / radiansPerDegree)
}
