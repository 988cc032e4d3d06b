// Package grid finds which of many boxes overlap another.
//
// Each box is filed once, under the cell of its bottom left corner, on a level whose
// cells are larger than it. Cells are hashed, so the plane has no edge and there is no
// size to choose, and moving a box allocates nothing. What a search finds, and in which
// order, depends only on the calls before it.
package grid

import (
	"math"
	"math/bits"
)

const (
	levelCount = 16 // each with cells four times as wide as the last
	finestCell = 0.5
	// Looking in a cell costs about as much as testing this many boxes.
	cellCost = 2
	// A level with no more members than this is always gone through whole.
	fewMembers = 4 * cellCost
)

// Grid holds boxes, each with an item. The zero Grid is empty.
type Grid[T any] struct {
	entries []entry // by ID; the first is unused
	items   []T
	places  []place
	free    []ID
	levels  [levelCount]level
	inUse   uint32 // a bit for each level that has members
}

// ID names a box in a grid. Zero is none.
type ID int32

// entry is what a search reads.
type entry struct {
	box  Box
	x, y int32
	next ID // in its bucket
}

type place struct {
	level uint8
	index int32 // in the level's members
}

type level struct {
	perPoint      float64 // cells
	width, height float64 // no member is larger
	buckets       []ID
	members       []ID
}

func (l *level) cell(at float64) int32 {
	const edge = 1 << 30 // what lies beyond shares the outermost cells
	at *= l.perPoint
	if !(at > -edge) {
		return -edge
	} else if at > edge {
		return edge
	}
	return int32(math.Floor(at))
}

// The cells of a row have neighbouring buckets.
func (l *level) hash(x, y int32) uint32 {
	return (uint32(x) + uint32(y)*0x9e3779b1>>8) & uint32(len(l.buckets)-1)
}

func (l *level) bucket(x, y int32) *ID { return &l.buckets[l.hash(x, y)] }

// worthLooking reports whether a range of cells is quicker to go through than all the members.
func (l *level) worthLooking(x0, x1, y0, y1 int32) bool {
	return (int64(x1)-int64(x0)+1)*(int64(y1)-int64(y0)+1) < int64(len(l.members)/cellCost)
}

// Len returns the number of boxes.
func (g *Grid[T]) Len() int { return max(len(g.entries)-1, 0) - len(g.free) }

// IDs returns a number that every ID is below.
func (g *Grid[T]) IDs() int { return len(g.entries) }

// Add files a box.
func (g *Grid[T]) Add(box Box, item T) ID {
	for len(g.free) == 0 {
		if len(g.entries) > 0 {
			g.free = append(g.free, ID(len(g.entries)))
		}
		g.entries, g.places, g.items = append(g.entries, entry{}), append(g.places, place{}), append(g.items, *new(T))
	}
	id := g.free[len(g.free)-1]
	g.free = g.free[:len(g.free)-1]
	g.items[id] = item
	g.join(id, box)
	return id
}

// Remove forgets a box.
func (g *Grid[T]) Remove(id ID) {
	g.leave(id)
	g.items[id] = *new(T)
	g.free = append(g.free, id)
}

// Box returns a box as it was last filed.
func (g *Grid[T]) Box(id ID) Box { return g.entries[id].box }

// Move changes a box.
func (g *Grid[T]) Move(id ID, box Box) {
	l, e := &g.levels[g.places[id].level], &g.entries[id]
	width, height := box.Right-box.Left, box.Top-box.Bottom
	// A box keeps its level until it is far too small, lest it flit between two.
	if cells := (width + height) * l.perPoint; width > l.width || height > l.height || cells < 1.0/8 {
		if levelFor(width, height) != g.places[id].level {
			g.leave(id)
			g.join(id, box)
			return
		}
		l.admit(width, height)
	}
	e.box = box
	if x, y := l.cell(box.Left), l.cell(box.Bottom); x != e.x || y != e.y {
		g.unlink(l, id)
		e.x, e.y = x, y
		g.link(l, id)
	}
}

func levelFor(width, height float64) uint8 {
	n := uint8(0)
	for cell := finestCell; n < levelCount-1 && (width > cell || height > cell); cell *= 4 {
		n++
	}
	return n
}

// admit leaves a little room, so that rounding does not bring a box back here.
func (l *level) admit(width, height float64) {
	l.width, l.height = max(l.width, width*1.01), max(l.height, height*1.01)
}

func (g *Grid[T]) join(id ID, box Box) {
	width, height := box.Right-box.Left, box.Top-box.Bottom
	n := levelFor(width, height)
	l := &g.levels[n]
	if len(l.members) == 0 {
		l.perPoint, l.width, l.height = 1/(finestCell*float64(uint64(1)<<(2*n))), 0, 0
		g.inUse |= 1 << n
	}
	if 4*len(l.members) >= len(l.buckets) {
		l.buckets = make([]ID, max(64, 2*len(l.buckets)))
		for _, member := range l.members {
			g.link(l, member)
		}
	}
	l.admit(width, height)
	g.places[id] = place{n, int32(len(l.members))}
	l.members = append(l.members, id)
	g.entries[id] = entry{box: box, x: l.cell(box.Left), y: l.cell(box.Bottom)}
	g.link(l, id)
}

func (g *Grid[T]) leave(id ID) {
	at := g.places[id]
	l := &g.levels[at.level]
	g.unlink(l, id)
	last := l.members[len(l.members)-1]
	l.members[at.index], g.places[last].index = last, at.index
	l.members = l.members[:len(l.members)-1]
	if len(l.members) == 0 {
		g.inUse &^= 1 << at.level
	}
}

func (g *Grid[T]) link(l *level, id ID) {
	e := &g.entries[id]
	head := l.bucket(e.x, e.y)
	e.next, *head = *head, id
}

func (g *Grid[T]) unlink(l *level, id ID) {
	e := &g.entries[id]
	at := l.bucket(e.x, e.y)
	for *at != id {
		at = &g.entries[*at].next
	}
	*at = e.next
}

// Search appends to found the item of each box that overlaps one, but for except.
func (g *Grid[T]) Search(box Box, except ID, found []T) []T {
	entries := g.entries
	for left := g.inUse; left != 0; left &= left - 1 {
		l := &g.levels[bits.TrailingZeros32(left)]
		if len(l.members) > fewMembers {
			x0, x1 := l.cell(box.Left-l.width), l.cell(box.Right)
			y0, y1 := l.cell(box.Bottom-l.height), l.cell(box.Top)
			if l.worthLooking(x0, x1, y0, y1) {
				for y := y0; y <= y1; y++ {
					for x := x0; x <= x1; x++ {
						for id := *l.bucket(x, y); id != 0; id = entries[id].next {
							if e := &entries[id]; e.box.overlapBit(&box)&bit(id != except) != 0 && e.x == x && e.y == y {
								found = append(found, g.items[id])
							}
						}
					}
				}
				continue
			}
		}
		for _, id := range l.members {
			if entries[id].box.overlapBit(&box)&bit(id != except) != 0 {
				found = append(found, g.items[id])
			}
		}
	}
	return found
}
