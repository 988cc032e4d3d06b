package node

import (
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/finish"
)

// inputRouter takes a scene's input to its nodes. It looks only at those that listen, so
// other nodes cost it nothing.
type inputRouter struct {
	scene     *Scene
	listeners []*Node
	follows   captureList
	hovered   []*Node

	chosen []*Node // those that an event is on its way to
	// Events nest when a callback causes a cancel.
	pointerEvents pool[PointerEvent]
	keyEvents     pool[KeyEvent]
	padEvents     pool[PadEvent]
	wheelEvent    WheelEvent
	textEvent     TextEvent
}

type pool[T any] []*T

func (p *pool[T]) get() *T {
	end := len(*p) - 1
	if end < 0 {
		return new(T)
	}
	last := (*p)[end]
	*p = (*p)[:end]
	return last
}

func (p *pool[T]) put(spare *T) { *p = append(*p, spare) }

func (r *inputRouter) add(n *Node) {
	if l := n.listener(); l != nil {
		l.index = len(r.listeners)
		r.listeners = append(r.listeners, n)
	}
}

func (r *inputRouter) remove(n *Node) {
	if l := n.listener(); l != nil {
		end := len(r.listeners) - 1
		r.listeners[end].extra.input.index = l.index
		r.listeners[l.index], r.listeners[end] = r.listeners[end], nil
		r.listeners = r.listeners[:end]
	}
}

func (r *inputRouter) route(e *input.Event) (consumed bool) {
	switch {
	case e.Kind == input.KindPointer && e.Pointer.Phase == input.Down:
		defer r.forgetChosen()
		return r.beginPointer(e)
	case e.Kind == input.KindWheel:
		defer r.forgetChosen()
		return r.routeWheel(e.Wheel)
	case e.Kind == input.KindText:
		defer r.forgetChosen()
		return r.routeText(e.Text)
	case e.Kind == input.KindKey && e.Key.Pressed && !e.Key.Repeat, e.Kind == input.KindPad && e.Pad.Pressed && !e.Pad.Repeat:
		defer r.forgetChosen()
		return r.beginButton(e)
	default:
		r.routeToFollowers(e) // a cancel may come while hover is using the chosen
		return false
	}
}

// choose lists the listeners that pass a test, from the top down.
func (r *inputRouter) choose(wanted func(*Node, *listener) bool) []*Node {
	for _, n := range r.listeners {
		if n.is(active) && wanted(n, n.extra.input) {
			r.chosen = append(r.chosen, n)
		}
	}
	slices.SortFunc(r.chosen, func(a, b *Node) int { return compareHitOrder(b, a) })
	return r.chosen
}

func (r *inputRouter) forgetChosen() {
	clear(r.chosen)
	r.chosen = r.chosen[:0]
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

// suspended turns true in the middle of an event when a callback asks for a scene.
func (r *inputRouter) suspended() bool {
	state := r.scene.services.Input
	return state != nil && state.Suspended()
}

// admits reports whether a node may be told of something new.
func (r *inputRouter) admits(n *Node) bool { return n.reachable(r.scene) && !r.suspended() }

// routeToFollowers gives a move, a repeat or a release to the nodes that follow its press.
func (r *inputRouter) routeToFollowers(e *input.Event) {
	ends := endsPress(e)
	r.eachFollow(func(f *inputCapture) bool { return f.concerns(e) }, func(f *inputCapture) (more bool) {
		if e.Kind == input.KindPointer {
			f.press.Pointer.Position = e.Pointer.Position
		}
		switch {
		case ends && r.suspended():
			r.cancel(f)
		case ends:
			r.send(r.follows.end(f), *e)
		case r.suspended() || r.send(*f, *e):
			return false
		}
		return true
	})
}

// eachFollow goes through the follows that are wanted, even after a panic, since a node that
// missed the end of a press would hold it for ever.
func (r *inputRouter) eachFollow(wanted func(*inputCapture) bool, visit func(*inputCapture) (more bool)) {
	var after uint64
	finish.Resuming(func() {
		for f := r.follows.next(after, wanted); f != nil; f = r.follows.next(after, wanted) {
			after = f.serial
			if !visit(f) {
				return
			}
		}
	})
}

func endsPress(e *input.Event) bool {
	switch e.Kind {
	case input.KindKey:
		return !e.Key.Pressed
	case input.KindPad:
		return !e.Pad.Pressed
	}
	return e.Pointer.Phase == input.Up || e.Pointer.Phase == input.Cancel
}

// send calls a follower back, and reports whether it consumed a key or a pad's button.
func (r *inputRouter) send(f inputCapture, e input.Event) (consumed bool) {
	if e.Kind != input.KindPointer {
		return r.sendButton(&f, &e)
	}
	r.sendPointer(&f, &e)
	return false
}

// callBack gives an event to a follower's callbacks, and returns what they made of it.
func callBack[E any](r *inputRouter, f *inputCapture, raw *input.Event, callbacks *event.List[func(*E)], spares *pool[E], value E) E {
	e := spares.get()
	*e = value
	for call := range callbacks.All() {
		// If one has had the press canceled, the rest must not hear of it as going on.
		if endsPress(raw) || r.follows.find(f.serial) != nil {
			call(e)
		}
	}
	var zero E
	value, *e = *e, zero
	spares.put(e)
	return value
}

func (r *inputRouter) cancel(lost *inputCapture) {
	f := r.follows.end(lost)
	e := f.press
	e.Pointer.Phase = input.Cancel
	e.Key.Pressed, e.Key.Canceled = false, true
	e.Pad.Pressed, e.Pad.Canceled = false, true
	r.send(f, e)
}

func (r *inputRouter) cancelWhere(lost func(*inputCapture) bool) {
	r.eachFollow(lost, func(f *inputCapture) (more bool) {
		r.cancel(f)
		return true
	})
}

// cancelOwn ends the presses and the hover of one node, if input no longer reaches it.
func (r *inputRouter) cancelOwn(n *Node) {
	if n.listener() == nil {
		return
	}
	lost := func(*inputCapture) bool { return !n.reachable(r.scene) }
	finish.Resuming(func() {
		for f := r.follows.of(n, lost); f != nil; f = r.follows.of(n, lost) {
			r.cancel(f)
		}
		r.leaveWhere(func(hovered *Node) bool { return hovered == n && !n.reachable(r.scene) })
	})
}

// cancelWithin is cancelOwn for a subtree. It goes through the subtree or through all follows,
// whichever are fewer.
func (r *inputRouter) cancelWithin(n *Node) {
	finish.Resuming(func() {
		if n.countUpTo(r.follows.live) < r.follows.live {
			r.cancelDownwards(n)
		} else {
			r.cancelWhere(func(f *inputCapture) bool { return !f.node.reachable(r.scene) })
		}
		r.leaveWhere(func(hovered *Node) bool { return !hovered.reachable(r.scene) })
	})
}

func (r *inputRouter) cancelDownwards(n *Node) {
	r.cancelOwn(n)
	for child := range n.eachChild {
		r.cancelDownwards(child)
	}
}

// countUpTo counts the nodes of the subtree, but stops at a limit.
func (n *Node) countUpTo(limit int) int {
	count := 1
	if count >= limit {
		return count
	}
	n.eachChild(func(child *Node) bool {
		count += child.countUpTo(limit - count)
		return count < limit
	})
	return count
}
