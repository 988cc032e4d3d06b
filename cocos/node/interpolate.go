package node

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// interpolation is where a scene's nodes were as the latest tick began, so that frames between
// ticks can show them on their way. Only nodes that moved are in it.
type interpolation struct {
	on       bool
	progress float64 // from where they were, at 0, to where they are, at 1
	moved    []prevPose
}

type prevPose struct {
	node *Node
	pose
}

// pose is what is interpolated of a node or a camera.
type pose struct {
	position, scale geom.Vec
	rotation        float64
}

// towards returns the pose part of the way to another.
func (p *pose) towards(to pose, t float64) pose {
	return pose{p.position.Lerp(to.position, t), p.scaleTowards(to.scale, t), p.rotationTowards(to.rotation, t)}
}

// rotationTowards goes the short way.
func (p *pose) rotationTowards(to, t float64) float64 {
	turn := to - p.rotation
	if turn > 180 || turn < -180 {
		turn -= 360 * math.RoundToEven(turn/360)
	}
	return to - turn*(1-t)
}

// scaleTowards does not mirror gradually.
func (p *pose) scaleTowards(to geom.Vec, t float64) geom.Vec {
	if p.scale == to || p.scale.X*to.X < 0 || p.scale.Y*to.Y < 0 {
		return to
	}
	return geom.Vec{X: p.scale.X + (to.X-p.scale.X)*t, Y: p.scale.Y + (to.Y-p.scale.Y)*t}
}

func (n *Node) pose() pose { return pose{n.position, n.ScaleXY(), n.rotation} }

// SkipInterpolation makes the node jump to wherever this tick leaves it, when the App asks
// for Interpolate. Call it on a teleport. Entering a scene and waking do so by themselves.
// Inside an action, it also makes physics take this tick's moves so far as a jump, not a ride.
func (n *Node) SkipInterpolation() {
	if n.is(tracked) {
		n.dropTickTravel()
	}
	if n.is(needsPrevPose) {
		n.notePose()
	}
	n.flags &^= interpolated
}

// SkipInterpolation makes the camera jump to wherever this tick leaves it: see
// [Node.SkipInterpolation].
func (c *Camera) SkipInterpolation() { c.interpolated = false }

// aboutToMove must come before a change of position, rotation or scale, if the node is
// cached or interpolated.
func (n *Node) aboutToMove() {
	n.invalidateBounds()
	if n.is(tracked) {
		n.announceTransform()
	}
	if n.is(needsPrevPose) {
		n.notePose()
	}
}

// notePose keeps the node's pose to interpolate from, and stops watching for its moves until the next tick.
func (n *Node) notePose() {
	g := &n.scene.interpolation
	count := len(g.moved)
	n.flags, n.prevPose = n.flags&^needsPrevPose|interpolated, int32(count)
	if count == cap(g.moved) {
		g.moved = append(g.moved, prevPose{})
	}
	// It is filled in place, as a literal would be built aside and copied.
	g.moved = g.moved[:count+1]
	p := &g.moved[count]
	p.node, p.position, p.scale, p.rotation = n, n.position, n.ScaleXY(), n.rotation
}

// SetInterpolate makes the scene keep what interpolation needs. Call it before Enter.
func (st Stage) SetInterpolate(on bool) { st.scene.interpolation.on = on }

// BeginTick makes the present places those that the coming frames set off from.
func (st Stage) BeginTick() {
	s := st.scene
	if !s.interpolation.on {
		return
	}
	moved := s.interpolation.moved
	for i := range moved {
		if n := moved[i].node; n.scene == s {
			n.flags = n.flags&^interpolated | needsPrevPose
		}
		moved[i].node = nil
	}
	s.interpolation.moved = s.interpolation.moved[:0]
	for _, c := range s.cameras {
		c.before, c.interpolated = c.pose(), true
	}
}

// SetProgress says how far the next frame is from the tick before the latest, at 0, to the
// latest, at 1.
func (st Stage) SetProgress(progress float64) { st.scene.interpolation.progress = progress }

// shownToParent is [Node.ToParent] for the frame being drawn.
func (n *Node) shownToParent() geom.Affine {
	if !n.is(interpolated) {
		return n.ToParent()
	}
	g := &n.scene.interpolation
	shown := g.moved[n.prevPose].towards(n.pose(), g.progress)
	a, b, c, d := n.linearOf(shown.rotation, shown.scale)
	return n.anchored(a, b, c, d, shown.position)
}

func (c *Camera) pose() pose { return pose{c.Position(), geom.V(c.Zoom(), c.Zoom()), c.rotation} }

// shown returns the camera as it is in the frame being drawn.
func (c *Camera) shown() Camera {
	shown := *c
	if c.interpolated {
		p := c.before.towards(c.pose(), c.scene.interpolation.progress)
		shown.position, shown.moved, shown.zoom, shown.rotation = p.position, true, toUnit(p.scale.X), p.rotation
		if c.glide != (glide{}) {
			shown.bounds, shown.glide = geom.Rect{}, glide{} // the two poses have allowed for both
		}
	}
	return shown
}
