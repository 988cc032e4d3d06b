package node

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/must"
)

// PointerEvent is a press of the mouse or a finger, as one node sees it. It is valid
// only until the callback returns.
type PointerEvent struct {
	input.Pointer
	// Start is where on the screen the press began.
	Start geom.Vec
	// World is where the pointer is in the world, as the camera at Start shows it.
	World geom.Vec
	// Local is where the pointer is in the node's space.
	Local geom.Vec
	// Inside reports whether that is on the node, and within that camera's view.
	Inside bool

	node                    *Node
	scene                   *Scene
	passed, taken, allTaken bool
}

// Locate returns what World and Local would be for another point of the screen.
func (e *PointerEvent) Locate(screen geom.Vec) (world, local geom.Vec) {
	world, local, _ = e.scene.locate(e.node, e.Start, screen)
	return world, local
}

// Pass lets the nodes beneath have a Down too. Without it the press goes no further.
func (e *PointerEvent) Pass() { e.passed = true }

// TakeOver makes the press this node's alone: every other node that follows it gets a
// Cancel when the callback returns. A scroll view calls it once a press on one of its
// buttons turns into a drag, and a slider calls it to keep a scroll view from doing so.
func (e *PointerEvent) TakeOver() { e.taken = true }

// TakeOverAll is [PointerEvent.TakeOver] for every pointer that the node follows, as a
// pinch needs.
func (e *PointerEvent) TakeOverAll() { e.taken, e.allTaken = true, true }

// OnPointer calls f for presses that begin within the node's content size, or anywhere
// for a scene. The node drawn on top is asked first. A node that got the Down gets the
// Moves wherever they go, and then one Up, or a Cancel if first it is hidden, parked or
// removed, its input is turned off, the scene changes or the window loses focus.
func (n *Node) OnPointer(f func(*PointerEvent)) event.Handle {
	must.Have("node: OnPointer", f != nil, "function")
	return n.listens().pointer.Add(f)
}

// WatchPointer is [Node.OnPointer] for a container: f also follows the presses that the
// node's descendants get. It hears each event after them, and before containers further
// out. See [PointerEvent.TakeOver].
func (n *Node) WatchPointer(f func(*PointerEvent)) event.Handle {
	must.Have("node: WatchPointer", f != nil, "function")
	return n.listens().cacheBounds.Add(f)
}

// HoverEvent is the mouse coming over a node or leaving it.
type HoverEvent struct {
	// Over is true on coming. Each coming is followed by one leaving.
	Over bool
}

// OnHover calls f when the mouse comes over the node and when it leaves, whichever of
// them moved. Of the nodes under the mouse that listen for hover or presses, the top one
// and its ancestors are hovered. Fingers do not hover.
func (n *Node) OnHover(f func(HoverEvent)) event.Handle {
	must.Have("node: OnHover", f != nil, "function")
	return n.listens().hover.Add(f)
}

// WheelEvent is a turn of the wheel over a node. It is valid only until the callback
// returns.
type WheelEvent struct {
	input.Wheel
	// World and Local are where the mouse is, in the world and in the node's space.
	World, Local geom.Vec

	passed bool
}

// Pass lets the nodes beneath have the turn too. Without it the turn goes no further.
func (e *WheelEvent) Pass() { e.passed = true }

// OnWheel calls f when the wheel turns over the node. The node on top is asked first.
// One that listens only for presses keeps the wheel from all but its ancestors, so a
// list scrolls under its own buttons and not under a dialog.
func (n *Node) OnWheel(f func(*WheelEvent)) event.Handle {
	must.Have("node: OnWheel", f != nil, "function")
	return n.listens().wheel.Add(f)
}

// SetHitArea says which points of the node's space are on it, for presses, hover and the
// wheel. They may lie outside its content size, which nil goes back to.
func (n *Node) SetHitArea(contains func(local geom.Vec) bool) { n.listens().hitArea = contains }

// locate returns where a point of the screen is for a listener, and whether it is on it.
func (s *Scene) locate(n *Node, start, screen geom.Vec) (world, local geom.Vec, inside bool) {
	world, seen := s.worldAt(n, start, screen)
	fromWorld, ok := n.ToWorld().Inverse()
	local = fromWorld.Apply(world)
	if contains := n.extra.input.hitArea; contains != nil {
		return world, local, seen && ok && contains(local)
	}
	area := n.size.Rect()
	return world, local, n.is(isScene) || (seen && ok && !area.Empty() && area.Contains(local))
}
