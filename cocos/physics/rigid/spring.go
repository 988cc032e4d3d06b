package rigid

import (
	"math"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/portable"
)

// spring is solved as Chipmunk's are, but for its damping, which those work out with math.Exp.
type spring struct {
	axis    springAxis
	damping float64
	// Only a constraint can push a body without waking it. So Chipmunk's spring stays, as the pusher:
	// preparing it for one second applies its force, which is push, as an impulse.
	pusher cp.Constrainer
	push   float64

	mass    float64 // along the axis
	share   float64 // of the speed that a step takes away
	target  float64 // the speed that the last iteration left
	impulse float64 // in this step
}

// pusherDamping is never used, and takes math.Exp the least time.
var pusherDamping = math.Inf(1)

// springAxis is the way that a spring acts in.
type springAxis interface {
	// measure returns the spring's force on b as the bodies now lie, and the speed that an impulse of 1 adds.
	measure() (force, inverseMass float64)
	// speed returns how fast b moves from a.
	speed() float64
}

// replace takes the place of one of Chipmunk's springs in its constraint.
func (s *spring) replace(c *cp.Constraint) *cp.Constraint {
	s.pusher, c.Class = c.Class, s
	return c
}

func (s *spring) PreStep(dt float64) {
	force, inverseMass := s.axis.measure()
	s.mass, s.share = 1/inverseMass, 1-portable.Exp(-s.damping*dt*inverseMass)
	s.target, s.impulse = 0, 0
	s.apply(force * dt)
}

func (s *spring) ApplyImpulse(float64) {
	speed := s.axis.speed()
	change := (s.target - speed) * s.share
	s.target = speed + change
	s.apply(change * s.mass)
}

func (s *spring) apply(impulse float64) {
	if impulse != 0 {
		s.push = impulse
		s.impulse += impulse
		s.pusher.PreStep(1)
	}
}

func (*spring) ApplyCachedImpulse(float64) {}
func (s *spring) GetImpulse() float64      { return s.impulse }

// newLinearSpring takes the force for each length.
func newLinearSpring(e ends, damping float64, force func(length float64) float64) *cp.Constraint {
	s := &spring{axis: &linearAxis{ends: e, force: force}, damping: damping}
	c := cp.NewDampedSpring(e.a, e.b, e.onA, e.onB, 0, 0, pusherDamping)
	c.Class.(*cp.DampedSpring).SpringForceFunc = func(*cp.DampedSpring, float64) float64 { return s.push }
	return s.replace(c)
}

type linearAxis struct {
	ends
	force          func(length float64) float64
	along          cp.Vector
	leverA, leverB float64
}

func (l *linearAxis) measure() (force, inverseMass float64) {
	armA, armB := l.onA.Rotate(l.a.Rotation()), l.onB.Rotate(l.b.Rotation())
	apart := l.b.Position().Add(armB).Sub(l.a.Position().Add(armA))
	length := apart.Length()
	l.along = cp.Vector{}
	if length > 0 {
		l.along = apart.Mult(1 / length)
	}
	l.leverA, l.leverB = armA.Cross(l.along), armB.Cross(l.along)
	return l.force(length), yield(l.a, 1, l.leverA) + yield(l.b, 1, l.leverB)
}

func (l *linearAxis) speed() float64 {
	return l.b.Velocity().Sub(l.a.Velocity()).Dot(l.along) + l.b.AngularVelocity()*l.leverB - l.a.AngularVelocity()*l.leverA
}

// newRotarySpring takes the torque for each angle of b from a, in radians.
func newRotarySpring(e ends, damping float64, torque func(angle float64) float64) *cp.Constraint {
	s := &spring{axis: &rotaryAxis{e, torque}, damping: damping}
	c := cp.NewDampedRotarySpring(e.a, e.b, 0, 0, pusherDamping)
	c.Class.(*cp.DampedRotarySpring).SpringTorqueFunc = func(*cp.DampedRotarySpring, float64) float64 { return s.push }
	return s.replace(c)
}

type rotaryAxis struct {
	ends
	torque func(angle float64) float64
}

func (r *rotaryAxis) measure() (force, inverseMass float64) {
	return r.torque(r.b.Angle() - r.a.Angle()), yield(r.a, 0, 1) + yield(r.b, 0, 1)
}

func (r *rotaryAxis) speed() float64 { return r.b.AngularVelocity() - r.a.AngularVelocity() }

// yield returns the speed that a unit of impulse gives the end of a lever. With a push of 0 and a
// lever of 1, it is the spin that a unit of angular impulse gives.
func yield(b *cp.Body, push, lever float64) float64 {
	if b.GetType() != cp.BODY_DYNAMIC {
		return 0
	}
	return push/b.Mass() + lever*lever/b.Moment()
}
