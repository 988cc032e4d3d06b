package node

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/finish"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Parked reports what SetParked set. The node may still have a parked ancestor.
func (n *Node) Parked() bool { return n.is(parked) }

// SetParked parks or wakes the node and its subtree. A parked node stays in the tree,
// with no exit or enter, but gets no drawing, ticks, input or contacts. Neither way
// allocates, which makes it the way to pool bullets and the like.
func (n *Node) SetParked(park bool) {
	if park != n.is(parked) {
		n.invalidateQuad()
		n.set(parked, park)
		n.SkipInterpolation()
		n.syncSubtree()
	}
}

// Active reports whether the node gets ticks and input: it is running, and is neither
// parked nor under an overlay. Pausing plays no part in it.
func (n *Node) Active() bool { return n.is(active) }

// OnActiveChange calls f each time that [Node.Active] changes. It is for things that
// live outside the tree, such as a physics body, to sleep and wake with their node.
func (n *Node) OnActiveChange(f func(active bool)) event.Handle {
	must.Have("node: OnActiveChange", f != nil, "function")
	return n.extras().onActiveChange.Add(f)
}

func (n *Node) syncSubtree() { finish.Resuming(n.syncDownwards) }

func (n *Node) syncDownwards() {
	if n.scene == nil {
		return
	}
	n.attachClock()
	n.syncActivity()
	for child := range n.eachChild {
		child.syncDownwards()
	}
}

// syncActivity brings the node's work into line with its flags and its parent's.
func (n *Node) syncActivity() {
	if n.extra != nil {
		n.announceActivity()
	}
	n.set(asleep, n.is(parked|covered) || (n.parent != nil && n.parent.is(asleep)))
	was, is := n.is(active), n.is(running) && !n.is(asleep)
	n.set(active, is)
	if is != was && n.extra != nil {
		n.extra.unannouncedActivity = n.extra.onActiveChange.Cursor()
	}
	n.syncWork()
	if n.extra == nil {
		return
	}
	if was && !n.is(active) && n.scene != nil {
		n.scene.input.cancelOwn(n)
	}
	n.announceActivity()
}

// announceActivity calls the callbacks that have yet to hear of the latest change.
func (n *Node) announceActivity() {
	for n.extra != nil {
		f, ok := n.extra.unannouncedActivity.Next()
		if !ok {
			return
		}
		f(n.is(active))
	}
}
