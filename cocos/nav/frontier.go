package nav

import "slices"

// frontier is the memory of a best-first search: what is known of each cell, and a binary heap
// of those to look at next.
type frontier struct {
	visits []visit
	heap   []candidate
	// A visit counts only if its mark is round, or round+1 once it is settled. That spares
	// clearing them between searches.
	round uint32
}

type visit struct {
	cost   float64
	parent int32 // itself, at the start
	mark   uint32
}

type candidate struct {
	priority float64
	// left is the estimate of the rest of the way. It breaks ties, which open ground is full of.
	left  float32
	index int32
}

func (c candidate) before(d candidate) bool {
	return c.priority < d.priority || (c.priority == d.priority && c.left < d.left)
}

func (f *frontier) reset(cells int) {
	f.heap = f.heap[:0]
	f.round += 2
	if len(f.visits) != cells || f.round == 0 {
		f.visits = slices.Grow(f.visits[:0], cells)[:cells]
		clear(f.visits)
		f.round = 2
	}
}

func (f *frontier) settled(index int32) bool { return f.visits[index].mark == f.round+1 }

// improves reports whether a cost is the best so far for a cell.
func (f *frontier) improves(index int32, cost float64) bool {
	v := &f.visits[index]
	return v.mark < f.round || (v.mark == f.round && cost < v.cost)
}

func (f *frontier) push(index, parent int32, cost, left float64) {
	f.visits[index] = visit{cost, parent, f.round}
	c := candidate{cost + left, float32(left), index}
	at := len(f.heap)
	f.heap = append(f.heap, c)
	for at > 0 && c.before(f.heap[(at-1)/2]) {
		f.heap[at] = f.heap[(at-1)/2]
		at = (at - 1) / 2
	}
	f.heap[at] = c
}

// settle takes the best cell off the heap. A cell that was improved is there twice, and counts once.
func (f *frontier) settle() (index int32, ok bool) {
	for len(f.heap) > 0 {
		if index = f.pop(); !f.settled(index) {
			f.visits[index].mark++
			return index, true
		}
	}
	return 0, false
}

func (f *frontier) pop() int32 {
	heap := f.heap
	top, last := heap[0], heap[len(heap)-1]
	size, at := len(heap)-1, 0
	for child := 1; child < size; child = 2*at + 1 {
		if child+1 < size && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(last) {
			break
		}
		heap[at], at = heap[child], child
	}
	heap[at] = last
	f.heap = heap[:size]
	return top.index
}
