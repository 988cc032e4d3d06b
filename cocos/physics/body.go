package physics

import (
	"cmp"
	"math"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// Body is the shapes of a node in a world. It has the node's angle, but never turns by
// itself. While the node is not active it waits, and keeps its velocity.
type Body struct {
	recentHits recentHits
	dropping   *part    // the one-way floor that it is dropping through
	reachBelow float64  // how far it reached below its position in the last step
	pushedIn   uint64   // the last platformPush that moved it
	driven     geom.Vec // the velocity of its last step, actions included, unless it is dynamic
	stepped    float64  // the share of this step that it has had

	// What a step in the crowd reads lies together, from here to the start of core.
	support
	crowd          membership
	velocity       geom.Vec
	gravityScale   float64
	damping        float64
	mass           float64
	reshapes       uint32 // how often its parts have been remade
	slides, bouncy bool
	movingRiders   bool // it is moving its riders
	world          *World
	core           sim.Body[*Body]
}

// support is what a body touched as its last move ended.
type support struct {
	floor                   *Body // what it is held to, and rides
	onFloor, onCeiling      bool
	onOneWay                bool // it is on no other kind of floor
	floorNormal, wallNormal geom.Vec
	friction                float64 // with the floor
	floorPart               *part
	reshapes                uint32 // the body's and the floor's together
	amidOneWay              bool   // it was part of the way through a one-way shape
}

// recentHits is what a body ran into during one tick, and may have left again by its end.
type recentHits struct {
	tick       uint64
	ceiling    bool
	wallNormal geom.Vec
}

func (b *Body) bump(normal geom.Vec) {
	w := b.world
	b.recentHits = b.bumped()
	if rise := normal.Dot(w.up); rise <= -w.floorRise {
		b.recentHits.ceiling = true
	} else if rise < w.floorRise {
		b.recentHits.wallNormal = normal
	}
}

func (b *Body) bumped() recentHits {
	if b.recentHits.tick != b.world.ticks {
		return recentHits{tick: b.world.ticks}
	}
	return b.recentHits
}

func (w *World) add(call string, n node.Noder, kind collide.Kind, shapes []collide.Shape) *Body {
	b := &Body{reachBelow: math.Inf(1), world: w, gravityScale: 1, mass: 1}
	w.core.Attach(&b.core, b, call, n, kind, shapes)
	return b
}

// Velocity returns the body's velocity in points a second. On a moving floor, that is
// apart from the floor's own.
func (b *Body) Velocity() geom.Vec { return b.velocity }

// SetVelocity sets the velocity in points a second. A static body ignores it.
func (b *Body) SetVelocity(v geom.Vec) {
	b.core.World.Finite("SetVelocity", v)
	b.velocity = sim.LimitVec(v)
	b.crowd.steered = true
}

// ApplyImpulse changes the velocity of a dynamic body by an impulse over its mass.
func (b *Body) ApplyImpulse(impulse geom.Vec) {
	b.core.World.Finite("ApplyImpulse", impulse)
	if b.core.Kind == collide.Dynamic {
		b.velocity = sim.LimitVec(b.velocity.Add(impulse.Mul(1 / b.mass)))
		b.crowd.steered = true
	}
}

// Mass returns the mass, at first 1.
func (b *Body) Mass() float64 { return b.mass }

// SetMass sets the mass, which decides how two dynamic bodies share a blow.
func (b *Body) SetMass(mass float64) {
	b.core.World.Positive("SetMass", "the mass", mass)
	b.mass = mass
}

// SetGravityScale multiplies the world's gravity for this body. At first it is 1.
func (b *Body) SetGravityScale(scale float64) {
	b.core.World.Finite("SetGravityScale", geom.V(scale, 0))
	b.gravityScale = scale
}

// SetDamping slows a dynamic body, as air does: each second divides its speed by e to
// the power of this rate plus the world's.
func (b *Body) SetDamping(rate float64) {
	b.core.World.NotNegative("SetDamping", "the rate", rate)
	b.damping = rate
}

// SetSlides lets the body slide down floors and fly off their ends, as one with a bouncy
// shape always does. Otherwise it walks: it stands still on a slope, and follows the
// ground up and down at its own speed across.
func (b *Body) SetSlides(slides bool) { b.slides = slides }

// IsOnFloor reports whether the body stood on something as its last step, or its last
// [Body.MoveAndSlide], ended.
func (b *Body) IsOnFloor() bool { return b.onFloor }

// IsOnWall is [Body.IsOnFloor] for anything too steep to be a floor or a ceiling. One that the
// body ran into during the last tick counts, even if it has bounced off.
func (b *Body) IsOnWall() bool { return b.WallNormal() != geom.Vec{} }

// IsOnCeiling is [Body.IsOnWall] for anything overhead.
func (b *Body) IsOnCeiling() bool { return b.onCeiling || b.bumped().ceiling }

// FloorNormal returns the unit vector out of the floor, or zero if the body is on none.
func (b *Body) FloorNormal() geom.Vec { return b.floorNormal }

// WallNormal returns the unit vector out of the wall, or zero if the body is on none.
func (b *Body) WallNormal() geom.Vec { return cmp.Or(b.wallNormal, b.bumped().wallNormal) }

// MoveAndSlide moves the body by an offset at once, sliding along whatever is in the way,
// and returns how far it got. It is for a game that works out its own motion, usually on
// a kinematic body. It leaves the velocity alone, and does nothing to a static body or one
// whose node is not active.
func (b *Body) MoveAndSlide(by geom.Vec) geom.Vec {
	w := b.world
	w.core.Finite("MoveAndSlide", by)
	w.core.Refresh()
	b.core.Sync()
	if !b.core.Awake() || !b.core.Node.Active() || b.core.Kind == collide.Static {
		return geom.Vec{}
	}
	from := b.core.At
	m := mover{world: w, near: w.core.Borrow()}
	m.moveAndSlide(b, by)
	w.core.Return(m.near)
	b.core.Sync()
	return b.core.At.Sub(from)
}

// walks reports whether the body keeps to floors.
func (b *Body) walks() bool { return !b.slides && !b.bouncy && b.rides() }

func (b *Body) rides() bool { return b.gravityScale > 0 && b.world.gravity != geom.Vec{} }
