package sim

import (
	"math"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// link is how a body last saw its node. It compares, to learn what has changed.
type link struct {
	direct    bool // the node is a child of the owner, so frame is the identity
	rejoining bool
	unchanged bool // a tick need not look at the node unless it is marked dirty
	spun      bool // the last change of angle came from an action
	seen      nodeTransform

	frame        geom.Affine
	form         geom.Affine
	travel       geom.Vec
	parentTravel geom.Vec
}

// Sync brings the body and its node together: the node gets what the world has done, and
// the body what the game has.
func (b *Body[B]) Sync() {
	if !b.awake {
		return
	}
	frames := &b.World.frames
	frames.forget()
	if !b.fresh {
		b.keepPlace()
		b.push()
	}
	b.pull()
	frames.forget()
}

// observe returns the node's transform and frame as they are now.
func (b *Body[B]) observe() (now nodeTransform, frame geom.Affine) {
	if b.Node == b.World.Owner {
		return nodeTransform{scale: geom.V(1, 1)}, identity
	}
	now.read(b.Node)
	return now, b.World.frameOf(b.Node.Parent())
}

// pull gives the body whatever has been done to its node.
func (b *Body[B]) pull() {
	l := &b.link
	if !b.fresh && l.seen.matches(b.Node) && (l.direct || l.frame == b.World.frameOf(b.Node.Parent())) {
		l.spun = false
		return
	}
	l.unchanged = false
	now, frame := b.observe()
	if !b.fresh && now == l.seen && alike(frame, l.frame) {
		return
	}
	b.joined = b.joined || b.sharesRoot()
	if b.fresh {
		b.carry = b.carriedSinceWaking(frame)
	} else {
		b.carry = b.carry.Plus(b.carriedBy(&now, frame))
	}
	b.carried = b.carry != Pose{}
	l.seen, l.frame, l.direct = now, frame, b.Node.Parent() == b.World.Owner
	to, form := now.pose(frame).minus(b.carry), now.form(frame)
	moved, rejoining := !near(to.At, b.At) || !nearAngle(to.Angle, b.Angle), l.rejoining
	if moved || rejoining {
		b.Pose, b.from = to, to.At
	}
	b.fresh, l.rejoining = false, false
	switch {
	case !alike(form, l.form):
		b.reshape(form)
	case rejoining:
		b.join(Joined)
	case moved:
		b.teleport(to)
	}
	if b.carried {
		b.World.engine.Changed(b.Outer, Carried)
	}
}

// takeTravel returns how far actions have moved the node and those above it since the last call.
func (b *Body[B]) takeTravel() (own, inherited geom.Vec) {
	l := &b.link
	travel := node.ActionTravel(b.Node)
	parentTravel, _ := b.World.travelOf(b.Node.Parent())
	own, inherited = travel.Sub(l.travel), parentTravel.Sub(l.parentTravel)
	l.travel, l.parentTravel, l.spun = travel, parentTravel, false
	return own, inherited
}

// carriedSinceWaking is for a body that has yet to be placed, though its actions may have begun.
func (b *Body[B]) carriedSinceWaking(frame geom.Affine) Pose {
	own, inherited := b.takeTravel()
	if b.Node == b.World.Owner {
		return Pose{}
	}
	return Pose{At: linear(frame).Apply(own).Add(inherited)}
}

// carriedBy returns the part of a change that actions made, on the node or above it.
func (b *Body[B]) carriedBy(now *nodeTransform, frame geom.Affine) (carry Pose) {
	l, n := &b.link, b.Node
	travel, acts := node.ActionTravel(n), node.HasActions(n)
	carry.At, l.travel = linear(frame).Apply(travel.Sub(l.travel)), travel
	// Turns are not tracked, so one counts as an action's if there is, or just was, any.
	if now.rotation != l.seen.rotation && (l.spun || acts) {
		_, sense := turning(frame)
		carry.Angle = sense * math.Remainder(now.rotation-l.seen.rotation, 360)
	}
	if frame != l.frame {
		parentTravel, parentActs := b.World.travelOf(n.Parent())
		acts = acts || parentActs
		if linear(frame) == linear(l.frame) {
			carry.At = carry.At.Add(parentTravel.Sub(l.parentTravel))
		} else if l.spun || parentActs {
			by := l.seen.pose(frame).minus(l.seen.pose(l.frame))
			carry = carry.Plus(Pose{by.At, math.Remainder(by.Angle, 360)})
		}
		l.parentTravel = parentTravel
	}
	l.spun = carry.Angle != 0 && acts
	return carry
}

// travelOf adds up, in the world's space, the travel of a node and of those above it, and
// reports whether any of them has an action.
func (w *World[B]) travelOf(n *node.Node) (sum geom.Vec, acts bool) {
	for ; n != nil && n != w.Owner && !n.IsAncestorOf(w.Owner); n = n.Parent() {
		if travel := node.ActionTravel(n); travel != (geom.Vec{}) {
			sum = sum.Add(linear(w.Locate(n.Parent())).Apply(travel))
		}
		acts = acts || node.HasActions(n)
	}
	return sum, acts
}

// push moves the node to the body, unless the game has moved it first, and reports
// whether that moved any children.
func (b *Body[B]) push() bool {
	if b.Kind == collide.Static {
		return false
	}
	l, n, to := &b.link, b.Node, b.Pose
	if b.carried {
		to = to.Plus(b.carry)
	}
	if !l.direct {
		fromWorld, ok := l.frame.Inverse()
		if !ok {
			return false
		}
		angle, sense := turning(l.frame)
		to = Pose{fromWorld.Apply(to.At), sense * (to.Angle - angle)}
	}
	if l.seen.ignoresAnchor {
		to.At = to.At.Sub(l.seen.anchor)
	}
	if !to.At.IsFinite() { // under a parent that is scaled to almost nothing
		return false
	}
	// The body need not hear of a move that is its own.
	moved, dirty := false, b.dirty
	b.dirty = true
	if !near(to.At, l.seen.position) && n.Position() == l.seen.position {
		n.SetPosition(to.At)
		l.seen.position, moved = to.At, true
	}
	if !nearAngle(to.Angle, l.seen.rotation) && n.Rotation() == l.seen.rotation {
		n.SetRotation(to.Angle)
		l.seen.rotation, moved = to.Angle, true
	}
	b.dirty = dirty
	if !moved || n.ChildCount() == 0 {
		return false
	}
	b.World.frames.forget()
	b.World.frames.parentsMoved = b.World.stepping
	return true
}

// keepPlace stops a dynamic body from being dragged along when the world moves a body
// that its node is under.
func (b *Body[B]) keepPlace() {
	if b.World.frames.parentsMoved && b.Kind == collide.Dynamic && !b.link.direct {
		b.link.frame = b.World.frameOf(b.Node.Parent())
	}
}

// publish moves every node to its body.
func (w *World[B]) publish() {
	for i, b := range w.Live {
		w.fetchLink(i)
		if b != nil && !b.fresh {
			b.push()
		}
	}
	// Each pass settles one more generation of bodies under bodies.
	for again := w.frames.parentsMoved; again; {
		again = false
		w.frames.forget()
		for _, b := range w.Live {
			if b != nil && !b.fresh && !b.link.direct {
				b.keepPlace()
				again = b.push() || again
				b.pull()
			}
		}
	}
	w.frames.forget()
}
