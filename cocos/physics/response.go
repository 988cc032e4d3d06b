package physics

import (
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

func (w *World) isFloor(normal geom.Vec) bool { return normal.Dot(w.up) >= w.floorRise }

// level returns v without its part along up.
func (w *World) level(v geom.Vec) geom.Vec { return v.Sub(w.up.Mul(v.Dot(w.up))) }

// along returns v raised or lowered until it runs along a floor.
func (w *World) along(v, floor geom.Vec) geom.Vec {
	if !w.isFloor(floor) { // gravity has turned
		return v
	}
	return v.Sub(w.up.Mul(v.Dot(floor) / w.up.Dot(floor)))
}

// deflect returns what is left of a motion that a surface is in the way of.
func (b *Body) deflect(motion, normal geom.Vec) geom.Vec {
	w := b.world
	switch {
	case motion.Dot(normal) >= 0:
		return motion
	case b.walks() && w.isFloor(normal):
		return w.along(motion, normal)
	}
	motion = b.withoutClimb(motion, normal)
	return motion.Sub(normal.Mul(min(motion.Dot(normal), 0)))
}

// withoutClimb turns a walker's motion along a steep slope by changing only its speed
// across, so that pushing into the slope neither lifts it nor holds it up.
func (b *Body) withoutClimb(v, normal geom.Vec) geom.Vec {
	w := b.world
	if normal.Dot(w.up) < still || !b.walks() {
		return v
	}
	out := w.level(normal)
	return v.Sub(out.Mul(v.Dot(normal) / out.Dot(normal)))
}

// pace returns the velocity that the body has in a collision.
func (b *Body) pace() geom.Vec {
	if b.core.Kind == collide.Dynamic {
		return b.velocity
	}
	return b.driven
}

func (b *Body) moving() bool { return b.core.Kind != collide.Dynamic && b.driven != geom.Vec{} }

// canSupport reports whether the body can bear another.
func (b *Body) canSupport() bool { return b.core.Kind != collide.Dynamic || (b.onFloor && b.rides()) }

// leansOn reports whether an obstacle will not give way to the body. The lower of two stacked
// bodies does not, which keeps a pile still.
func (b *Body) leansOn(o obstacle) bool {
	other := o.other.Body.Outer
	return other.core.Kind != collide.Dynamic || (b.world.isFloor(o.normal) && other.canSupport())
}

// collide changes the velocities of two bodies that have met, and reports whether this
// one has landed on its feet.
func (b *Body) collide(o obstacle, dt float64) (landed bool) {
	w, other, normal := b.world, o.other.Body.Outer, o.normal
	joinCrowd(o.own, o.other)
	leans, floor := b.leansOn(o), w.isFloor(normal)
	if leans && floor && b.walks() {
		if b.velocity.Dot(w.up) > still {
			return false
		}
		b.velocity = w.level(b.velocity)
		return true
	}
	relative := b.velocity.Sub(other.pace())
	if floor && other.moving() && b.rides() {
		relative = b.velocity // it is carried
	}
	if leans && relative.Dot(normal) < 0 {
		held := b.withoutClimb(relative, normal)
		b.velocity, relative = b.velocity.Add(held.Sub(relative)), held
	}
	closing := -relative.Dot(normal)
	if closing <= 0 {
		return false
	}
	friction, bounce := mix(o.own, o.other)
	if closing < 2*dt*w.gravity.Len()*max(b.gravityScale, -b.gravityScale) {
		bounce = 0 // it is only resting
	}
	push := min(closing*(1+bounce), 4*sim.Fastest)
	change := normal.Mul(push)
	if friction > 0 {
		slip := relative.Add(normal.Mul(closing))
		change = change.Sub(slip.Unit().Mul(min(slip.Len(), friction*push)))
	}
	if leans {
		b.velocity = b.velocity.Add(change)
		return false
	}
	share := 1 / (1 + b.mass/other.mass)
	b.velocity = b.velocity.Add(change.Mul(share))
	other.velocity = other.velocity.Sub(change.Mul(1 - share))
	return false
}

// brake slows a walker by its floor's friction, given the speed that gravity would add.
func (b *Body) brake(pressure float64) {
	w := b.world
	b.velocity = w.level(b.velocity)
	if b.friction == 0 {
		return
	}
	slip := b.velocity
	if b.floor.core.Kind == collide.Dynamic {
		slip = slip.Sub(w.level(b.floor.velocity))
	}
	b.velocity = b.velocity.Sub(slip.Unit().Mul(min(slip.Len(), b.friction*pressure)))
}
