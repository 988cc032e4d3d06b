package physics

import (
	"unsafe"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/internal/prefetch"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
	"github.com/gocos/gocos/cocos/physics/internal/rows"
)

// crowd moves together the weightless bodies that press on each other. Moved one at a time,
// each would find its neighbours in the way, and all would lock solid.
//
// A body joins when it runs into another, so that a first blow is as exact as any, and it
// leaves when it has no neighbour. A step finds the contacts (crowd_contact.go), solves them for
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
	singleUntil uint64       // the step before which it pairs none
	large       bool         // it was so in its last step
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
