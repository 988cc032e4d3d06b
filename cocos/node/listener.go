package node

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/message"
)

// listener is a node's part in input.
type listener struct {
	index     int      // in inputRouter.listeners, while running
	following []uint64 // the serials of its follows
	disabled  bool
	hitArea   func(local geom.Vec) bool

	pointer, cacheBounds event.List[func(*PointerEvent)]
	hover                event.List[func(HoverEvent)]
	wheel                event.List[func(*WheelEvent)]
	key                  event.List[func(*KeyEvent)]
	text                 event.List[func(*TextEvent)]
	pad                  event.List[func(*PadEvent)]
	back                 event.List[func(*BackEvent)]
}

func (n *Node) listens() *listener {
	e := n.extras()
	if e.input == nil {
		e.input = new(listener)
		if n.is(running) {
			n.scene.input.add(n)
		}
	}
	return e.input
}

// listener returns nil for a node that has no part in input.
func (n *Node) listener() *listener {
	if n.extra == nil {
		return nil
	}
	return n.extra.input
}

// InputEnabled reports what SetInputEnabled set. An ancestor may still have input off.
func (n *Node) InputEnabled() bool { return n.listener() == nil || !n.extra.input.disabled }

// SetInputEnabled turns input on or off for the node and its subtree. While it is off
// they get no pointer, key or pad events, which go to the nodes beneath. What they were
// holding is canceled.
func (n *Node) SetInputEnabled(enabled bool) {
	if enabled == n.InputEnabled() {
		return
	}
	n.listens().disabled = !enabled
	if !enabled && n.scene != nil {
		n.scene.input.cancelWithin(n)
	}
}

// Listen makes the node the owner of a frame listener, which then hears the Director's
// bus while the node is active, and is dormant otherwise. The handle ends the listener.
//
//	n.Listen(device.Poses.InFrame(message.FrameOptions{}, n.follow))
func (n *Node) Listen(l *message.FrameListener) event.Handle {
	must.Have("node: Listen", l != nil, "listener")
	follow := func(active bool) {
		if active {
			l.Attach(n.scene.services.Bus)
		} else {
			l.Detach()
		}
	}
	follow(n.is(active))
	return event.NewHandle(ownedListener{l, n.OnActiveChange(follow)})
}

type ownedListener struct {
	listener  *message.FrameListener
	following event.Handle
}

func (o ownedListener) Cancel() {
	o.following.Cancel()
	o.listener.Cancel()
}

// reachable reports whether the node can get input from a scene.
func (n *Node) reachable(from *Scene) bool {
	if !n.is(active) || n.scene != from {
		return false
	}
	for ; n != nil; n = n.parent {
		if n.is(hidden) || !n.InputEnabled() {
			return false
		}
	}
	return true
}
