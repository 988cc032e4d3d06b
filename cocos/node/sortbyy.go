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
	target.presented().byY = sorterByY{}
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
		return n.extra.presentation.byY.sort(children)
	}
	return children
}

// sorterByY keeps the order of the last frame, which is nearly that of the next.
type sorterByY struct {
	keys     []keyByY
	sorted   []*Node
	children SortedChildren // kept here, so that drawing allocates nothing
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
		if child := children[k.index]; child != nil {
			k.z, k.y = child.z, child.position.Y
		} else {
			k.z = math.MaxInt
		}
	}
	if !sortIfNearly(s.keys) {
		slices.SortFunc(s.keys, keyByY.compare)
	}
	clear(s.sorted)
	s.sorted = s.sorted[:0]
	for _, k := range s.keys {
		s.sorted = append(s.sorted, children[k.index])
	}
	return s.sorted
}

// sortIfNearly sorts by insertion, and gives up once that would be the slower way.
func sortIfNearly(keys []keyByY) (done bool) {
	budget := 32 * len(keys)
	for i := 1; i < len(keys); i++ {
		k, j := keys[i], i
		for ; j > 0 && k.compare(keys[j-1]) < 0; j-- {
			keys[j] = keys[j-1]
		}
		keys[j] = k
		budget -= i - j
		if budget < 0 {
			return false
		}
	}
	return true
}
