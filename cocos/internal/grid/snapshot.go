package grid

import (
	"math/bits"
	"slices"
)

// Snapshot is a grid as it was at one moment, laid out for very many searches: the boxes of a
// row of cells lie side by side. It finds what the grid would have, in the same order.
type Snapshot struct {
	levels []flatLevel
	boxes  []entry // whose next is their own ID
	starts []int32
}

type flatLevel struct {
	level
	// Its members, in their order, begin at boxes[firstMember]. Bucket n begins at boxes[starts[firstBucket+n]].
	firstMember, firstBucket int
}

// Item returns what a box was added with.
func (g *Grid[T]) Item(id ID) T { return g.items[id] }

// IDs returns a number that every ID is below.
func (g *Grid[T]) IDs() int { return len(g.entries) }

// CopyTo makes a snapshot of the grid, in the memory of an earlier one.
func (g *Grid[T]) CopyTo(s *Snapshot) {
	s.levels, s.boxes, s.starts = s.levels[:0], s.boxes[:0], s.starts[:0]
	for left := g.inUse; left != 0; left &= left - 1 {
		s.add(&g.levels[bits.TrailingZeros32(left)], g.entries)
	}
}

func (s *Snapshot) add(l *level, entries []entry) {
	s.levels = append(s.levels, flatLevel{*l, len(s.boxes), len(s.starts)})
	boxes := slices.Grow(s.boxes, 2*len(l.members))
	for _, id := range l.members {
		boxes = append(boxes, entries[id])
		boxes[len(boxes)-1].next = id
	}
	starts := s.starts
	for _, id := range l.buckets {
		starts = append(starts, int32(len(boxes)))
		for ; id != 0; id = entries[id].next {
			boxes = append(boxes, entries[id])
			boxes[len(boxes)-1].next = id
		}
	}
	starts = append(starts, int32(len(boxes)))
	s.boxes, s.starts = boxes, starts
}

// Search appends to found the ID of each box that overlaps one.
func (s *Snapshot) Search(box Box, found []ID) []ID {
	for i := range s.levels {
		l := &s.levels[i]
		if len(l.members) > fewMembers {
			x0, x1 := l.cell(box.Left-l.width), l.cell(box.Right)
			y0, y1 := l.cell(box.Bottom-l.height), l.cell(box.Top)
			if l.worthLooking(x0, x1, y0, y1) {
				for y := y0; y <= y1; y++ {
					found = s.searchRow(l, x0, x1, y, &box, found)
				}
				continue
			}
		}
		members := s.boxes[l.firstMember:][:len(l.members)]
		for j := range members {
			if members[j].box.overlapBit(&box) != 0 {
				found = append(found, members[j].next)
			}
		}
	}
	return found
}

// searchRow goes round twice if the row's buckets wrap past the last.
func (s *Snapshot) searchRow(l *flatLevel, x0, x1, y int32, box *Box, found []ID) []ID {
	starts := s.starts[l.firstBucket:]
	for x0 <= x1 {
		first := int(l.hash(x0, y))
		cells := min(int(x1-x0)+1, len(l.buckets)-first)
		row := s.boxes[starts[first]:starts[first+cells]]
		count := len(found)
		found = slices.Grow(found, len(row))[:count+len(row)]
		for i := range row {
			// Each is written, and only those that count are kept, as a branch would be hard to predict.
			e := &row[i]
			found[count] = e.next
			count += int(e.box.overlapBit(box) & bit(e.y == y) & bit(uint32(e.x-x0) < uint32(cells)))
		}
		found = found[:count]
		x0 += int32(cells)
	}
	return found
}
