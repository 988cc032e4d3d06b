package node

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

// grid indexes the still children of a large family by where they lie, so that drawing
// visits only those in view. A child that changes leaves the index, and is always visited.
//
// Each level has cells twice as large as the one before. A child goes to the first level
// whose cells are as large as it is, in the cell that holds its middle.
type grid struct {
	side      float64 // of the smallest cells
	cells     map[cellKey]*cell
	levels    [32]int // how many cells each has
	unindexed cell
	spare     []*cell

	unswept int // unindexed entries that the sweep under way has yet to look at
	rest    int // frames until the next sweep

	found             []*Node
	ranks, spareRanks []rank
}

// rank is a child with its index, so that sorting does not visit it.
type rank struct {
	index int32
	node  *Node
}

type cellKey struct{ level, x, y int32 }

type cell struct {
	key     cellKey
	entries []entry
}

type entry struct {
	bounds render.Box // a little larger than the child's subtree
	node   *Node
}

func newGrid(children []*Node, side float64) *grid {
	g := &grid{side: side, cells: map[cellKey]*cell{}}
	g.unindexed.entries = make([]entry, 0, len(children))
	for _, child := range children {
		if child != nil {
			g.unindexed.add(entry{node: child})
			child.flags |= boundsCached // taken to be still until it shows otherwise
		}
	}
	return g
}

func (c *cell) add(e entry) {
	e.node.cell, e.node.slot = c, int32(len(c.entries))
	c.entries = append(c.entries, e)
}

func (g *grid) remove(n *Node) {
	c := n.cell
	end := len(c.entries) - 1
	c.entries[end].node.slot = n.slot
	c.entries[n.slot], c.entries[end] = c.entries[end], entry{}
	c.entries, n.cell = c.entries[:end], nil
	if end == 0 && c != &g.unindexed {
		delete(g.cells, c.key)
		g.levels[c.key.level]--
		g.spare = append(g.spare, c)
	}
}

func (g *grid) unindex(n *Node) {
	if n.cell != &g.unindexed {
		g.remove(n)
		g.unindexed.add(entry{node: n})
	}
}

// insert moves an unindexed child to its cell, unless it is too large or far for any.
func (g *grid) insert(n *Node, bounds geom.Rect) {
	level, side := int32(0), g.side
	for ; side < max(bounds.W, bounds.H) && int(level) < len(g.levels); side *= 2 {
		level++
	}
	middle := bounds.Center().Mul(1 / side)
	if int(level) == len(g.levels) || !(math.Abs(middle.X) < math.MaxInt32 && math.Abs(middle.Y) < math.MaxInt32) {
		return
	}
	key := cellKey{level, int32(math.Floor(middle.X)), int32(math.Floor(middle.Y))}
	c := g.cells[key]
	if c == nil {
		if end := len(g.spare) - 1; end >= 0 {
			c, g.spare = g.spare[end], g.spare[:end]
		} else {
			c = new(cell)
		}
		c.key, g.cells[key] = key, c
		g.levels[level]++
	}
	g.remove(n)
	c.add(entry{roundedOut(bounds), n})
}

// roundedOut returns a box that holds r despite the rounding to float32.
func roundedOut(r geom.Rect) render.Box {
	const rounding = 1e-6
	return render.BoxOf(r.Inset(-rounding * (math.Abs(r.X) + math.Abs(r.Y) + r.W + r.H)))
}

// search returns the children that may show in a view, in their order, or false if there
// are more than limit.
func (g *grid) search(view geom.Rect, limit int) ([]*Node, bool) {
	if len(g.unindexed.entries) > limit {
		return nil, false
	}
	found, box := g.found[:0], roundedOut(view)
	for _, e := range g.unindexed.entries {
		found = append(found, e.node)
	}
	g.eachCellNear(view, func(c *cell) bool {
		for i := range c.entries {
			if b := &c.entries[i].bounds; b.X0 <= box.X1 && b.X1 >= box.X0 && b.Y0 <= box.Y1 && b.Y1 >= box.Y0 {
				found = append(found, c.entries[i].node)
			}
		}
		return len(found) <= limit
	})
	g.found = found
	if len(found) > limit {
		clear(found)
		return nil, false
	}

	g.sort(found)
	return found, true
}

// sort puts siblings in order by a radix sort, which here is several times faster than comparing.
func (g *grid) sort(nodes []*Node) {
	from, to := g.ranks[:0], slices.Grow(g.spareRanks[:0], len(nodes))[:len(nodes)]
	var bits int32
	for _, n := range nodes {
		from = append(from, rank{n.index, n})
		bits |= n.index
	}
	for shift := 0; bits>>shift != 0; shift += 8 {
		var next [256]int32
		for _, r := range from {
			next[uint8(r.index>>shift)]++
		}
		var sum int32
		for digit, count := range next {
			next[digit], sum = sum, sum+count
		}
		for _, r := range from {
			digit := uint8(r.index >> shift)
			to[next[digit]] = r
			next[digit]++
		}
		from, to = to, from
	}
	for i, r := range from {
		nodes[i] = r.node
	}
	clear(from)
	clear(to)
	g.ranks, g.spareRanks = from, to
}

// eachCellNear yields, in no set order, every cell that may hold a child in view.
func (g *grid) eachCellNear(view geom.Rect, yield func(*cell) bool) {
	if (view.W/g.side+3)*(view.H/g.side+3) > float64(len(g.cells)) {
		for _, c := range g.cells {
			if !yield(c) {
				return
			}
		}
		return
	}
	for level, count := range g.levels {
		if count == 0 {
			continue
		}
		side := math.Ldexp(g.side, level)
		reach := view.Inset(-side * 0.51)
		cellAt := func(v float64) int64 { return int64(min(max(math.Floor(v/side), math.MinInt32), math.MaxInt32)) }
		for y, top := cellAt(reach.Y), cellAt(reach.Y+reach.H); y <= top; y++ {
			for x, right := cellAt(reach.X), cellAt(reach.X+reach.W); x <= right; x++ {
				if c := g.cells[cellKey{int32(level), int32(x), int32(y)}]; c != nil && !yield(c) {
					return
				}
			}
		}
	}
}
