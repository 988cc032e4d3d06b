package physics

import (
	"github.com/gocos/gocos/cocos/physics/internal/rows"
)

// Searching the world's grid round each member meets every pair twice, among many more that are too far.
// So the discs of a large crowd find each other in rows, and search only if something else is near.

// leastForRows is the members from which that is done. It changes the order of the contacts.
const leastForRows = 1000

// sortIntoRows takes the discs of a large crowd, but for those so large that they would widen the rows.
func (c *crowd) sortIntoRows() {
	c.rows.Clear()
	if len(c.members) < leastForRows {
		return
	}
	var sum, count float64
	for i := range c.discs {
		if d := &c.discs[i]; d.part != nil {
			sum += d.radius + c.members[i].reach
			count++
		}
	}
	for i := range c.discs {
		d, m := &c.discs[i], &c.members[i]
		if radius := d.radius + m.reach; d.part != nil && radius*count <= 2*sum {
			c.rows.Add(rows.Circle{Centre: d.at.Add(d.centre), Radius: radius, ID: int32(i)})
			m.inRows, c.byID[m.id].inRows = true, true
			c.furthestSearch = max(c.furthestSearch, d.radius+m.searchMargin())
		}
	}
	c.rows.Sort()
}

// markSearchers finds the members in rows that have something else solid within their search.
func (c *crowd) markSearchers(m *mover) {
	core := &m.world.core
	// Where walls far outnumber the members, it is quicker that all search.
	const mostInWorld, mostNear = 16, 3 // parts, for each member
	all := core.Grid.Len() > mostInWorld*c.rows.Len()
	if !all {
		m.near = core.Grid.Search(c.rows.Bounds().Grown(c.furthestSearch), 0, m.near[:0])
		all = len(m.near) > mostNear*c.rows.Len()
	}
	if all {
		for i := range c.members {
			c.members[i].searches = true
		}
		return
	}
	for _, p := range m.near {
		if p.Sensor || c.byID[p.ID].inRows {
			continue
		}
		for index := range c.rows.Within(core.Grid.Box(p.ID).Grown(c.furthestSearch)) {
			c.members[index].searches = true
		}
	}
}

// findContactsInRows finds the contacts of the members in rows.
func (c *crowd) findContactsInRows(m *mover) {
	if c.rows.Len() == 0 {
		return
	}
	c.markSearchers(m)
	for index, near := range c.rows.Overlaps() {
		self := &c.members[index]
		self.firstContact = int32(len(c.contacts))
		for _, other := range near {
			c.considerDiscs(index, other, self.reach+c.members[other].reach)
		}
		if self.searches {
			c.search(m, index)
		}
		self.endContact = int32(len(c.contacts))
	}
}
