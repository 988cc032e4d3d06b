package node

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/internal/must"
)

// PointerEvent is a press of the mouse or a finger, as one node sees it. It is valid
// only until the callback returns.
type PointerEvent struct {
	input.Pointer
	// World is where the pointer is in the world, as the camera shows it.
	World geom.Vec
	// Local is where the pointer is in the node's space.
	Local geom.Vec
	// Inside reports whether that is on the node.
	Inside bool

	passed bool
}

// Pass lets the nodes beneath have a Down too. Without it the press goes no further.
func (e *PointerEvent) Pass() { e.passed = true }

// OnPointer calls f for presses that begin within the node's content size, or anywhere
// for a scene. The node drawn on top is asked first. A node that got the Down gets the
// Moves wherever they go, and then one Up, or a Cancel if it is hidden, parked or
// removed first, or the game goes to the background.
func (n *Node) OnPointer(f func(*PointerEvent)) event.Handle {
	must.Have("node: OnPointer", f != nil, "function")
	e := n.extras()
	if e.pointer == nil {
		e.pointer = new(pointerListener)
		if n.is(running) {
			n.scene.pointers.add(n)
		}
	}
	return e.pointer.callbacks.Add(f)
}

type pointerListener struct {
	callbacks event.List[func(*PointerEvent)]
	index     int // in pointerRouter.listeners, while running
}

// reachable reports whether the node can get pointer events from a scene.
func (n *Node) reachable(from *Scene) bool {
	if !n.is(active) || n.scene != from {
		return false
	}
	for ; n != nil; n = n.parent {
		if n.is(hidden) {
			return false
		}
	}
	return true
}

// locate returns where a point of the screen is for the node, and whether it is on it.
func (s *Scene) locate(n *Node, screen geom.Vec) (world, local geom.Vec, inside bool) {
	world, seen := s.worldAt(n, screen)
	fromWorld, ok := n.ToWorld().Inverse()
	local = fromWorld.Apply(world)
	area := n.size.Rect()
	return world, local, n.is(isScene) || (seen && ok && !area.Empty() && area.Contains(local))
}
