package node

import (
	"cmp"
	"slices"
)

// family is the children of a node. Removing one leaves a hole, so that it costs the
// same however many there are, and loops that are under way keep their place.
type family struct {
	children   []*Node
	holes      int
	arrivals   uint64
	highestZ   int        // no child in its place has a higher one
	orderDirty bool       // some child is
	loops      int        // loops over children that are under way
	globalZ    int        // descendants that have a global Z
	moving     []*Node    // room for tidy
	grid       *grid      // nil unless most of many children have been out of view
	still      *quadCache // nil unless many children have been drawn with no grid
}

func (f *family) len() int { return len(f.children) - f.holes }

func (f *family) add(child *Node) {
	if f.holes > f.len() && f.loops == 0 {
		f.tidy()
	}
	f.arrivals++
	child.index, child.arrival = int32(len(f.children)), f.arrivals
	inPlace := f.len() == 0 || child.z >= f.highestZ
	child.set(orderDirty, !inPlace)
	if inPlace {
		f.highestZ = child.z
	} else {
		f.orderDirty = true
	}
	f.children = append(f.children, child)
	if f.grid != nil {
		child.flags &^= boundsCached
		f.grid.unindexed.add(entry{node: child})
	}
}

func (f *family) remove(child *Node) {
	f.children[child.index] = nil
	f.forgetQuad(child)
	f.holes++
	if f.grid != nil {
		f.grid.remove(child)
	}
}

// requeue makes a child the latest arrival at its Z.
func (f *family) requeue(child *Node) {
	f.arrivals++
	child.arrival = f.arrivals
	child.flags |= orderDirty
	f.orderDirty = true
}

// ordered returns the children in drawing order, with holes.
func (f *family) ordered() []*Node {
	if f.orderDirty || (f.holes > f.len() && f.loops == 0) {
		f.tidy()
	}
	return f.children
}

// tidy closes the holes, and merges the misplaced children back in. Sorting only
// those makes one change among many cost a single pass.
func (f *family) tidy() {
	if f.loops > 0 {
		f.children = slices.Clone(f.children)
	}
	settled := f.children[:0]
	for _, child := range f.children {
		switch {
		case child == nil:
		case child.is(orderDirty):
			child.flags &^= orderDirty
			f.moving = append(f.moving, child)
		default:
			settled = append(settled, child)
		}
	}
	slices.SortFunc(f.moving, compareSiblings)

	count := len(settled) + len(f.moving)
	clear(f.children[count:])
	f.children = f.children[:count]
	for i := count - 1; i >= 0; i-- {
		from := &settled
		if len(settled) == 0 || (len(f.moving) > 0 && compareSiblings(last(f.moving), last(settled)) > 0) {
			from = &f.moving
		}
		child := last(*from)
		(*from)[len(*from)-1] = nil
		*from = (*from)[:len(*from)-1]
		f.children[i], child.index = child, int32(i)
	}
	f.holes, f.orderDirty = 0, false
	if f.still != nil {
		f.still.reorder(count)
	}
	if count > 0 {
		f.highestZ = last(f.children).z
	}
}

func last(nodes []*Node) *Node { return nodes[len(nodes)-1] }

func compareSiblings(a, b *Node) int {
	if a.z != b.z {
		return cmp.Compare(a.z, b.z)
	}
	return cmp.Compare(a.arrival, b.arrival)
}

// eachChild yields the children in drawing order. One added meanwhile is left out, as
// is one removed before its turn.
func (n *Node) eachChild(yield func(*Node) bool) {
	if n.family != nil {
		n.loopOverChildren(yield)
	}
}

func (n *Node) loopOverChildren(yield func(*Node) bool) {
	f := n.family
	children := f.ordered()
	f.loops++
	defer func() { f.loops-- }()
	for _, child := range children {
		if child != nil && child.parent == n && !yield(child) {
			return
		}
	}
}
