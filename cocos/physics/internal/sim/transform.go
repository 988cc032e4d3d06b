package sim

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// nodeTransform is everything of a node's own that places its shapes.
type nodeTransform struct {
	position      geom.Vec
	rotation      float64
	scale         geom.Vec
	anchor        geom.Vec // in points
	skew          geom.Vec
	ignoresAnchor bool // the position is that of the corner
}

var identity = geom.Identity()

func (s *nodeTransform) read(n *node.Node) {
	s.position, s.rotation, s.scale = n.Position(), n.Rotation(), n.ScaleXY()
	s.anchor, s.skew, s.ignoresAnchor = n.AnchorInPoints(), n.Skew(), n.IgnoresAnchorForPosition()
}

func (s *nodeTransform) matches(n *node.Node) bool {
	return s.position == n.Position() && s.rotation == n.Rotation() && s.scale == n.ScaleXY() &&
		s.anchor == n.AnchorInPoints() && s.skew == n.Skew() && s.ignoresAnchor == n.IgnoresAnchorForPosition()
}

// pose returns where the node is in the world. A frame maps its parent's space to that.
func (s *nodeTransform) pose(frame geom.Affine) Pose {
	pivot := s.position
	if s.ignoresAnchor {
		pivot = pivot.Add(s.anchor)
	}
	if frame == identity {
		return Pose{pivot, s.rotation}
	}
	angle, sense := turning(frame)
	return Pose{frame.Apply(pivot), angle + sense*s.rotation}
}

// turning returns a frame's angle, and -1 if it is mirrored or else 1.
func turning(frame geom.Affine) (angle, sense float64) {
	if frame.B != 0 || frame.A < 0 {
		angle = geom.V(frame.A, frame.B).Angle()
	}
	return angle, math.Copysign(1, frame.A*frame.D-frame.B*frame.C)
}

// form returns what is left of the node's transform once its pose is taken out.
func (s *nodeTransform) form(frame geom.Affine) geom.Affine {
	m := geom.Translation(s.anchor.Neg())
	if s.skew != (geom.Vec{}) {
		m = m.Then(geom.Affine{A: 1, B: math.Tan(s.skew.Y * math.Pi / 180), C: math.Tan(s.skew.X * math.Pi / 180), D: 1})
	}
	m = m.Then(geom.Scaling(s.scale.X, s.scale.Y))
	if linear(frame) == identity {
		return m
	}
	return m.Then(geom.Rotation(s.rotation)).Then(linear(frame)).Then(geom.Rotation(-s.pose(frame).Angle))
}

func linear(m geom.Affine) geom.Affine { return geom.Affine{A: m.A, B: m.B, C: m.C, D: m.D} }

// Changes smaller than this are rounding.
const rounding = 1e-9

func near(a, b geom.Vec) bool {
	return math.Abs(a.X-b.X)+math.Abs(a.Y-b.Y) <= rounding+1e-15*(math.Abs(a.X)+math.Abs(a.Y))
}

func nearAngle(a, b float64) bool { return near(geom.V(a, 0), geom.V(b, 0)) }

func alike(m, n geom.Affine) bool {
	return near(geom.V(m.A, m.B), geom.V(n.A, n.B)) && near(geom.V(m.C, m.D), geom.V(n.C, n.D)) &&
		near(geom.V(m.TX, m.TY), geom.V(n.TX, n.TY))
}

// frameCache saves working out one parent's frame for each of its children.
type frameCache struct {
	parent       *node.Node
	frame        geom.Affine
	parentsMoved bool // the world has moved a node that has children
}

func (c *frameCache) forget() { c.parent = nil }

// frameOf returns the transform from a node's space to the world's, which is the owner's.
func (w *World[B]) frameOf(parent *node.Node) geom.Affine {
	if parent == w.Owner || parent == nil {
		return identity
	}
	c := &w.frames
	if parent != c.parent {
		c.parent, c.frame = parent, w.Locate(parent)
	}
	return c.frame
}

// Locate returns the transform from a node's space to the world's. A tree that has yet to
// be added counts as being under the owner.
func (w *World[B]) Locate(n *node.Node) geom.Affine {
	m, root := identity, n
	for ; n != nil; root, n = n, n.Parent() {
		if n == w.Owner {
			return m
		}
		m = m.Then(n.ToParent())
	}
	if root.IsAncestorOf(w.Owner) {
		fromRoot, _ := w.Owner.ToWorld().Inverse()
		return m.Then(fromRoot)
	}
	return m
}
