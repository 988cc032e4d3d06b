package physics

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// give is the share of its narrower side by which a member may sink into another, however
// hard it is pressed.
const give = 0.19

// move takes a member as far as the solver says. The solver is only nearly right, so this is
// what keeps it out of walls, and from sinking far into a neighbour.
func (c *crowd) move(m *mover, index int32, dt float64) {
	self := &c.members[index]
	b := self.body
	if !self.present() {
		return
	}
	by := c.motions[index].velocity.Mul(dt).Add(c.motions[index].nudge)
	if squared := by.Dot(by); squared > self.reach*self.reach {
		by = by.Unit().Mul(self.reach)
	}
	by = c.limitOverlap(self, by)

	from := b.core.At
	if self.nearObstacle {
		c.slide(m, self, by, dt)
	} else {
		b.core.At, b.support = from.Add(by), support{}
	}
	if !self.present() {
		return
	}
	self.moved = b.core.At.Sub(from)
	b.crowd.update(self.moved, dt)
	b.core.File()
	b.crowd.pressed = b.crowd.pressed || self.endNeighbour > self.firstNeighbour
	// The game can ask what it touches only after a tick, or in a callback.
	if core := &m.world.core; core.LastStep() || core.Heard {
		c.noteSupport(index)
	}
}

// noteSupport adds the neighbours that a member touches to its support. Of those under it, only the
// flattest counts, so the bodies of the rest are never read.
func (c *crowd) noteSupport(index int32) {
	self := &c.members[index]
	b := self.body
	w, touching, neighbours := b.world, &b.support, c.neighboursOf(self)
	var floor *neighbour
	for i := range neighbours {
		n := &neighbours[i]
		if c.contacts[n.contact].gap > sim.Reach {
			continue
		}
		switch rise := n.normal.Dot(w.up); {
		case rise < w.floorRise:
			touching.addSide(n.normal, rise, w)
		case c.members[n.member].gone: // it may have become anything
			c.addFloor(index, floor)
			c.addFloor(index, n)
			floor = nil
		case floor == nil || rise > floor.normal.Dot(w.up):
			floor = n
		}
	}
	c.addFloor(index, floor)
}

func (c *crowd) addFloor(index int32, n *neighbour) {
	if n == nil {
		return
	}
	b, peer, own, other := c.members[index].body, &c.members[n.member], &c.discs[index], &c.discs[n.member]
	if own.part != nil && other.part != nil && !peer.gone && !b.onFloor {
		b.onFloor, b.onOneWay, b.floor, b.floorPart, b.floorNormal = true, false, peer.body, other.part, n.normal
		b.friction = own.friction * other.friction
		return
	}
	contact := &c.contacts[n.contact]
	o := obstacle{own: contact.own, other: contact.other, normal: n.normal}
	if o.own.Body != &b.core {
		o.own, o.other = o.other, o.own
	}
	b.add(o, b.world)
}

// roomLeft returns how far a member may yet move towards a neighbour.
func (c *crowd) roomLeft(n *neighbour) float64 {
	return max(n.room-c.members[n.member].moved.Dot(n.normal), 0)
}

// limitOverlap returns a member's motion, turned aside or cut short where a neighbour can give no more.
func (c *crowd) limitOverlap(self *member, by geom.Vec) geom.Vec {
	turned := false
	for _, n := range c.neighboursOf(self) {
		if excess := -by.Dot(n.normal) - c.roomLeft(&n); excess > 0 {
			by, turned = by.Add(n.normal.Mul(excess)), true
		}
	}
	if turned {
		return c.cutShort(self, by)
	}
	return by
}

func (c *crowd) cutShort(self *member, by geom.Vec) geom.Vec {
	for _, n := range c.neighboursOf(self) {
		if closing, room := -by.Dot(n.normal), c.roomLeft(&n); closing > room+1e-9 {
			by = by.Mul(room / closing)
		}
	}
	return by
}

// slide moves a member along whatever is in its way, other than its neighbours.
func (c *crowd) slide(m *mover, self *member, by geom.Vec, dt float64) {
	b := self.body
	m.take(b)
	m.inCrowd = true
	m.gather(by)
	m.escape()
	from := b.core.At
	m.slide(by)
	if m.interrupted() {
		return
	}
	// A wall may have turned it into a neighbour.
	moved := b.core.At.Sub(from)
	if allowed := c.cutShort(self, moved); allowed != moved {
		b.core.At = from
		if hit, ok := m.first(allowed); ok {
			allowed = allowed.Mul(hit.fraction)
		}
		b.core.At = from.Add(allowed)
	}
	m.findContacts(false, func(o obstacle) {
		if b.velocity.Dot(o.normal) < -still {
			b.bump(o.normal)
		}
		b.collide(o, dt)
	})
}
