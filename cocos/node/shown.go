package node

import "github.com/gocos/gocos/cocos/geom"

// ShownWithin returns the transform from n's space to that of an ancestor, or of the world if
// that is nil, in the frame being drawn. It is for a [Drawer]: when the App asks for
// Interpolate, nodes are drawn short of where [Node.ToWorld] has them.
func ShownWithin(n Noder, ancestor *Node) geom.Affine {
	m := geom.Identity()
	for at := nodeOf("node: ShownWithin", n); at != nil && at != ancestor; at = at.parent {
		m = m.Then(at.shownToParent())
	}
	return m
}

// ViewCenter returns the point of the node's own space that is in the middle of the view of
// the camera being drawn, whatever clips it, and before any effect moves it. It reports false
// if no camera shows the node, as on the HUD, or the node is scaled to nothing.
func (s Subtree) ViewCenter() (geom.Vec, bool) {
	c := s.painter.camera
	if c == nil || s.node.scene != c.scene {
		return geom.Vec{}, false
	}
	fromScreen, ok := ShownWithin(s.node, nil).Then(c.layerToScreen(s.node.totalParallax())).Inverse()
	return fromScreen.Apply(c.ScreenRect().Center()), ok
}
