package sim

import (
	"fmt"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grid"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Pose is where a node's anchor is in a world, and its angle in degrees clockwise.
type Pose struct {
	At    geom.Vec
	Angle float64
}

// Plus returns the pose moved and turned by another.
func (p Pose) Plus(q Pose) Pose { return Pose{p.At.Add(q.At), p.Angle + q.Angle} }

func (p Pose) minus(q Pose) Pose { return Pose{p.At.Sub(q.At), p.Angle - q.Angle} }

// Body is a node's shapes in a world. Only the node holds on to it while that is inactive.
type Body[B any] struct {
	// What each tick reads comes first.
	Pose
	Node  *node.Node
	World *World[B]
	Outer B
	Kind  collide.Kind
	// Solid says that it has a part that is not a sensor.
	Solid        bool
	awake        bool
	fresh        bool
	carried      bool // carry is not zero
	probing      bool // some part looks for its own contacts
	hasListeners bool
	removed      bool
	dirty        bool // its node may have moved since it last looked
	joined       bool // its node has been in the owner's tree
	// Version changes when it is teleported, is reshaped or leaves.
	Version uint32
	index   int32
	Parts   []*Part[B]
	// Box is round all the parts, from At.
	Box    grid.Box
	from   geom.Vec // At as the step began, while there are sensors
	turned float64  // the angle that the parts are ready for
	pairs  *pair[B]

	// Most bodies are one piece, which is kept here so that it is fetched with the rest.
	first struct {
		list  [1]*Part[B]
		point [1]geom.Vec
		part  Part[B]
	}

	link  link
	live  liveness
	carry Pose // how far actions have taken the node ahead

	id        uint64
	fixtures  []fixture
	pairCount int
	listeners *Listeners[B]
	watches   [2]event.Handle
}

// Attach puts a new body in the world, whenever its node is active.
func (w *World[B]) Attach(b *Body[B], outer B, call string, n node.Noder, kind collide.Kind, shapes []collide.Shape) {
	must.Have(w.Name+": "+call, n != nil && n.AsNode() != nil, "node")
	w.born++
	b.Node, b.World, b.Outer, b.id = n.AsNode(), w, outer, w.born
	b.checkKind(call, kind)
	b.Kind = kind
	first := &b.first
	first.part.Body, first.part.Points, first.list[0] = b, first.point[:0], &first.part
	b.Parts = first.list[:0]
	b.setFixtures(call, shapes)
	b.watches = [...]event.Handle{b.Node.OnActiveChange(b.follow), b.Node.OnTransformChange(b.markDirty)}
	if b.Node.Active() {
		b.follow(true)
	} else {
		// Searches see it while a level is being built. It leaves if it misses the next step.
		b.wake()
		w.holdsInactive = true
	}
}

func (b *Body[B]) markDirty() {
	if !b.dirty && b.awake {
		b.dirty = true
		b.World.dirty = append(b.World.dirty, b)
		b.makeLive()
	}
}

func (b *Body[B]) wake() {
	w := b.World
	b.awake, b.fresh, b.index = true, true, int32(len(w.Bodies))
	w.Bodies, w.fresh = append(w.Bodies, b), append(w.fresh, b)
	b.makeLive()
	b.link.rejoining = true
	b.takeTravel()
}

// searchable reports whether the game has neither parked nor removed the node. The world learns
// of either only while the node is active.
func (b *Body[B]) searchable() bool {
	if b.Node.Active() {
		return true
	}
	for n := b.Node; n != nil && n != b.World.Owner; n = n.Parent() {
		if n.Parked() {
			return false
		}
	}
	return !b.joined || b.sharesRoot()
}

func (b *Body[B]) sharesRoot() bool { return rootOf(b.Node) == rootOf(b.World.Owner) }

func rootOf(n *node.Node) *node.Node {
	for n.Parent() != nil {
		n = n.Parent()
	}
	return n
}

func (b *Body[B]) checkKind(call string, kind collide.Kind) {
	w := b.World
	if kind > collide.Dynamic {
		panic(fmt.Sprintf("%s: %s: there is no kind %d; give Static, Kinematic or Dynamic", w.Name, call, kind))
	}
	if kind != collide.Static && (b.Node == w.Owner || b.Node.IsAncestorOf(w.Owner)) {
		panic(fmt.Sprintf("%s: %s: the body would move its own world; put it on a node under the world's owner", w.Name, call))
	}
}

func (b *Body[B]) follow(active bool) {
	w := b.World
	if active {
		w.bus, b.joined = b.Node.Scene().Services().Bus, true
	}
	switch {
	case active && b.awake:
		b.fresh, w.fresh = true, append(w.fresh, b) // it may have another parent by now
		b.makeLive()
	case active:
		b.wake()
	case w.Owner.Active():
		b.leave()
	}
	// Otherwise the whole world has stopped, as under a pause menu, and keeps its contacts.
}

// Awake reports whether the body is in the world.
func (b *Body[B]) Awake() bool { return b.awake && !b.link.rejoining }

// Removed reports whether the body is gone for good.
func (b *Body[B]) Removed() bool { return b.removed }

// Remove takes the body out of the world for good.
func (b *Body[B]) Remove() {
	b.removed = true
	for _, watch := range b.watches {
		watch.Cancel()
	}
	b.leave()
}

func (b *Body[B]) leave() {
	if !b.awake {
		return
	}
	w := b.World
	if w.stepping && !b.fresh {
		w.frames.forget()
		b.push()
	}
	b.awake, b.fresh, b.link.rejoining = false, false, false
	w.Bodies[b.index] = nil
	w.holes++
	b.dropLive()
	b.unindex(b.Parts)
	b.setProbing(false)
	b.changed(Left)
	w.endPairs(b)
}

func (b *Body[B]) changed(how Change) {
	b.Version++
	b.makeLive()
	b.World.engine.Changed(b.Outer, how)
}

// SetKind changes what moves the body.
func (b *Body[B]) SetKind(kind collide.Kind) {
	b.checkKind("SetKind", kind)
	if kind != b.Kind {
		b.Sync()
		b.Kind, b.link.unchanged = kind, false
		b.rebuild()
	}
}

// SetShapes gives the body other shapes, and ends its contacts.
func (b *Body[B]) SetShapes(shapes []collide.Shape) {
	b.setFixtures("SetShapes", shapes)
	b.rebuild()
	b.World.endPairs(b)
}

func (b *Body[B]) rebuild() {
	b.link.form = geom.Affine{}
	if b.Awake() {
		b.Sync()
		b.dropCarry()
		b.reshape(b.link.seen.form(b.link.frame))
	}
}

// Shapes returns a copy of the body's shapes.
func (b *Body[B]) Shapes() []collide.Shape {
	shapes := make([]collide.Shape, len(b.fixtures))
	for i := range shapes {
		shapes[i] = copyOf(b.fixtures[i].Shape)
	}
	return shapes
}

// Listeners returns the callbacks for the body's contacts.
func (b *Body[B]) Listeners() *Listeners[B] {
	if b.listeners == nil {
		b.listeners, b.hasListeners = new(Listeners[B]), true
	}
	return b.listeners
}

// Carried reports whether an action has taken the node ahead of the body.
func (b *Body[B]) Carried() bool { return b.carried }

// TakeCarry returns the share of this step in what actions have done to the node.
func (b *Body[B]) TakeCarry() Pose {
	if !b.carried {
		return Pose{}
	}
	steps := float64(b.World.stepsLeft)
	share := Pose{b.carry.At.Mul(1 / steps), b.carry.Angle / steps}
	b.carry = b.carry.minus(share)
	b.carried = b.carry != Pose{}
	return share
}

// dropCarries lets bodies catch up with actions while the world stands still.
func (w *World[B]) dropCarries() {
	for _, b := range w.Live {
		if b != nil {
			b.dropCarry()
		}
	}
}

func (b *Body[B]) dropCarry() {
	if b.carried {
		to := b.Plus(b.carry)
		b.carry, b.carried = Pose{}, false
		b.teleport(to)
	}
}

func (b *Body[B]) teleport(to Pose) {
	b.Pose, b.from = to, to.At
	b.File()
	b.changed(Teleported)
}
