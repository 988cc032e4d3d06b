package node

import (
	"slices"

	"github.com/gocos/gocos/cocos/input"
)

// pointerRouter takes a scene's pointer events to its nodes. It looks only at those
// that listen, so other nodes cost it nothing.
type pointerRouter struct {
	scene     *Scene
	listeners []*Node
	presses   []press
	chosen    []*Node         // those that an event is on its way to
	spare     []*PointerEvent // events nest when a callback causes a Cancel
}

// press is a pointer that a node is following.
type press struct {
	node   *Node
	latest input.Pointer // with the button that began it
}

func (r *pointerRouter) add(n *Node) {
	if n.extra != nil && n.extra.pointer != nil {
		n.extra.pointer.index = len(r.listeners)
		r.listeners = append(r.listeners, n)
	}
}

func (r *pointerRouter) remove(n *Node) {
	if n.extra == nil || n.extra.pointer == nil {
		return
	}
	i, end := n.extra.pointer.index, len(r.listeners)-1
	r.listeners[end].extra.pointer.index = i
	r.listeners[i], r.listeners[end] = r.listeners[end], nil
	r.listeners = r.listeners[:end]
}

func (r *pointerRouter) route(p input.Pointer) {
	if p.Phase == input.Down {
		r.begin(p)
	} else {
		r.follow(p)
	}
	clear(r.chosen)
	r.chosen = r.chosen[:0]
}

func (r *pointerRouter) begin(p input.Pointer) {
	r.cancelWhere(func(held press) bool { return held.concerns(p) }) // its Up was lost
	for _, n := range r.listeners {
		if _, _, inside := r.scene.locate(n, p.Position); inside && n.extra.pointer.callbacks.Len() > 0 {
			r.chosen = append(r.chosen, n)
		}
	}
	slices.SortFunc(r.chosen, func(a, b *Node) int { return compareHitOrder(b, a) })
	for _, n := range r.chosen {
		if !n.reachable(r.scene) {
			continue
		}
		r.presses = append(r.presses, press{n, p})
		if passed := r.send(n, p); !passed {
			return
		}
	}
}

// compareHitOrder is compareDrawOrder with the scene, which is hit everywhere, at the back.
func compareHitOrder(a, b *Node) int {
	switch {
	case a.is(isScene) == b.is(isScene):
		return compareDrawOrder(a, b)
	case a.is(isScene):
		return -1
	}
	return 1
}

func (r *pointerRouter) follow(p input.Pointer) {
	for _, held := range r.presses {
		if held.concerns(p) && !slices.Contains(r.chosen, held.node) {
			r.chosen = append(r.chosen, held.node)
		}
	}
	for _, n := range r.chosen {
		i := slices.IndexFunc(r.presses, func(held press) bool { return held.node == n && held.concerns(p) })
		if i < 0 {
			continue
		}
		if p.Phase == input.Move {
			r.presses[i].latest.Position = p.Position
		} else {
			r.presses = slices.Delete(r.presses, i, i+1)
		}
		r.send(n, p)
	}
}

func (held press) concerns(p input.Pointer) bool {
	return held.latest.ID == p.ID && (p.Phase == input.Move || held.latest.Button == p.Button)
}

func (r *pointerRouter) cancelUnreachable() {
	r.cancelWhere(func(held press) bool { return !held.node.reachable(r.scene) })
}

func (r *pointerRouter) cancelWhere(lost func(press) bool) {
	for i := slices.IndexFunc(r.presses, lost); i >= 0; i = slices.IndexFunc(r.presses, lost) {
		held := r.presses[i]
		r.presses = slices.Delete(r.presses, i, i+1)
		held.latest.Phase = input.Cancel
		r.send(held.node, held.latest)
	}
}

func (r *pointerRouter) send(n *Node, p input.Pointer) (passed bool) {
	var e *PointerEvent
	if end := len(r.spare) - 1; end >= 0 {
		e, r.spare = r.spare[end], r.spare[:end]
	} else {
		e = new(PointerEvent)
	}
	*e = PointerEvent{Pointer: p}
	e.World, e.Local, e.Inside = r.scene.locate(n, p.Position)
	for f := range n.extra.pointer.callbacks.All() {
		f(e)
	}
	r.spare = append(r.spare, e)
	return e.passed
}
