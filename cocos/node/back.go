package node

import (
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/internal/must"
)

// BackEvent is a press of a phone's back button. It is valid only until the callback
// returns.
type BackEvent struct{ consumed bool }

// Consume keeps the press from the nodes beneath, the scene stack and the App.
func (e *BackEvent) Consume() { e.consumed = true }

// OnBack calls f for the back button, in the order of [Node.OnKey]. A dialog closes
// itself there, and consumes the event.
func (n *Node) OnBack(f func(*BackEvent)) event.Handle {
	must.Have("node: OnBack", f != nil, "function")
	return n.listens().back.Add(f)
}

// SendBack offers the back button to the nodes, and reports whether one consumed it.
func (st Stage) SendBack() bool {
	// It keeps its own list, as it may be called while a key is on its way round.
	r := &st.scene.input
	takers := slices.DeleteFunc(slices.Clone(r.listeners), func(n *Node) bool { return n.extra.input.back.Len() == 0 })
	slices.SortFunc(takers, func(a, b *Node) int { return compareHitOrder(b, a) })
	var e BackEvent
	for _, n := range takers {
		if !e.consumed && r.admits(n) {
			for call := range n.extra.input.back.All() {
				call(&e)
			}
		}
	}
	return e.consumed
}
