package physics

import (
	"unsafe"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/prefetch"
	"github.com/gocos/gocos/cocos/physics/internal/convex"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// A large crowd spends its time waiting for memory, as each member's neighbours lie anywhere.
// So a step first copies what the search for contacts reads into a few compact arrays.

// disc is a member whose body is one plain circle, as most are. For any other, part is nil.
type disc struct {
	part       *part
	filter     sim.Filter
	at, centre geom.Vec // the body's place, and the circle's from there
	radius     float64
	friction   float64
}

// filed is what the grid's ID of a part stands for.
type filed struct {
	reach          float64
	member         int32
	isDisc, inRows bool
}

// ahead returns the body that a loop over the members, now at an index, should send for, or nil.
func (c *crowd) ahead(index int) *Body {
	if index += sim.FetchAhead; index < len(c.members) {
		return c.members[index].body
	}
	return nil
}

// fetch sends for the body's motion and strain.
func (b *Body) fetch() { prefetch.Start(unsafe.Pointer(&b.crowd)) }

// survey copies the members that are discs.
func (c *crowd) survey(core *sim.World[*Body]) {
	c.discs = resized(c.discs, len(c.members))
	if ids := core.Grid.IDs(); len(c.byID) < ids {
		c.byID = make([]filed, 2*ids)
	}
	for i := range c.members {
		if b := c.ahead(i); b != nil {
			b.fetch()
			b.core.Fetch()
		}
		if b := c.ahead(i - sim.FetchAhead/2); b != nil && len(b.core.Parts) > 0 {
			prefetch.Start(unsafe.Pointer(&b.core.Parts[0].Source.Friction))
		}
		m, d := &c.members[i], &c.discs[i]
		b := m.body
		m.noticed = b.core.Noticed()
		d.part = nil
		if len(b.core.Parts) != 1 || b.bouncy || m.gone {
			continue
		}
		if p := b.core.Parts[0]; len(p.Points) == 1 && !p.OneWay {
			d.part, d.filter, d.at, d.centre, d.radius = p, p.Filter, b.core.At, p.Points[0], p.Radius
			d.friction, _ = p.Material()
			m.id = p.ID
			c.byID[p.ID] = filed{reach: m.reach, member: int32(i), isDisc: true}
		}
	}
}

// forgetSurvey comes before any callback can give an ID to another part.
func (c *crowd) forgetSurvey() {
	for i := range c.members {
		c.byID[c.members[i].id] = filed{}
	}
}

// considerDiscs is [crowd.consider] for two discs, of which the first is to find the pair.
func (c *crowd) considerDiscs(index, otherIndex int32, reach float64) {
	own, other := &c.discs[index], &c.discs[otherIndex]
	gap, normal := convex.FromCircle(own.centre.Add(own.at.Sub(other.at)).Sub(other.centre), other.radius)
	gap -= own.radius
	if gap > reach || !own.filter.Meets(other.filter) {
		return
	}
	if gap < 0 && own.centre.Add(own.at) == other.centre.Add(other.at) {
		normal = parting(index, otherIndex)
	}
	c.addContact(index, otherIndex, own.part, other.part, gap, sidestep(&c.members[index], &c.members[otherIndex], normal))
}
