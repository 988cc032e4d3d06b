// Package rows finds which of many circles of about one size overlap. It sorts them into rows of
// cells, so that one pass along two rows meets each pair once, and reads memory in order.
package rows

import (
	"iter"
	"math"
	"math/bits"
	"slices"
	"sort"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
)

// A row is as high as the widest circle, and that width spans this many cells.
const cellsAcross = 2

// Circle is what is sorted. The ID is the caller's.
type Circle struct {
	Centre geom.Vec
	Radius float64
	ID     int32
}

// Rows holds circles. The zero Rows is empty, and keeps its memory from one use to the next.
type Rows struct {
	added, sorted []Circle
	cells, spare  []filed  // in the order of sorted
	bounds        grid.Box // round the centres
	height        float64
	stride        uint64 // cells from one row to the next
	near          []int32
}

// filed is the number of a circle's cell, counted along the rows, and its index as it was added.
type filed struct {
	cell  uint64
	index int32
}

// Clear removes all circles.
func (r *Rows) Clear() { r.added, r.sorted, r.cells = r.added[:0], r.sorted[:0], r.cells[:0] }

// Add adds a circle with a radius above zero. Call Sort after the last.
func (r *Rows) Add(c Circle) { r.added = append(r.added, c) }

// Len returns how many circles are sorted.
func (r *Rows) Len() int { return len(r.sorted) }

// Bounds returns the box round the centres.
func (r *Rows) Bounds() grid.Box { return r.bounds }

// Sort arranges the circles for the searches.
func (r *Rows) Sort() {
	if len(r.added) == 0 {
		return
	}
	r.measure()
	r.cells = r.cells[:0]
	for i := range r.added {
		at := r.added[i].Centre
		r.cells = append(r.cells, filed{r.row(at.Y)*r.stride + r.column(at.X), int32(i)})
	}
	r.sortCells(bits.Len64((r.row(r.bounds.Top) + 1) * r.stride))
	r.sorted = r.sorted[:0]
	for _, f := range r.cells {
		r.sorted = append(r.sorted, r.added[f.index])
	}
}

func (r *Rows) measure() {
	first := r.added[0]
	b, radius := grid.Box{Left: first.Centre.X, Bottom: first.Centre.Y, Right: first.Centre.X, Top: first.Centre.Y}, first.Radius
	for i := range r.added {
		c := &r.added[i]
		if x, y := c.Centre.X, c.Centre.Y; x < b.Left || x > b.Right || y < b.Bottom || y > b.Top || c.Radius > radius {
			b, radius = b.Union(grid.Box{Left: x, Bottom: y, Right: x, Top: y}), max(radius, c.Radius)
		}
	}
	const rounding = 1.001
	r.bounds, r.height = b, 2*radius*rounding
	r.stride = r.column(b.Right) + 2*cellsAcross + 1 // The spare cells keep the ends of rows apart.
}

func (r *Rows) row(y float64) uint64 { return whole((y - r.bounds.Bottom) / r.height) }

func (r *Rows) column(x float64) uint64 { return whole((x - r.bounds.Left) / r.height * cellsAcross) }

// whole rounds down. What lies very far off shares the outermost cells.
func whole(cells float64) uint64 {
	switch {
	case !(cells > 0):
		return 0
	case cells > math.MaxInt32:
		return math.MaxInt32
	}
	return uint64(int64(cells))
}

// sortCells is a radix sort, which here is several times faster than comparing.
func (r *Rows) sortCells(width int) {
	from, to := r.cells, slices.Grow(r.spare[:0], len(r.cells))[:len(r.cells)]
	for shift := 0; shift < width; shift += 8 {
		var next [256]int32
		for _, f := range from {
			next[uint8(f.cell>>shift)]++
		}
		var sum int32
		for digit, count := range next {
			next[digit], sum = sum, sum+count
		}
		for _, f := range from {
			digit := uint8(f.cell >> shift)
			to[next[digit]] = f
			next[digit]++
		}
		from, to = to, from
	}
	r.cells, r.spare = from, to
}

// Overlaps yields the ID of every circle, with those of the later circles that it touches, so each
// pair comes once. That list is valid until the next.
func (r *Rows) Overlaps() iter.Seq2[int32, []int32] {
	return func(yield func(int32, []int32) bool) {
		var beside, aboveFrom, aboveTo int
		for i, f := range r.cells {
			beside = r.skipTo(beside, f.cell+cellsAcross+1)
			aboveFrom = r.skipTo(aboveFrom, f.cell+r.stride-cellsAcross)
			aboveTo = r.skipTo(aboveTo, f.cell+r.stride+cellsAcross+1)
			own := &r.sorted[i]
			r.near = appendTouching(r.near[:0], own, r.sorted[i+1:beside])
			r.near = appendTouching(r.near, own, r.sorted[aboveFrom:aboveTo])
			if !yield(own.ID, r.near) {
				return
			}
		}
	}
}

// skipTo returns the first index from one on whose cell is not before another.
func (r *Rows) skipTo(index int, cell uint64) int {
	for index < len(r.cells) && r.cells[index].cell < cell {
		index++
	}
	return index
}

func appendTouching(ids []int32, own *Circle, others []Circle) []int32 {
	count := len(ids)
	ids = slices.Grow(ids, len(others))[:count+len(others)]
	for i := range others {
		// Each is written, and only those that count are kept, as a branch would be hard to predict.
		other, touches := &others[i], 0
		if apart, reach := other.Centre.Sub(own.Centre), own.Radius+other.Radius; apart.Dot(apart) <= reach*reach {
			touches = 1
		}
		ids[count] = other.ID
		count += touches
	}
	return ids[:count]
}

// Within yields the ID of each circle whose centre is in a box.
func (r *Rows) Within(box grid.Box) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		if len(r.cells) == 0 || !box.Overlaps(r.bounds) {
			return
		}
		left, right := r.column(box.Left), r.column(min(box.Right, r.bounds.Right))
		for row, top := r.row(box.Bottom), r.row(box.Top); row <= top; {
			first := row*r.stride + left
			i := sort.Search(len(r.cells), func(i int) bool { return r.cells[i].cell >= first })
			for ; i < len(r.cells) && r.cells[i].cell <= row*r.stride+right; i++ {
				c := &r.sorted[i]
				if box.Holds(grid.Box{Left: c.Centre.X, Bottom: c.Centre.Y, Right: c.Centre.X, Top: c.Centre.Y}) && !yield(c.ID) {
					return
				}
			}
			if i == len(r.cells) {
				return
			}
			row = max(row+1, r.cells[i].cell/r.stride) // which passes over empty rows
		}
	}
}
