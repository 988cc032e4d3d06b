package node

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/must"
)

// OnTransformChange calls f when the node's place in the world may be about to change: its
// transform or an ancestor's is being set, or one of them is being added to a parent. It is for
// marking as dirty what was worked out from that place, so f must not change the tree.
func (n *Node) OnTransformChange(f func()) event.Handle {
	must.Have("node: OnTransformChange", f != nil, "function")
	n.markTracked()
	return n.extras().onTransformChange.Add(f)
}

func (n *Node) markTracked() {
	for ; n != nil && !n.is(tracked); n = n.parent {
		n.flags |= tracked
	}
}

func (n *Node) announceTransform() {
	if !n.is(tracked) {
		return
	}
	if n.extra != nil {
		for f := range n.extra.onTransformChange.All() {
			f()
		}
	}
	if n.family != nil {
		for _, child := range n.family.children {
			if child != nil {
				child.announceTransform()
			}
		}
	}
}
