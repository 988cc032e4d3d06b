package physics

import (
	"math"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// neighbour is a contact between members as one of the two sees it.
type neighbour struct {
	normal          geom.Vec
	room            float64 // how much nearer the two may get
	member, contact int32
}

// crowdContact is a part of a member, and one of another member or a wall that it may meet in this step.
type crowdContact struct {
	own, other *part
	gap        float64
	// pressure is the impulse that has held them apart since the game last steered either.
	pressure float64
}

// searchMargin is how far round itself a member looks. Of two members, the one that reaches further finds the pair.
func (m *member) searchMargin() float64 { return 2*m.reach + sim.Reach }

// findOtherContacts finds the contacts of the members that are not in rows.
func (c *crowd) findOtherContacts(m *mover) {
	for i := range c.members {
		self := &c.members[i]
		if self.inRows || !self.present() {
			continue
		}
		if b := c.ahead(i); b != nil {
			b.core.Fetch()
		}
		self.firstContact = int32(len(c.contacts))
		c.search(m, int32(i))
		self.endContact = int32(len(c.contacts))
	}
}

// search adds the contacts that a member finds in the world's grid.
func (c *crowd) search(m *mover, index int32) {
	self, isDisc := &c.members[index], c.discs[index].part != nil
	b := self.body
	m.near = m.world.core.Grid.Search(b.core.Box.Moved(b.core.At).Grown(self.searchMargin()), 0, m.near[:0])
	for _, other := range m.near {
		if peer := &c.byID[other.ID]; isDisc && peer.isDisc {
			finds := peer.reach < self.reach || (peer.reach == self.reach && peer.member > index)
			if finds && (!self.inRows || !peer.inRows) {
				c.considerDiscs(index, peer.member, self.reach+peer.reach)
			}
			continue
		}
		if other.Sensor || other.Body == &b.core {
			continue
		}
		for _, own := range b.core.Parts {
			if !own.Sensor && own.Filter.Meets(other.Filter) {
				c.consider(index, own, other)
			}
		}
	}
}

// consider adds a contact between a member's part and another, if they may meet.
func (c *crowd) consider(index int32, own, other *part) {
	self, outer := &c.members[index], other.Body.Outer
	if !c.mingle(own, other) {
		self.nearObstacle = true
		c.considerWall(index, own, other)
		return
	}
	otherIndex := outer.crowd.index
	peer := &c.members[otherIndex]
	if peer.reach > self.reach || (peer.reach == self.reach && otherIndex < index) {
		return
	}
	gap, normal := convex.Gap(&own.Shape, &other.Shape, own.Body.At.Sub(other.Body.At))
	if gap > self.reach+peer.reach {
		return
	}
	if gap < 0 && concentric(own, other) {
		normal = parting(index, otherIndex)
	}
	if own.Radius != 0 && other.Radius != 0 {
		normal = sidestep(self, peer, normal)
	}
	c.addContact(index, otherIndex, own, other, gap, normal)
}

func (c *crowd) addContact(index, otherIndex int32, own, other *part, gap float64, normal geom.Vec) {
	self, peer := &c.members[index], &c.members[otherIndex]
	pressure, found := c.pressureBefore(self, own, other)
	if !found {
		pressure, _ = c.pressureBefore(peer, other, own)
	}
	// They are filled in place, as copying what has just been written stalls the processor.
	c.contacts, c.constraints = append(c.contacts, crowdContact{}), append(c.constraints, constraint{})
	contact, k := &c.contacts[len(c.contacts)-1], &c.constraints[len(c.constraints)-1]
	contact.own, contact.other, contact.gap, contact.pressure = own, other, gap, pressure
	k.a, k.b, k.normal = index, otherIndex, normal
	self.endNeighbour++
	peer.endNeighbour++
}

// listNeighbours sorts the contacts by member. Until then, endNeighbour holds each one's count.
func (c *crowd) listNeighbours() {
	var total int32
	for i := range c.members {
		m := &c.members[i]
		count := m.endNeighbour
		m.firstNeighbour, m.endNeighbour = total, total
		total += count
	}
	c.neighbours = resized(c.neighbours, int(total))
	for i := range c.constraints {
		k := &c.constraints[i]
		if k.b == c.wall() {
			continue
		}
		a, b := &c.members[k.a], &c.members[k.b]
		room := c.contacts[i].gap + give*min(a.size, b.size) - sim.Skin
		ofA, ofB := &c.neighbours[a.endNeighbour], &c.neighbours[b.endNeighbour]
		ofA.normal, ofA.room, ofA.member, ofA.contact = k.normal, room, k.b, int32(i)
		ofB.normal, ofB.room, ofB.member, ofB.contact = k.normal.Neg(), room, k.a, int32(i)
		a.feel(b, c.contacts[i].pressure)
		b.feel(a, c.contacts[i].pressure)
		a.endNeighbour++
		b.endNeighbour++
	}
}

func (c *crowd) neighboursOf(m *member) []neighbour {
	return c.neighbours[m.firstNeighbour:m.endNeighbour]
}

// considerWall lets a wall bear the crowd's pressure, from when a member has run into it.
func (c *crowd) considerWall(index int32, own, other *part) {
	if other.Body.Kind == collide.Dynamic || own.OneWay || other.OneWay {
		return
	}
	self, offset := &c.members[index], own.Body.At.Sub(other.Body.At)
	gap, normal := convex.Gap(&own.Shape, &other.Shape, offset)
	pressure, found := c.pressureBefore(self, own, other)
	if gap > self.reach || (gap > sim.Reach && !found) || (gap >= 0 && !faces(own, other, offset, gap, normal)) {
		return
	}
	c.contacts = append(c.contacts, crowdContact{own: own, other: other, gap: gap, pressure: pressure})
	c.constraints = append(c.constraints, constraint{a: index, b: c.wall(), normal: normal})
}

// wall returns the index of the motion that stands for all walls.
func (c *crowd) wall() int32 { return int32(len(c.members)) }

func (c *crowd) pressureBefore(m *member, own, other *part) (pressure float64, found bool) {
	for i := m.firstPrevious; i < m.endPrevious; i++ {
		if old := &c.previous[i]; old.other == other && old.own == own {
			return old.pressure, true
		}
	}
	return 0, false
}

// announce tells the world of the parts that touch or are about to, before they collide, and
// switches off the contacts that a callback has refused or made void.
func (c *crowd) announce(m *mover, dt float64) {
	core := &m.world.core
	// Until a callback runs, which may add listeners, the members say which contacts can matter.
	quiet := !core.WatchesAll()
	for i := range c.contacts {
		contact, k := &c.contacts[i], &c.constraints[i]
		if (quiet && c.unnoticed(k)) || c.void(i) {
			continue
		}
		m.take(c.members[k.a].body)
		o := obstacle{own: contact.own, other: contact.other, normal: k.normal}
		closing := m.closing(o)
		if contact.gap-max(closing, 0)*dt <= sim.Reach {
			quiet = quiet && !core.Watches(o.own.Body, o.other.Body)
			m.touch(o, closing)
		}
	}
	for i := range c.contacts {
		contact, mayBeRefused := &c.contacts[i], !quiet || !c.unnoticed(&c.constraints[i])
		if c.void(i) || (mayBeRefused && core.Refused(contact.own, contact.other)) {
			contact.gap, contact.pressure = math.MaxFloat32, 0
		}
	}
}

func (c *crowd) unnoticed(k *constraint) bool {
	return k.b != c.wall() && !c.members[k.a].noticed && !c.members[k.b].noticed
}

func (c *crowd) void(contact int) bool {
	k := &c.constraints[contact]
	if k.b == c.wall() {
		return !c.members[k.a].present() || c.contacts[contact].other.ID == 0
	}
	return !c.members[k.a].present() || !c.members[k.b].present()
}
