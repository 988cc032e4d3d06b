package node

import (
	"math"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Position returns where the anchor is, in the parent's space.
func (n *Node) Position() geom.Vec { return n.position }

// SetPosition moves the anchor to a point in the parent's space. Like every setter of
// the transform, it panics on NaN or infinity.
func (n *Node) SetPosition(p geom.Vec) {
	if n.is(boundsCached|watched|tracked) || !p.IsFinite() {
		n.aboutToPlace(p)
	} else if n.is(needsPrevPose) {
		n.notePose()
	}
	n.position = p
}

func (n *Node) aboutToPlace(p geom.Vec) {
	if !p.IsFinite() {
		must.Finite("node: SetPosition", p.X, p.Y)
	}
	if n.is(tracked) {
		n.addTravel(p)
	}
	n.aboutToMove()
}

// Rotation returns the angle in degrees clockwise.
func (n *Node) Rotation() float64 { return n.rotation }

// SetRotation turns the node about its anchor, in degrees clockwise.
func (n *Node) SetRotation(degrees float64) {
	if degrees-degrees != 0 {
		must.Finite("node: SetRotation", degrees)
	}
	if n.is(boundsCached | watched | needsPrevPose | tracked) {
		n.aboutToMove()
	}
	n.rotation = degrees
	n.flags &^= linearCached
}

// Scale returns the scale of the x axis, which is that of both after [Node.SetScale].
func (n *Node) Scale() float64 { return n.scale[0].value() }

// SetScale scales both axes about the anchor.
func (n *Node) SetScale(scale float64) { n.SetScaleXY(geom.V(scale, scale)) }

// ScaleXY returns the scale of each axis.
func (n *Node) ScaleXY() geom.Vec { return geom.V(n.scale[0].value(), n.scale[1].value()) }

// SetScaleXY scales each axis about the anchor. A negative scale mirrors.
func (n *Node) SetScaleXY(scale geom.Vec) {
	if !scale.IsFinite() {
		must.Finite("node: SetScale", scale.X, scale.Y)
	}
	if n.is(boundsCached | watched | needsPrevPose | tracked) {
		n.aboutToMove()
	}
	n.scale = [2]unitFloat{toUnit(scale.X), toUnit(scale.Y)}
	n.flags &^= linearCached
}

// Skew returns the skew angles in degrees.
func (n *Node) Skew() geom.Vec {
	if !n.is(skewed) {
		return geom.Vec{}
	}
	return n.extra.skew
}

// SetSkew slants the node: a positive X leans its top to the right, and a positive Y
// lifts its right side.
func (n *Node) SetSkew(degrees geom.Vec) {
	must.Finite("node: SetSkew", degrees.X, degrees.Y)
	n.invalidateBounds()
	n.announceTransform()
	n.set(skewed, degrees != geom.Vec{})
	if n.is(skewed) {
		n.extras().skew = degrees
	}
	n.flags &^= linearCached
}

// Anchor returns the anchor, as fractions of the content size.
func (n *Node) Anchor() geom.Vec { return n.anchor }

// SetAnchor sets the point that the node is placed, turned and scaled by, as fractions
// of the content size: (0, 0) is its bottom left and (0.5, 0.5) its middle.
func (n *Node) SetAnchor(anchor geom.Vec) {
	must.Finite("node: SetAnchor", anchor.X, anchor.Y)
	n.invalidateBounds()
	n.announceTransform()
	n.anchor = anchor
}

// AnchorInPoints returns the anchor in the node's own space.
func (n *Node) AnchorInPoints() geom.Vec { return geom.V(n.anchor.X*n.size.W, n.anchor.Y*n.size.H) }

// IgnoresAnchorForPosition reports what SetIgnoreAnchorForPosition set.
func (n *Node) IgnoresAnchorForPosition() bool { return n.is(anchorIgnored) }

// SetIgnoreAnchorForPosition makes the position that of the bottom left corner. The
// node still turns and scales about its anchor.
func (n *Node) SetIgnoreAnchorForPosition(ignore bool) {
	n.invalidateBounds()
	n.announceTransform()
	n.set(anchorIgnored, ignore)
}

// ContentSize returns the size before scaling.
func (n *Node) ContentSize() geom.Size { return n.size }

// SetContentSize sets the size before scaling, which the anchor and hit tests go by.
// A sprite or rectangle stretches to fill it.
func (n *Node) SetContentSize(size geom.Size) {
	must.Finite("node: SetContentSize", size.W, size.H)
	if size != n.size {
		n.invalidateBounds()
		n.announceTransform()
		n.size = size
		if n.extra != nil {
			for f := range n.extra.callbacks[onResize].All() {
				f()
			}
		}
	}
}

// OnResize calls f after each change of the content size.
func (n *Node) OnResize(f func()) event.Handle { return n.on(onResize, f) }

// ToParent returns the transform from the node's space to its parent's.
func (n *Node) ToParent() geom.Affine {
	if !n.is(linearCached) {
		n.cacheLinear()
	}
	return n.anchored(n.linear[0], n.linear[1], n.linear[2], n.linear[3], n.position)
}

// anchored returns the transform with a linear part that puts the anchor at a position.
func (n *Node) anchored(a, b, c, d float64, at geom.Vec) geom.Affine {
	anchor := n.AnchorInPoints()
	if n.is(anchorIgnored) {
		at = at.Add(anchor)
	}
	return geom.Affine{A: a, B: b, C: c, D: d, TX: at.X - a*anchor.X - c*anchor.Y, TY: at.Y - b*anchor.X - d*anchor.Y}
}

func (n *Node) cacheLinear() {
	n.linear[0], n.linear[1], n.linear[2], n.linear[3] = n.linearOf(n.rotation, n.ScaleXY())
	n.flags |= linearCached
}

func (n *Node) linearOf(rotation float64, scale geom.Vec) (a, b, c, d float64) {
	sin, cos := geom.SinCos(rotation)
	a, b, c, d = cos*scale.X, -sin*scale.X, sin*scale.Y, cos*scale.Y
	if n.is(skewed) {
		tanX, tanY := math.Tan(n.extra.skew.X*math.Pi/180), math.Tan(n.extra.skew.Y*math.Pi/180)
		a, b, c, d = a+c*tanY, b+d*tanY, c+a*tanX, d+b*tanX
	}
	return a, b, c, d
}

// setToParent sets the position, rotation, scale and skew that make a transform.
func (n *Node) setToParent(m geom.Affine) {
	now := n.ToParent()
	const rounding = 1e-12
	across := geom.V(m.A, m.B)
	if across.Dist(geom.V(now.A, now.B))+geom.V(m.C, m.D).Dist(geom.V(now.C, now.D)) > rounding {
		width := math.Copysign(across.Len(), n.Scale()) // a mirrored node stays mirrored on its x axis
		rotation := across.Mul(width).Angle()
		up := geom.V(m.C, m.D).Rotate(-rotation)
		var skew geom.Vec
		if math.Abs(up.X) > rounding && width != 0 {
			skew.X = math.Atan(up.X/width) * 180 / math.Pi
		}
		n.SetRotation(rotation)
		n.SetScaleXY(geom.V(width, up.Y))
		n.SetSkew(skew)
	}
	position := m.Apply(n.AnchorInPoints())
	if n.is(anchorIgnored) {
		position = position.Sub(n.AnchorInPoints())
	}
	n.SetPosition(position)
}
