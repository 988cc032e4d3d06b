package rigid

import (
	"math"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/geom"
)

// newRotary returns a joint that holds only angles, and how far b is now turned from a.
func newRotary(call string, a, b *Body) (j *Joint, rest float64) {
	j = newJoint(call, a, b, a.pivot(), a.pivot(), b.pivot())
	j.turns = true
	return j, b.radians() - a.radians()
}

func (b *Body) pivot() geom.Vec {
	if b == nil {
		return geom.Vec{}
	}
	return b.Position()
}

func (b *Body) radians() float64 {
	if b == nil {
		return 0
	}
	return toRadians(b.core.Place().Angle)
}

// RotarySpring turns b back to its present angle from a. The stiffness is the torque for
// each degree that it is off, and the damping that against each degree a second. Like
// each joint that holds only angles, it usually goes with a [Pin].
func RotarySpring(a, b *Body, stiffness, damping float64) *Joint {
	j, rest := newRotary("RotarySpring", a, b)
	j.world.core.Positive("RotarySpring", "the stiffness", stiffness)
	j.world.core.NotNegative("RotarySpring", "the damping", damping)
	return j.start(func(e ends) *cp.Constraint {
		return newRotarySpring(e, damping/radiansPerDegree, func(angle float64) float64 {
			return (rest - angle) * j.stable(stiffness/radiansPerDegree, a.compliance(0, 1)+b.compliance(0, 1))
		})
	})
}

// RotaryLimit lets b turn from its present angle to a by between least and most degrees.
func RotaryLimit(a, b *Body, least, most float64) *Joint {
	j, rest := newRotary("RotaryLimit", a, b)
	j.world.core.Finite("RotaryLimit", geom.V(least, most))
	j.world.core.Require(most >= least, "RotaryLimit", "the most", most, "of at least the least")
	return j.start(func(e ends) *cp.Constraint {
		return cp.NewRotaryLimitJoint(e.a, e.b, rest+toRadians(most), rest+toRadians(least))
	})
}

// Ratchet lets b turn only one way against a, and catches it every tooth degrees. That way
// is clockwise, unless tooth is negative.
func Ratchet(a, b *Body, tooth float64) *Joint {
	j, rest := newRotary("Ratchet", a, b)
	j.world.core.Require(math.Abs(tooth) > 0, "Ratchet", "the tooth", tooth, "other than 0")
	return j.start(func(e ends) *cp.Constraint { return cp.NewRatchetJoint(e.a, e.b, rest, toRadians(tooth)) })
}

// Gear makes b turn ratio times as far as a. Wheels that mesh have a negative ratio.
func Gear(a, b *Body, ratio float64) *Joint {
	j, _ := newRotary("Gear", a, b)
	j.world.core.Require(math.Abs(ratio) > 0, "Gear", "the ratio", ratio, "other than 0")
	phase := b.radians()/ratio - a.radians()
	return j.start(func(e ends) *cp.Constraint { return cp.NewGearJoint(e.a, e.b, phase, 1/ratio) })
}

// MotorJoint turns one body against another. Make one with [Motor].
type MotorJoint struct {
	*Joint
	speed *float64
}

// Motor turns b against a at a speed in degrees a second clockwise. Give it a torque with
// [Joint.SetMaxForce], or nothing can stall it.
func Motor(a, b *Body, speed float64) MotorJoint {
	j, _ := newRotary("Motor", a, b)
	j.world.core.Finite("Motor", geom.V(speed, 0))
	j.adjust = func(c *cp.Constraint) { classOf[*cp.SimpleMotor](c).Rate = -toRadians(speed) }
	return MotorJoint{j.start(func(e ends) *cp.Constraint { return cp.NewSimpleMotor(e.a, e.b, 0) }), &speed}
}

// Speed returns the speed that the motor aims for.
func (m MotorJoint) Speed() float64 { return *m.speed }

// SetSpeed sets the speed in degrees a second clockwise. At 0 the motor is a brake.
func (m MotorJoint) SetSpeed(speed float64) {
	m.world.core.Finite("SetSpeed", geom.V(speed, 0))
	*m.speed = speed
	m.commit()
}
