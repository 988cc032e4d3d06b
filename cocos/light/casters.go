package light

import (
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/node"
)

// casters finds the parts near a light. It places those that have moved only when it is asked, so
// one that stands still costs nothing while no light is near.
//
// A frame shows a moving node short of where it is, so drawing and the game's questions each place
// such casters their own way. No answer depends on the order of the grid, which drawing changes.
type casters struct {
	world  *World
	grid   grid.Grid[*part]
	lists  [listCount][]*Caster
	search uint64 // counts them
	found  []*part
	near   []*part
	edges  []edge
}

type list int

const (
	dirty   list = iota // may not be placed where they are
	undrawn             // are placed where they are, which may not be where they are shown
	listCount
)

func (all *casters) enlist(l list, c *Caster) {
	if c.listed[l] == 0 {
		all.lists[l] = append(all.lists[l], c)
		c.listed[l] = len(all.lists[l])
	}
}

func (all *casters) delist(l list, c *Caster) {
	if c.listed[l] == 0 {
		return
	}
	members := all.lists[l]
	last := len(members) - 1
	members[c.listed[l]-1], members[last].listed[l] = members[last], c.listed[l]
	members[last], c.listed[l] = nil, 0
	all.lists[l] = members[:last]
}

func (all *casters) placeAsTheyAre() {
	for len(all.lists[dirty]) > 0 {
		c := all.lists[dirty][0]
		all.place(c, c.node.ToWorld())
		all.delist(dirty, c)
		all.enlist(undrawn, c)
	}
}

func (all *casters) placeAsShown() {
	for len(all.lists[undrawn]) > 0 {
		c := all.lists[undrawn][0]
		all.delist(undrawn, c)
		all.enlist(dirty, c)
	}
	for _, c := range slices.Backward(all.lists[dirty]) {
		shown := node.ShownWithin(c.node, nil)
		all.place(c, shown)
		if shown == c.node.ToWorld() {
			all.delist(dirty, c)
		}
	}
}

func (all *casters) place(c *Caster, toScene geom.Affine) {
	if !c.node.Running() || isParked(c.node) {
		all.unfile(c)
		return
	}
	if c.filed && toScene == c.toScene {
		return
	}
	for i := range c.parts {
		p := &c.parts[i]
		if c.filed {
			all.staleAround(p)
			all.grid.Move(p.id, p.place(toScene))
		} else {
			p.id = all.grid.Add(p.place(toScene), p)
		}
		all.staleAround(p)
	}
	c.filed, c.toScene = true, toScene
}

func (all *casters) unfile(c *Caster) {
	if !c.filed {
		return
	}
	for i := range c.parts {
		all.staleAround(&c.parts[i])
		all.grid.Remove(c.parts[i].id)
	}
	c.filed = false
}

// staleAround has the scenery that touches a part work out its open sides again.
func (all *casters) staleAround(p *part) {
	if !p.caster.static {
		return
	}
	for _, other := range all.touching(p) {
		other.stale = true
	}
	clear(all.near)
}

func (all *casters) touching(p *part) []*part {
	all.near = all.grid.Search(all.grid.Box(p.id).Grown(touchSlack), p.id, all.near[:0])
	return all.near
}

// edgesFor returns the edges that may shade an area from a beam, and the radius of its source.
// They are valid until the next call.
func (all *casters) edgesFor(b *beam, area geom.Rect) (edges []edge, softness float64) {
	l := b.light
	if l.shadowless || l.kind == ambient || l.radius == 0 {
		return nil, 0
	}
	softness = l.softness * b.scale
	box := grid.Box{Left: area.X, Bottom: area.Y, Right: area.X + area.W, Top: area.Y + area.H}
	if l.kind == point {
		box = box.Union(grid.Box{Left: b.center.X, Bottom: b.center.Y, Right: b.center.X, Top: b.center.Y})
	} else {
		box = box.Swept(b.toSource)
	}
	all.search++
	all.found = all.grid.Search(box.Grown(softness), 0, all.found[:0])
	for _, p := range all.found {
		if p.stale {
			p.findEdges(all.touching(p))
			clear(all.near)
		}
		if l.kind == point && p.holds(b.center) {
			p.shape.skipped = all.search
		}
	}

	all.edges = all.edges[:0]
	for _, p := range all.found {
		if p.shape.skipped != all.search && p.caster.casts() {
			all.edges = append(all.edges, p.edges...)
		}
	}
	clear(all.found)
	if l.kind == point && softness > 0 {
		for i := range all.edges {
			softness = all.edges[i].distanceUpTo(b.center, softness)
		}
	}
	return all.edges, softness
}

// shadowAt returns how much of a beam's source is hidden from a point, from 0 to 1.
func (all *casters) shadowAt(b *beam, p geom.Vec) float64 {
	// Whole numbers add up to the same in any order.
	const whole = 1 << 30
	edges, softness := all.edgesFor(b, geom.R(p.X, p.Y, 0, 0))
	var sum int64
	for i := range edges {
		sum += int64(edges[i].cover(p, b.from(p), softness, b.light.kind == directional)*whole + 0.5)
	}
	return min(float64(sum)/whole, 1)
}
