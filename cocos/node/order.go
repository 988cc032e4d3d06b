package node

import (
	"cmp"

	"github.com/gocos/gocos/internal/must"
)

// LocalZ returns the node's depth among its siblings.
func (n *Node) LocalZ() int { return n.z }

// SetLocalZ sets the depth among its siblings. Higher ones are drawn in front, and
// those below 0 behind the parent. A change puts it in front of others with the same Z.
func (n *Node) SetLocalZ(z int) {
	if z != n.z {
		n.z = z
		n.BringToFront()
	}
}

// BringToFront puts the node in front of its siblings that have the same local Z.
func (n *Node) BringToFront() {
	if n.parent != nil {
		n.parent.family.requeue(n)
	}
}

// GlobalZ returns the node's depth in the whole scene.
func (n *Node) GlobalZ() float64 {
	if !n.is(ranked) {
		return 0
	}
	return n.extra.globalZ
}

// SetGlobalZ sets the depth in the whole scene, which comes before the order of the
// tree. It applies to what the node itself draws, and not to its children.
func (n *Node) SetGlobalZ(z float64) {
	must.Finite("node: SetGlobalZ", z)
	before := n.rankedWithin()
	if n.set(ranked, z != 0); z != 0 {
		n.extras().globalZ = z
	}
	n.parent.countRanked(n.rankedWithin() - before)
}

// rankedWithin returns how many nodes of the subtree have a global Z.
func (n *Node) rankedWithin() int {
	count := 0
	if n.is(ranked) {
		count++
	}
	if n.family != nil {
		count += n.family.ranked
	}
	return count
}

func (n *Node) countRanked(change int) {
	for ; n != nil && change != 0; n = n.parent {
		n.family.ranked += change
	}
}

// compareDrawOrder is negative if a is drawn before b, which is in the same tree.
func compareDrawOrder(a, b *Node) int {
	if byZ := cmp.Compare(a.GlobalZ(), b.GlobalZ()); byZ != 0 || a == b {
		return byZ
	}
	lead := a.depth() - b.depth()
	for ; lead > 0; lead-- {
		if a.parent == b {
			return a.sideOfParent()
		}
		a = a.parent
	}
	for ; lead < 0; lead++ {
		if b.parent == a {
			return -b.sideOfParent()
		}
		b = b.parent
	}
	for a.parent != b.parent {
		a, b = a.parent, b.parent
	}
	return compareSiblings(a, b)
}

func (n *Node) sideOfParent() int {
	if n.z < 0 {
		return -1
	}
	return 1
}

func (n *Node) depth() int {
	depth := 0
	for ; n.parent != nil; n = n.parent {
		depth++
	}
	return depth
}
