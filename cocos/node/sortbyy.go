package node

import (
	"cmp"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/render"
)

// SetSortByY sets whether those of n's children that have the same local Z are drawn from
// the highest position to the lowest, so that what stands nearer in a top-down view is in
// front. Anchor them at their feet. Hit tests go by the same order; [Node.Children] does not.
// A tile layer sorts its tiles with them: see [SortedDrawer].
func SetSortByY(n Noder, sort bool) {
	target := nodeOf("node: SetSortByY", n)
	shown := target.presented()
	shown.byY = sorterByY{}
	shown.sortByY = shown.byY.sort
	target.set(sortsByY, sort)
}

// SortedDrawer is a [Drawer] of many things that stand at their own heights, as the tiles of a layer
// do. Under [SetSortByY], they are drawn among the node's children whose local Z is 0.
type SortedDrawer interface {
	// DrawSorted is Draw from the highest thing to the lowest, calling children.DrawAbove before each.
	DrawSorted(c *render.Canvas, at *render.Placement, children *SortedChildren)
}

// SortedChildren is the children that a [SortedDrawer] draws among. It is valid until DrawSorted returns.
type SortedChildren struct {
	painter    *Painter
	waiting    []*Node
	own, below render.Placement
}

// DrawAbove draws those that stand above a height of the node's space, and have not been drawn.
func (s *SortedChildren) DrawAbove(y float64) {
	count := 0
	for _, child := range s.waiting {
		if child != nil && (child.z > 0 || child.position.Y <= y) {
			break
		}
		count++
	}
	if count > 0 {
		s.painter.visitAll(s.waiting[:count], &s.below)
		s.waiting = s.waiting[count:]
	}
}

// drawAmong draws a node's content among its children, if its drawer can, and returns those that are left.
func (p *Painter) drawAmong(n *Node, own, below *render.Placement, children []*Node) (inFront []*Node) {
	drawer, sorts := n.extra.drawer.(SortedDrawer)
	if !sorts || !n.is(hasDrawer) {
		p.drawContent(n, own)
		return children
	}
	s := &n.extra.presentation.byY.children
	*s = SortedChildren{p, children, *own, *below}
	if n.is(colored) {
		s.own.Tint.A *= n.color.A
	}
	drawer.DrawSorted(p.canvas, &s.own, s)
	inFront, s.waiting = s.waiting, nil
	return inFront
}

// drawOrder takes children in the family's order, with holes, and returns them as they are drawn.
func (n *Node) drawOrder(children []*Node) []*Node {
	if n.is(sortsByY) {
		return n.extra.presentation.sortByY(children)
	}
	return children
}

// sorterByY keeps the order of the last frame, which is nearly that of the next.
type sorterByY struct {
	keys, spare []keyByY
	// crowdedFor counts the frames until insertion alone is tried again.
	crowdedFor int
	counts     []int32
	sorted     []*Node
	children   SortedChildren // kept here, so that drawing allocates nothing
}

type keyByY struct {
	z     int
	y     float64
	index int // in the family, which settles ties
}

func (k keyByY) compare(other keyByY) int {
	switch {
	case k.z != other.z:
		return cmp.Compare(k.z, other.z)
	case k.y > other.y:
		return -1
	case k.y < other.y:
		return 1
	}
	return k.index - other.index
}

func (s *sorterByY) sort(children []*Node) []*Node {
	if len(s.keys) > len(children) {
		s.keys = slices.DeleteFunc(s.keys, func(k keyByY) bool { return k.index >= len(children) })
	}
	for i := len(s.keys); i < len(children); i++ {
		s.keys = append(s.keys, keyByY{index: i})
	}
	for i := range s.keys {
		k := &s.keys[i]
		if s.crowdedFor > 0 {
			k.index = i // the old order is of no use, and this one reads memory straight through
		}
		if child := children[k.index]; child != nil {
			k.z, k.y = child.z, child.position.Y
		} else {
			k.z = math.MaxInt
		}
	}
	if s.crowdedFor > 0 || !sortIfNearly(s.keys, 2) {
		const framesBetweenTries = 60
		s.crowdedFor = (s.crowdedFor + framesBetweenTries - 1) % framesBetweenTries
		if !s.distribute() {
			s.crowdedFor = 0
		}
		if !sortIfNearly(s.keys, 32) {
			slices.SortFunc(s.keys, keyByY.compare)
		}
	}
	clear(s.sorted)
	s.sorted = s.sorted[:0]
	for _, k := range s.keys {
		s.sorted = append(s.sorted, children[k.index])
	}
	return s.sorted
}

// distribute nearly sorts a crowd in two passes, by dealing its keys into as many bands of height.
// In a dense crowd each passes many others in a frame, which is slow to mend by insertion.
func (s *sorterByY) distribute() (done bool) {
	low, high := math.Inf(1), math.Inf(-1)
	for i := range s.keys {
		if s.keys[i].z != s.keys[0].z && s.keys[i].z != math.MaxInt {
			return false // bands would mix them up
		}
		if y := s.keys[i].y; y < low || y > high {
			low, high = min(low, y), max(high, y)
		}
	}
	count := len(s.keys)
	perPoint := float64(count-1) / (high - low)
	if !(0 < perPoint && perPoint < math.MaxFloat32) {
		return false
	}
	s.spare, s.counts = slices.Grow(s.spare[:0], count)[:count], slices.Grow(s.counts[:0], count+1)[:count+1]
	clear(s.counts)
	bandOf := func(k *keyByY) int {
		if k.z == math.MaxInt { // a hole
			return count - 1
		}
		return min(int((high-k.y)*perPoint), count-1)
	}
	for i := range s.keys {
		s.counts[bandOf(&s.keys[i])+1]++
	}
	for band := range count {
		s.counts[band+1] += s.counts[band]
	}
	for _, k := range s.keys {
		next := &s.counts[bandOf(&k)]
		s.spare[*next] = k
		*next++
	}
	s.keys, s.spare = s.spare, s.keys
	return true
}

// sortIfNearly sorts by insertion, and gives up once the keys so far have gone over some steps each.
func sortIfNearly(keys []keyByY, stepsEach int) (done bool) {
	budget := 256
	for i := 1; i < len(keys); i++ {
		k, j := keys[i], i
		for ; j > 0 && k.before(&keys[j-1]); j-- {
			keys[j] = keys[j-1]
		}
		keys[j] = k
		budget += stepsEach - (i - j)
		if budget < 0 {
			return false
		}
	}
	return true
}

// before is compare, in a form that is inlined.
func (k *keyByY) before(other *keyByY) bool {
	if k.z != other.z {
		return k.z < other.z
	}
	return k.y > other.y || k.y == other.y && k.index < other.index
}
