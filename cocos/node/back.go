package node

import (
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/must"
)

// BackEvent is a press of a phone's back button. It is valid only until the callback
// returns.
type BackEvent struct{ consumed bool }

// Consume keeps the press from the nodes beneath, the scene stack and the App.
func (e *BackEvent) Consume() { e.consumed = true }

// OnBack calls f for the back button, in the order of [Node.OnKey]. To hear Escape and
// a pad as well, use [Node.OnDismiss].
func (n *Node) OnBack(f func(*BackEvent)) event.Handle {
	must.Have("node: OnBack", f != nil, "function")
	return n.listens().back.Add(f)
}

// OnDismiss calls f for each way of backing out of a menu or a dialog: a press of Escape,
// of a pad's east button or of a phone's back button. It consumes the press, so of the
// nodes that listen only the top one hears it, and no overlay is popped unless f does it.
func (n *Node) OnDismiss(f func()) event.Handle {
	must.Have("node: OnDismiss", f != nil, "function")
	return event.NewHandle(handles{
		n.OnKey(func(e *KeyEvent) {
			if e.Key == input.KeyEscape && e.Pressed && !e.Repeat {
				e.Consume()
				f()
			}
		}),
		n.OnPad(func(e *PadEvent) {
			if e.Button == input.PadEast && e.Pressed {
				e.Consume()
				f()
			}
		}),
		n.OnBack(func(e *BackEvent) {
			e.Consume()
			f()
		}),
	})
}

// handles are registrations that end together.
type handles [3]event.Handle

func (all handles) Cancel() {
	for _, h := range all {
		h.Cancel()
	}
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
