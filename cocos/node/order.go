package node

import (
	"cmp"

	"github.com/gocos/gocos/cocos/internal/must"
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
	if !n.is(hasGlobalZ) {
		return 0
	}
	return n.extra.globalZ
}

// SetGlobalZ sets the depth in the whole scene, which comes before the order of the
// tree. It applies to what the node itself draws, and not to its children.
//
// A clipped subtree, or one with an effect, is drawn as one: the global Z of its root
// moves all of it, and that of the others orders them only within it.
func (n *Node) SetGlobalZ(z float64) {
	must.Finite("node: SetGlobalZ", z)
	before := n.countedGlobalZ()
	n.invalidateQuad()
	n.set(hasGlobalZ, z != 0)
	if z != 0 {
		n.extras().globalZ = z
	}
	n.parent.countGlobalZ(n.countedGlobalZ() - before)
}

// countedGlobalZ returns how many nodes of the subtree have a global Z that counts
// outside it.
func (n *Node) countedGlobalZ() int {
	count := 0
	if n.is(hasGlobalZ) {
		count++
	}
	if n.family != nil && !n.is(grouped) {
		count += n.family.globalZ
	}
	return count
}

func (n *Node) countGlobalZ(change int) {
	for ; n != nil && change != 0; n = n.parent {
		n.family.globalZ += change
		if n.is(grouped) {
			return
		}
	}
}

// compareDrawOrder is negative if a is drawn before b, which is in the same tree.
func compareDrawOrder(a, b *Node) int {
	switch aFixed, bFixed := a.onHUD(), b.onHUD(); {
	case a == b:
		return 0
	case aFixed && !bFixed:
		return 1
	case bFixed && !aFixed:
		return -1
	}
	group := sharedGroup(a, b)
	if byZ := cmp.Compare(a.globalZWithin(group), b.globalZWithin(group)); byZ != 0 {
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
	if a.z == b.z && a.parent.is(sortsByY) && a.position.Y != b.position.Y {
		return cmp.Compare(b.position.Y, a.position.Y)
	}
	return compareSiblings(a, b)
}

// sharedGroup returns the innermost group that holds both nodes, or nil.
func sharedGroup(a, b *Node) *Node {
	for ; a != nil; a = a.parent {
		if a.is(grouped) && (a == b || a.IsAncestorOf(b)) {
			break
		}
	}
	return a
}

// globalZWithin returns the depth that the node is drawn at inside a group that holds it.
func (n *Node) globalZWithin(group *Node) float64 {
	z := 0.0
	for above := n; above != group; above = above.parent {
		if above == n || above.is(grouped) {
			z = above.GlobalZ()
		}
	}
	return z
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
