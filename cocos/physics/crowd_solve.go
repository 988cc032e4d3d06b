package physics

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// Fewer passes leave a deep crowd trembling, and more let no more through a door.
const (
	velocityPasses = 8
	positionPasses = 5
)

// motion is a member as the solver sees it.
type motion struct {
	velocity geom.Vec
	// nudge takes it out of overlaps. It is no part of the velocity, so it leaves no jitter.
	nudge       geom.Vec
	inverseMass float64
}

// constraint keeps two motions from closing along a normal by more than the gap between them.
type constraint struct {
	a, b    int32
	normal  geom.Vec // towards a
	mass    float64  // of the pair
	room    float64  // how far they may close
	slack   float64  // how fast they may close
	impulse float64  // so far in this step
}

// motion returns the body as the solver is to see it.
func (b *Body) motion() motion {
	mass := b.mass
	if b.crowd.shoving > 0 {
		mass *= shoveMass * b.crowd.effort
	}
	return motion{velocity: b.velocity, inverseMass: 1 / mass}
}

// solve gives the members the velocities nearest to their own that take none into another,
// by sequential impulses.
func (c *crowd) solve(dt float64) {
	c.motions = append(c.motions, motion{})
	for i := range c.constraints {
		k, contact := &c.constraints[i], &c.contacts[i]
		k.mass = 1 / (c.motions[k.a].inverseMass + c.motions[k.b].inverseMass)
		k.room = contact.gap - sim.Skin
		if k.b == c.wall() {
			k.slack = max(k.room, 0)/dt - contact.other.Body.Outer.driven.Dot(k.normal)
			k.room -= contact.other.Body.Outer.driven.Dot(k.normal) * dt
		} else {
			k.room += sink(&c.members[k.a], &c.members[k.b])
			k.slack = max(k.room, 0) / dt
		}
		if c.members[k.a].steered || (k.b != c.wall() && c.members[k.b].steered) {
			k.impulse, contact.pressure = contact.pressure, 0
		}
	}
	c.warmStart()
	c.schedule.arrange(c.constraints, c.wall())
	for range velocityPasses {
		c.relaxVelocities()
	}
	for i := range c.constraints {
		c.contacts[i].pressure += c.schedule.constraints[c.schedule.places[i]].impulse
	}
	// Overlaps must part as quickly in a double step, or the crowd would be stiffer.
	passes := positionPasses
	if c.pace == doubleStep {
		passes *= 2
	}
	for range passes {
		c.relaxPositions(dt)
	}
	for i := range c.members {
		if b := c.ahead(i); b != nil {
			b.fetch()
		}
		c.members[i].body.velocity = sim.LimitVec(c.motions[i].velocity)
	}
}

// warmStart begins from the impulses that held the crowd when the game last steered it, since
// a pass carries pressure only a body or two. It takes the share of them that leaves the least
// energy, so that a crowd that stops pushing does not spring apart.
func (c *crowd) warmStart() {
	var needed, energy float64
	for i := range c.constraints {
		k := &c.constraints[i]
		a, b := &c.motions[k.a], &c.motions[k.b]
		needed += k.impulse * (b.velocity.Sub(a.velocity).Dot(k.normal) - k.slack)
		a.nudge = a.nudge.Add(k.normal.Mul(k.impulse))
		b.nudge = b.nudge.Sub(k.normal.Mul(k.impulse))
	}
	for _, m := range c.motions {
		energy += m.nudge.Dot(m.nudge) * m.inverseMass
	}
	share := 0.0
	if needed > 0 {
		share = min(needed/energy, 1)
	}
	for i := range c.motions {
		m := &c.motions[i]
		m.velocity = m.velocity.Add(m.nudge.Mul(share * m.inverseMass))
		m.nudge = geom.Vec{}
	}
	for i := range c.constraints {
		c.constraints[i].impulse *= share
	}
}

func (c *crowd) relaxVelocities() {
	motions, constraints := c.motions, c.schedule.constraints
	for i := range constraints {
		k := &constraints[i]
		a, b := &motions[k.a], &motions[k.b]
		// A contact never pulls.
		change := atLeast((b.velocity.Sub(a.velocity).Dot(k.normal)-k.slack)*k.mass, -k.impulse)
		k.impulse += change
		a.velocity = a.velocity.Add(k.normal.Mul(change * a.inverseMass))
		b.velocity = b.velocity.Sub(k.normal.Mul(change * b.inverseMass))
	}
}

// atLeast chooses between bits, which takes no branch. Unlike max, it keeps v when the two are zeros.
func atLeast(v, least float64) float64 {
	bits, leastBits := math.Float64bits(v), math.Float64bits(least)
	if v < least {
		bits = leastBits
	}
	return math.Float64frombits(bits)
}

func (c *crowd) relaxPositions(dt float64) {
	motions, constraints := c.motions, c.schedule.constraints
	for i := range constraints {
		k := &constraints[i]
		a, b := &motions[k.a], &motions[k.b]
		closed := b.velocity.Sub(a.velocity).Mul(dt).Add(b.nudge.Sub(a.nudge)).Dot(k.normal)
		depth := atLeast(closed-k.room, 0)
		a.nudge = a.nudge.Add(k.normal.Mul(depth * k.mass * a.inverseMass))
		b.nudge = b.nudge.Sub(k.normal.Mul(depth * k.mass * b.inverseMass))
	}
}
