package physics

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
	"github.com/gocos/gocos/cocos/portable"
)

const (
	// A move that has been turned this often is wedged in a corner.
	mostTurns = 8
	// A speed upwards of less than this is rounding, and no jump.
	still = 1e-6
)

// step runs a dynamic body for dt seconds.
func (m *mover) step(b *Body, dt float64) {
	w, core := m.world, &b.core
	b.damp(dt)
	gravity := sim.LimitVec(w.gravity.Mul(b.gravityScale))
	grounded := b.floor != nil && b.walks() && b.velocity.Dot(w.up) <= still && b.floor.canSupport()
	if grounded {
		b.brake(gravity.Len() * dt)
		gravity = geom.Vec{}
	}
	// The velocity in the middle of the step is its mean, which makes a fall exact.
	b.velocity = sim.LimitVec(b.velocity.Add(gravity.Mul(dt / 2)))
	motion := b.velocity.Mul(dt)
	if core.Solid {
		m.take(b)
		m.gather(motion)
	}
	if !core.Solid || (len(m.near) == 0 && !grounded) {
		if b.dropping != nil && b.velocity.Dot(w.up) > still {
			b.dropping = nil
		}
		core.At, b.velocity, b.support = core.At.Add(motion), b.velocity.Add(gravity.Mul(dt/2)), support{}
		core.File()
		return
	}

	m.regainFloor()
	m.escape()
	from := core.At
	m.fly(dt, gravity, grounded)
	if grounded && b.velocity.Dot(w.up) <= still {
		m.snapToFloor(core.At.Sub(from))
	}
	if !m.interrupted() {
		m.findContacts(b.velocity.Dot(w.up) > still && b.walks(), func(o obstacle) {
			// A body that is free to move meets this one in its own turn.
			if b.leansOn(o) {
				b.collide(o, dt)
			}
		})
	}
	if core.Awake() {
		core.File()
	}
}

func (b *Body) damp(dt float64) {
	if rate := b.world.damping + b.damping; rate > 0 {
		b.velocity = b.velocity.Mul(portable.Exp(-rate * dt))
	}
}

// carry moves a dynamic body as far as actions have moved its node, unless something is in the way.
func (m *mover) carry(b *Body) {
	by := b.core.TakeCarry()
	b.core.Angle += by.Angle
	b.core.File()
	m.moveAndSlide(b, by.At)
}

// fly moves the body by its velocity, which each thing that it hits changes.
func (m *mover) fly(dt float64, gravity geom.Vec, grounded bool) {
	b, w := m.body, m.world
	left, motion := dt, b.velocity.Mul(dt)
	if grounded {
		motion = w.along(motion, b.floorNormal)
	}
	for turns := 0; turns < mostTurns && !m.interrupted(); turns++ {
		hit, ok := m.first(motion)
		if !ok {
			b.core.At = b.core.At.Add(motion)
			break
		}
		b.core.At = b.core.At.Add(motion.Mul(hit.fraction))
		b.velocity = b.velocity.Add(gravity.Mul(left * (hit.fraction - 0.5)))
		left *= 1 - hit.fraction
		solid := m.touch(hit, m.closing(hit))
		if solid && b.collide(hit, dt) {
			gravity = geom.Vec{}
		}
		b.velocity = b.velocity.Add(gravity.Mul(left / 2))
		motion = b.velocity.Mul(left)
		if solid {
			b.bump(hit.normal)
			motion = b.deflect(motion, hit.normal)
		} else {
			m.drop(hit.other)
			turns--
		}
	}
	b.velocity = b.velocity.Add(gravity.Mul(left / 2))
}

func (m *mover) moveAndSlide(b *Body, by geom.Vec) {
	core, rising := &b.core, by.Dot(m.world.up) > 0
	if !core.Solid {
		core.At = core.At.Add(by)
		core.File()
		return
	}
	grounded := b.floor != nil && b.walks() && !rising
	if grounded {
		by = m.world.along(by, b.floorNormal)
	}
	m.take(b)
	m.gather(by)
	m.regainFloor()
	m.escape()
	from := core.At
	m.slide(by)
	if grounded {
		m.snapToFloor(core.At.Sub(from))
	}
	if !m.interrupted() {
		m.findContacts(rising, func(obstacle) {})
	}
	if core.Awake() {
		core.File()
	}
}

// slide moves the body by an offset, along whatever is in the way.
func (m *mover) slide(motion geom.Vec) {
	b := m.body
	for turns := 0; turns < mostTurns && !m.interrupted(); turns++ {
		hit, ok := m.first(motion)
		if !ok {
			b.core.At = b.core.At.Add(motion)
			return
		}
		b.core.At = b.core.At.Add(motion.Mul(hit.fraction))
		motion = motion.Mul(1 - hit.fraction)
		if m.touch(hit, m.closing(hit)) {
			motion = b.deflect(motion, hit.normal)
		} else {
			m.drop(hit.other)
			turns--
		}
	}
}

// snapToFloor keeps a walker on ground that has fallen away under it, as far as a slope could.
func (m *mover) snapToFloor(moved geom.Vec) {
	if m.interrupted() {
		return
	}
	w := m.world
	down := w.up.Mul(-math.Abs(moved.Cross(w.up))*w.floorDrop - max(moved.Dot(w.up), 0) - sim.Reach)
	if hit, ok := m.first(down); ok && w.isFloor(hit.normal) {
		m.body.core.At = m.body.core.At.Add(down.Mul(hit.fraction))
	}
}
