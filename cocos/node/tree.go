package node

import (
	"fmt"
	"iter"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/finish"
	"github.com/gocos/gocos/cocos/internal/must"
)

// AddAt adds a child to a parent at a position, and returns the child with its own type:
//
//	coin := node.AddAt(level, sprite.New(tex), geom.V(40, 96))
func AddAt[N Noder](parent Noder, child N, position geom.Vec) N {
	nodeOf("node: AddAt", child).SetPosition(position)
	nodeOf("node: AddAt", parent).AddChild(child)
	return child
}

// AddChild adds a child, in front of any with the same local Z. If n is in a running
// scene the child enters at once. It panics if the child has a parent, is a scene, or
// is n or one of its ancestors.
func (n *Node) AddChild(child Noder) {
	c := nodeOf("node: AddChild", child)
	if c.parent != nil {
		panic(fmt.Sprintf("node: AddChild: %s already has a parent; call Reparent, or RemoveFromParent first", c.describe()))
	}
	n.mustAccept("AddChild", c)
	c.setSelf(child)
	if n.family == nil {
		n.family = new(family)
	}
	n.invalidateBounds()
	n.family.add(c)
	c.parent = n
	n.countGlobalZ(c.countedGlobalZ())
	if c.is(tracked) {
		n.markTracked()
		c.announceTransform()
	}

	// A child added by its parent's callback waits its turn among the others.
	switch {
	case !n.is(running) || n.is(announcingEnter):
	case c.hasNoCallbacks() && c.scene == nil && !c.is(cleanupPending):
		c.enterAtOnce()
	default:
		finish.Resuming(func() { n.admit(c) })
	}
}

func (n *Node) admit(child *Node) {
	if child.parent == n && n.is(running) {
		child.enter(n.scene)
	}
	if child.parent == n && !n.is(announcingEnterFinished) {
		child.finishEnter()
	}
}

func nodeOf(call string, value Noder) *Node {
	must.Have(call, value != nil && value.AsNode() != nil, "node")
	return value.AsNode()
}

func (n *Node) mustAccept(call string, child *Node) {
	if child.is(isScene) {
		panic(fmt.Sprintf("node: %s: a scene cannot have a parent; give it to the Director, or group with a plain node", call))
	}
	if child == n || (child.family != nil && child.IsAncestorOf(n)) {
		panic(fmt.Sprintf("node: %s: %s would be its own ancestor; add it outside its own subtree", call, child.describe()))
	}
}

// RemoveFromParent takes the node out of the tree, and ends the actions, timers and
// loads of its subtree. Their callbacks, updates and listeners stay, dormant, so it
// works when added again. On a node with no parent it does nothing.
func (n *Node) RemoveFromParent() {
	parent := n.parent
	if parent == nil {
		return
	}
	if n.hasNoCallbacks() && n.is(running) {
		n.exitAtOnce()
		n.unlink()
		n.flags |= cleanupPending
		if n.runner == nil { // or else a script may run its deferred calls
			n.cleanupSelf()
			return
		}
	}
	finish.Resuming(func() {
		if n.leave(parent) {
			n.setCleanupPending(true)
		}
		n.cleanup()
	})
}

// Detach takes the node out of the tree, but only pauses its actions and timers.
func (n *Node) Detach() {
	parent := n.parent
	if parent == nil {
		return
	}
	finish.Resuming(func() {
		// A callback may rescue a node from a subtree that is being cleaned up.
		if n.leave(parent) && n.is(cleanupPending) {
			n.setCleanupPending(false)
		}
	})
}

// leave reports whether it was this call, and not one from a callback, that did it.
func (n *Node) leave(parent *Node) bool {
	if n.parent != parent {
		return false
	}
	if n.scene != nil {
		n.beginExit()
		if n.parent == parent && n.is(exiting) {
			n.exit()
		}
		if n.parent != parent || n.scene != nil {
			return false
		}
	}
	n.unlink()
	return true
}

func (n *Node) unlink() {
	n.parent.family.remove(n)
	n.parent.countGlobalZ(-n.countedGlobalZ())
	n.parent = nil
}

// RemoveAllChildren calls [Node.RemoveFromParent] on each child in turn.
func (n *Node) RemoveAllChildren() {
	for child := range n.eachChild {
		child.RemoveFromParent()
	}
}

// Reparent moves the node to another parent, changing its transform so that it stays
// where it is in the world. Its actions and timers go on. To keep the transform
// instead, call Detach and then AddChild.
func (n *Node) Reparent(parent Noder) {
	p := nodeOf("node: Reparent", parent)
	p.mustAccept("Reparent", n)
	world := n.ToWorld()
	n.Detach()
	if n.parent != nil || n.IsAncestorOf(p) {
		return // an exit callback has made other plans
	}
	if fromWorld, ok := p.ToWorld().Inverse(); ok {
		n.setToParent(world.Then(fromWorld))
	}
	p.AddChild(n)
}

// Parent returns the parent, or nil.
func (n *Node) Parent() *Node { return n.parent }

// IsAncestorOf reports whether other is in n's subtree, and is not n.
func (n *Node) IsAncestorOf(other Noder) bool {
	for above := other.AsNode().parent; above != nil; above = above.parent {
		if above == n {
			return true
		}
	}
	return false
}

// ChildCount returns the number of children.
func (n *Node) ChildCount() int {
	if n.family == nil {
		return 0
	}
	return n.family.len()
}

// Children yields the children in drawing order, each as its [Node.Self]. The loop may
// change the tree: a child added meanwhile is left out, as is one removed before its turn.
func (n *Node) Children() iter.Seq[Noder] {
	return func(yield func(Noder) bool) {
		n.eachChild(func(child *Node) bool { return yield(child.Self()) })
	}
}

// Descendants yields the whole subtree but n, each parent before its children.
func (n *Node) Descendants() iter.Seq[Noder] {
	return func(yield func(Noder) bool) { n.eachDescendant(yield) }
}

func (n *Node) eachDescendant(yield func(Noder) bool) (more bool) {
	more = true
	n.eachChild(func(child *Node) bool {
		more = yield(child.Self()) && (child.parent != n || child.eachDescendant(yield))
		return more
	})
	return more
}
