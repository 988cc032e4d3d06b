package node

import (
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

func (l *listener) takesPresses() bool { return l.pointer.Len()+l.cacheBounds.Len() > 0 }

// chooseAt is choose for the nodes at a point of the screen.
func (r *inputRouter) chooseAt(screen geom.Vec, wanted func(*listener) bool) []*Node {
	return r.choose(func(n *Node, l *listener) bool {
		if !wanted(l) || !n.reachable(r.scene) {
			return false
		}
		_, _, inside := r.scene.locate(n, screen, screen)
		return inside
	})
}

// beginPointer reports whether a node swallowed the press. The scene does not count, or
// listening to it would keep every click from the controls.
func (r *inputRouter) beginPointer(e *input.Event) (swallowed bool) {
	for _, n := range r.chooseAt(e.Pointer.Position, (*listener).takesPresses) {
		if !r.admits(n) {
			continue
		}
		passed, taken := true, false
		ownsPress := n.extra.input.pointer.Len() > 0
		if ownsPress {
			passed, taken = r.offerPointer(n, false, e)
		}
		for watcher := n; watcher != nil && !taken; watcher = watcher.parent {
			if l := watcher.listener(); l != nil && l.cacheBounds.Len() > 0 && r.admits(watcher) {
				var watcherPassed bool
				watcherPassed, taken = r.offerPointer(watcher, true, e)
				if watcher == n && !ownsPress {
					passed = watcherPassed
				}
			}
		}
		if taken || !passed {
			return !n.is(isScene)
		}
	}
	return false
}

// offerPointer gives a node a Down, unless it has had it on a descendant's account.
func (r *inputRouter) offerPointer(n *Node, watching bool, e *input.Event) (passed, taken bool) {
	if earlier := r.follows.of(n, func(f *inputCapture) bool { return f.watching == watching && f.concerns(e) }); earlier != nil {
		return earlier.passed, false
	}
	f := r.follows.begin(inputCapture{node: n, press: *e, start: e.Pointer.Position, watching: watching})
	passed, taken = r.sendPointer(&f, e)
	if kept := r.follows.find(f.serial); kept != nil {
		kept.passed = passed
	}
	return passed, taken
}

func (r *inputRouter) sendPointer(f *inputCapture, raw *input.Event) (passed, taken bool) {
	e := PointerEvent{Pointer: raw.Pointer, Start: f.start, node: f.node, scene: r.scene}
	e.Button = f.press.Pointer.Button
	e.World, e.Local, e.Inside = r.scene.locate(f.node, f.start, e.Position)
	callbacks := &f.node.extra.input.pointer
	if f.watching {
		callbacks = &f.node.extra.input.cacheBounds
	}
	e = callBack(r, f, raw, callbacks, &r.pointerEvents, e)
	passed, taken = e.passed, e.taken && e.Phase != input.Cancel
	if taken {
		r.cancelWhere(func(other *inputCapture) bool {
			return other.node != f.node && (other.concerns(&f.press) || (e.allTaken && r.shares(f.node, other)))
		})
	}
	return passed, taken
}

// shares reports whether a node follows the same pointer as another does.
func (r *inputRouter) shares(n *Node, other *inputCapture) bool {
	return other.press.Kind == input.KindPointer &&
		r.follows.of(n, func(f *inputCapture) bool { return f.concerns(&other.press) }) != nil
}

func (r *inputRouter) routeWheel(wheel input.Wheel) (swallowed bool) {
	var cover *Node
	for _, n := range r.chooseAt(wheel.Position, func(l *listener) bool { return l.wheel.Len() > 0 || l.takesPresses() }) {
		if !r.admits(n) || (cover != nil && !n.encloses(cover)) {
			continue
		}
		callbacks := &n.extra.input.wheel
		if callbacks.Len() == 0 {
			cover = n
			continue
		}
		e := &r.wheelEvent
		*e = WheelEvent{Wheel: wheel}
		e.World, e.Local, _ = r.scene.locate(n, wheel.Position, wheel.Position)
		for call := range callbacks.All() {
			call(e)
		}
		if !e.passed {
			return true
		}
	}
	return false
}

// encloses reports whether other is n or one of its descendants.
func (n *Node) encloses(other *Node) bool {
	for other != nil && other != n {
		other = other.parent
	}
	return other == n
}

// hover finds the nodes under the mouse, and tells those for which that has changed.
func (r *inputRouter) hover(state *input.State) {
	if !state.Hovering() || !slices.ContainsFunc(r.listeners, func(n *Node) bool { return n.extra.input.hover.Len() > 0 }) {
		r.leaveWhere(func(*Node) bool { return true })
		return
	}
	defer r.forgetChosen()
	under := r.chooseAt(state.MousePosition(), func(l *listener) bool { return l.hover.Len() > 0 || l.takesPresses() })
	if len(under) > 0 {
		top := under[0]
		under = slices.DeleteFunc(under, func(n *Node) bool { return n.extra.input.hover.Len() == 0 || !n.encloses(top) })
	}
	r.leaveWhere(func(n *Node) bool { return !slices.Contains(under, n) })
	for _, n := range slices.Backward(under) {
		if slices.Contains(r.hovered, n) || !r.admits(n) {
			continue
		}
		r.hovered = append(r.hovered, n)
		for call := range n.extra.input.hover.All() {
			if slices.Contains(r.hovered, n) {
				call(HoverEvent{Over: true})
			}
		}
	}
}

func (r *inputRouter) leaveWhere(left func(*Node) bool) {
	for i := slices.IndexFunc(r.hovered, left); i >= 0; i = slices.IndexFunc(r.hovered, left) {
		n := r.hovered[i]
		r.hovered = slices.Delete(r.hovered, i, i+1)
		for call := range n.extra.input.hover.All() {
			call(HoverEvent{})
		}
	}
}
