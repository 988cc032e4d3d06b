package node

import (
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

// inputRouter takes a scene's input to its nodes. It looks only at those that listen, so
// other nodes cost it nothing.
type inputRouter struct {
	scene     *Scene
	listeners []*Node
	follows   []follow
	serial    uint64
	hovered   []*Node

	chosen []*Node // those that an event is on its way to
	// Events nest when a callback causes a cancel.
	pointerEvents pool[PointerEvent]
	keyEvents     pool[KeyEvent]
	padEvents     pool[PadEvent]
	wheelEvent    WheelEvent
	textEvent     TextEvent
}

// follow is a node following a press of a pointer, key or pad, whose end it is owed.
type follow struct {
	serial uint64 // rises along inputRouter.follows
	node   *Node
	press  input.Event // a pointer's has its latest position

	start            geom.Vec
	watching, passed bool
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
		consumed = r.beginPointer(e)
	case e.Kind == input.KindWheel:
		consumed = r.routeWheel(e.Wheel)
	case e.Kind == input.KindText:
		consumed = r.routeText(e.Text)
	case e.Kind == input.KindKey && e.Key.Pressed && !e.Key.Repeat, e.Kind == input.KindPad && e.Pad.Pressed && !e.Pad.Repeat:
		consumed = r.beginButton(e)
	default:
		r.carryOn(e) // a cancel may come while hover is using the chosen
		return false
	}
	r.forgetChosen()
	return consumed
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

func (r *inputRouter) beginFollowing(f follow) follow {
	r.serial++
	f.serial = r.serial
	r.follows = append(r.follows, f)
	return f
}

func (r *inputRouter) indexOf(serial uint64) int {
	return slices.IndexFunc(r.follows, func(f follow) bool { return f.serial == serial })
}

// carryOn gives a move, a repeat or a release to the nodes that follow its press.
func (r *inputRouter) carryOn(e *input.Event) {
	ends := endsPress(e)
	for after := uint64(0); ; {
		i := slices.IndexFunc(r.follows, func(f follow) bool { return f.serial > after && f.concerns(e) })
		if i < 0 {
			return
		}
		if e.Kind == input.KindPointer {
			r.follows[i].press.Pointer.Position = e.Pointer.Position
		}
		f := r.follows[i]
		after = f.serial
		switch {
		case ends && r.suspended():
			r.cancel(i)
		case ends:
			r.follows = slices.Delete(r.follows, i, i+1)
			r.send(&f, *e)
		case r.suspended() || r.send(&f, *e):
			return
		}
	}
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

func (f *follow) concerns(e *input.Event) bool {
	switch press := &f.press; {
	case press.Kind != e.Kind:
		return false
	case e.Kind == input.KindKey:
		return press.Key.Key == e.Key.Key
	case e.Kind == input.KindPad:
		return press.Pad.Pad == e.Pad.Pad && press.Pad.Button == e.Pad.Button
	default:
		return press.Pointer.ID == e.Pointer.ID && (e.Pointer.Phase == input.Move || press.Pointer.Button == e.Pointer.Button)
	}
}

// send calls a follower back, and reports whether it consumed a key or a pad's button.
func (r *inputRouter) send(f *follow, e input.Event) (consumed bool) {
	if e.Kind != input.KindPointer {
		return r.sendButton(f, &e)
	}
	r.sendPointer(f, &e)
	return false
}

// callBack gives an event to a follower's callbacks, and returns what they made of it.
func callBack[E any](r *inputRouter, f *follow, raw *input.Event, callbacks *event.List[func(*E)], spares *pool[E], value E) E {
	e := spares.get()
	*e = value
	for call := range callbacks.All() {
		// If one has had the press canceled, the rest must not hear of it as going on.
		if endsPress(raw) || r.indexOf(f.serial) >= 0 {
			call(e)
		}
	}
	var zero E
	value, *e = *e, zero
	spares.put(e)
	return value
}

func (r *inputRouter) cancel(index int) {
	f := r.follows[index]
	r.follows = slices.Delete(r.follows, index, index+1)
	e := f.press
	e.Pointer.Phase = input.Cancel
	e.Key.Pressed, e.Key.Canceled = false, true
	e.Pad.Pressed, e.Pad.Canceled = false, true
	r.send(&f, e)
}

func (r *inputRouter) cancelWhere(lost func(follow) bool) {
	for i := slices.IndexFunc(r.follows, lost); i >= 0; i = slices.IndexFunc(r.follows, lost) {
		r.cancel(i)
	}
}

func (r *inputRouter) cancelUnreachable() {
	r.cancelWhere(func(f follow) bool { return !f.node.reachable(r.scene) })
	r.leaveWhere(func(n *Node) bool { return !n.reachable(r.scene) })
}
