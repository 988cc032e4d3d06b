package sim

import "github.com/gocos/gocos/cocos/geom"

// Place returns where the body is, or would be if its node were active.
func (b *Body[B]) Place() Pose {
	b.Sync()
	if b.awake {
		return b.Pose
	}
	b.World.frames.forget()
	now, frame := b.observe()
	b.World.frames.forget()
	return now.pose(frame)
}

// Teleport puts the body, and its node, at a point of the world.
func (b *Body[B]) Teleport(to geom.Vec) {
	b.World.Finite("Teleport", to)
	b.moveNode(to)
	b.Node.SkipInterpolation()
	b.catchUp()
}

// Nudge is [Body.Teleport] for a move so small that it may be drawn as a motion.
func (b *Body[B]) Nudge(to geom.Vec) {
	b.moveNode(to)
	b.catchUp()
}

func (b *Body[B]) moveNode(to geom.Vec) {
	w, n := b.World, b.Node
	b.Sync()
	if n == w.Owner {
		return
	}
	fromWorld, _ := w.Locate(n.Parent()).Inverse()
	to = fromWorld.Apply(to)
	if n.IgnoresAnchorForPosition() {
		to = to.Sub(n.AnchorInPoints())
	}
	n.SetPosition(to)
}

// catchUp brings the body to its node, with no part of the way counting as a carry.
func (b *Body[B]) catchUp() {
	b.fresh = b.awake
	b.takeTravel()
	b.Sync()
}
