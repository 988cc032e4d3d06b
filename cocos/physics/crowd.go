package physics

import (
	"math"
	"unsafe"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/internal/prefetch"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
	"github.com/gocos/gocos/cocos/physics/internal/rows"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// crowd moves together the weightless bodies that press on each other. Moved one at a time,
// each would find its neighbours in the way, and all would lock solid.
//
// A body joins when it runs into another, so that a first blow is as exact as any, and it
// leaves when it has no neighbour. A step finds the contacts (this file), solves them for
// velocities that agree (crowd_solve.go), and moves each member (crowd_move.go).
// What keeps a crowd from jamming is in crowd_jam.go, and how often it moves in crowd_pace.go.
type crowd struct {
	members []member
	motions []motion // one for each member, and a last that stands for all walls
	// A contact is in two parts, so that the solver's passes read little memory.
	contacts    []crowdContact
	constraints []constraint
	schedule    schedule
	previous    []crowdContact // those of the step before
	neighbours  []neighbour
	steps       uint64
	pace        pace
	slow        int          // members
	mayPair     bool         // the game has left the length of a step to the world
	probe       convex.Shape // for openAhead

	// These are for finding contacts: see crowd_disc.go and crowd_rows.go.
	discs          []disc // one for each member
	byID           []filed
	rows           rows.Rows
	furthestSearch float64 // from the centre of a disc in the rows
}

// membership is what a body knows of the crowd.
type membership struct {
	pressed bool // it belongs in the crowd
	steered bool // the game has changed its velocity since its last step there
	// In the step of that number, it was the member of that index and found those contacts.
	step                     uint64
	index                    int32
	firstContact, endContact int32
	waitedAfter              uint64 // the crowd's step after which it last waited for one of the world's
	strain
}

type member struct {
	body    *Body
	version uint32
	id      grid.ID // of its part, if it is a disc
	steered bool
	gone    bool // a callback has moved, reshaped or removed it in this step
	noticed bool // as its body was when the contacts were found
	// A member in the rows searches the grid only if something that is not in them is near.
	inRows, searches bool
	// nearObstacle says that something besides its neighbours in the crowd may be in its way.
	nearObstacle bool
	jostled      bool    // by a neighbour that is steered
	pressure     float64 // from all such
	size         float64 // its narrower side
	reach        float64 // the furthest that it may move in this step
	squeeze      float64
	wish, moved  geom.Vec
	// It found contacts[firstContact:endContact].
	firstContact, endContact int32
	// It found previous[firstPrevious:endPrevious] in the step before.
	firstPrevious, endPrevious int32
	// Its neighbours are neighbours[firstNeighbour:endNeighbour].
	firstNeighbour, endNeighbour int32
}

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

// weightless reports whether gravity leaves the body alone, as in a top-down game.
func (b *Body) weightless() bool { return b.gravityScale == 0 || b.world.gravity == geom.Vec{} }

// mingle reports whether two parts are of the kind that slide past each other in a crowd.
func mingle(own, other *part) bool {
	a, b := own.Body.Outer, other.Body.Outer
	if a.core.Kind != collide.Dynamic || b.core.Kind != collide.Dynamic || own.OneWay || other.OneWay {
		return false
	}
	if a.bouncy && b.bouncy {
		if _, bounce := mix(own, other); bounce > 0 {
			return false
		}
	}
	return a.weightless() && b.weightless()
}

// joinCrowd makes the bodies of two parts members from the next step, if they mingle.
func joinCrowd(own, other *part) {
	if mingle(own, other) {
		own.Body.Outer.crowd.pressed, other.Body.Outer.crowd.pressed = true, true
	}
}

// mingle is the function of that name for a member's part, and holds only if the other is a
// member's too. That leaves less to test.
func (c *crowd) mingle(own, other *part) bool {
	return c.holds(other.Body.Outer) && (!own.Body.Outer.bouncy && !own.OneWay && !other.OneWay || mingle(own, other))
}

func (c *crowd) holds(b *Body) bool { return b.crowd.step == c.steps }

func (c *crowd) reset() {
	c.steps++
	c.slow, c.furthestSearch = 0, 0
	clear(c.members)
	clear(c.discs)
	clear(c.previous)
	c.members, c.motions, c.constraints = c.members[:0], c.motions[:0], c.constraints[:0]
	c.contacts, c.previous = c.previous[:0], c.contacts
}

func (b *Body) narrowerSide() float64 {
	box := &b.core.Box
	return min(box.Right-box.Left, box.Top-box.Bottom)
}

// fitsCrowd reports whether a body may be a member for some seconds.
func (b *Body) fitsCrowd(dt float64) bool {
	return b.runs() && b.core.Solid && b.weightless() && !b.core.Carried() && b.velocity.Len()*dt < b.narrowerSide()
}

// admit makes a body a member for this step if it belongs, and reports whether it does.
func (c *crowd) admit(b *Body, dt float64) bool {
	if !b.crowd.pressed {
		return false
	}
	b.crowd.pressed = false
	if !b.fitsCrowd(dt) {
		return false
	}
	size, travel := b.narrowerSide(), b.velocity.Len()*dt
	// Its neighbours may squeeze it along faster than it walks.
	m := member{body: b, version: b.core.Version, steered: b.crowd.steered, size: size, reach: 1.5*travel + size/20}
	in := &b.crowd
	if in.step == c.steps-1 {
		m.firstPrevious, m.endPrevious = in.firstContact, in.endContact
	} else {
		in.strain = strain{}
	}
	if in.steered {
		in.wish = b.velocity
	}
	in.steered, in.step, in.index = false, c.steps, int32(len(c.members))
	in.firstContact, in.endContact = 0, 0
	m.squeeze, m.wish = in.squeeze, in.wish
	c.countIfSlow(&m)
	b.damp(dt)
	c.members = append(c.members, m)
	return true
}

// step runs the members in a step of the world's.
func (c *crowd) step(m *mover, dt float64) {
	if len(c.members) == 0 || c.pace == waitingStep {
		return
	}
	dt = c.seconds(dt)
	c.survey(&m.world.core)
	c.sortIntoRows()
	c.findContactsInRows(m)
	c.findOtherContacts(m)
	c.forgetSurvey()
	if m.world.core.Heard {
		c.announce(m, dt)
	}
	c.listNeighbours()
	for i := range c.members {
		if b := c.ahead(i); b != nil {
			b.fetch()
		}
		self := &c.members[i]
		self.body.crowd.firstContact, self.body.crowd.endContact = self.firstContact, self.endContact
		if self.steered && self.present() {
			c.assess(m, int32(i))
		}
		c.motions = append(c.motions, self.body.motion())
	}
	c.solve(dt)
	for i := range c.members {
		if b := c.ahead(i); b != nil {
			prefetch.Start(unsafe.Pointer(&b.support))
			b.fetch()
			b.core.Fetch()
		}
		c.move(m, int32(i), dt)
	}
}

// present reports whether no callback has moved, reshaped or removed the member in this step.
func (m *member) present() bool { return !m.gone }

// noteChange must follow each change of a body's version.
func (c *crowd) noteChange(b *Body) {
	if c.holds(b) {
		m := &c.members[b.crowd.index]
		m.gone = b.core.Version != m.version
	}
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
			if finds && !(self.inRows && peer.inRows) {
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
