package node

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/render"
)

// AddCamera adds a camera, whose view is drawn over those of the others: for a second
// player, or a minimap. See [Camera.SetViewport] for the viewport.
func (s *Scene) AddCamera(viewport geom.Rect) *Camera {
	c := &Camera{scene: s}
	c.SetViewport(viewport)
	s.cameras = append(s.cameras, c)
	return c
}

// Remove takes a camera that was added out of its scene for good. It panics on the
// scene's first camera.
func (c *Camera) Remove() {
	if c == &c.scene.camera {
		panic("node: Camera.Remove: a scene keeps its first camera; call SetEnabled(false)")
	}
	c.scene.cameras = slices.DeleteFunc(c.scene.cameras, func(other *Camera) bool { return other == c })
	c.target, c.framed = nil, nil
}

// Enabled reports what SetEnabled set, at first true.
func (c *Camera) Enabled() bool { return !c.off }

// SetEnabled sets whether the camera's view is drawn and takes presses. It follows its
// target either way.
func (c *Camera) SetEnabled(enabled bool) { c.off = !enabled }

// Viewport returns what SetViewport set, at first the whole screen.
func (c *Camera) Viewport() geom.Rect {
	if c.viewport.Empty() {
		return geom.R(0, 0, 1, 1)
	}
	return c.viewport
}

// SetViewport sets the part of the screen that shows the camera's view, in fractions of
// the visible area: (0.5, 0, 0.5, 1) is the right half. A smaller one shows less of the
// world, at the same scale.
func (c *Camera) SetViewport(fractions geom.Rect) {
	must.Finite("node: Camera.SetViewport", fractions.X, fractions.Y, fractions.W, fractions.H)
	if fractions.Empty() || fractions.W > 1 || fractions.H > 1 {
		panic(fmt.Sprintf("node: Camera.SetViewport: the size is %v by %v; pass fractions of the screen, above 0 and up to 1", fractions.W, fractions.H))
	}
	c.viewport = fractions
}

// ScreenRect returns the viewport in design points.
func (c *Camera) ScreenRect() geom.Rect {
	screen, part := c.scene.area.visible, c.Viewport()
	corner := screen.At(part.X, part.Y)
	return geom.R(corner.X, corner.Y, screen.W*part.W, screen.H*part.H)
}

// SetBackground fills the viewport behind the camera's view. With nil, as at first, what
// lies under it shows through.
func (c *Camera) SetBackground(fill color.Color) {
	c.background = (render.Color{})
	if fill != nil {
		c.background = render.ColorOf(fill)
	}
}

// SetHidden sets whether the camera leaves n and its subtree out of its view.
func (c *Camera) SetHidden(n Noder, hide bool) {
	target := nodeOf("node: Camera.SetHidden", n)
	s := target.presented()
	s.hiddenFrom = slices.DeleteFunc(s.hiddenFrom, func(other *Camera) bool { return other == c })
	if hide {
		s.hiddenFrom = append(s.hiddenFrom, c)
	}
	target.syncPresentation()
}

// shows reports whether the camera shows a node, given that it shows the parent.
func (c *Camera) shows(n *Node) bool {
	return !n.is(perCamera) || (!n.isHUD() && !slices.Contains(n.extra.presentation.hiddenFrom, c))
}

func (c *Camera) showsAllOf(n *Node) bool {
	for n != nil && c.shows(n) {
		n = n.parent
	}
	return n == nil
}

// CameraAt returns the camera whose view is on top at a point of the screen, or nil.
func (s *Scene) CameraAt(screen geom.Vec) *Camera { return s.cameraFor(nil, screen) }

// cameraFor returns the camera through which a point of the screen may show n, or nil.
func (s *Scene) cameraFor(n *Node, screen geom.Vec) *Camera {
	for _, c := range slices.Backward(s.cameras) {
		switch {
		case c.off || (c.Viewport() != geom.R(0, 0, 1, 1) && !c.ScreenRect().Contains(screen)):
		case c.showsAllOf(n):
			return c
		case c.background.A > 0:
			return nil
		}
	}
	return nil
}

// worldAt returns the point of the world that a point of the screen shows of a node, and
// whether the node can be seen there at all. The HUD and each parallax layer are worlds of
// their own. It looks through the camera at start, where the press began, so that a drag
// does not jump at the edge of a viewport.
func (s *Scene) worldAt(n *Node, start, screen geom.Vec) (world geom.Vec, seen bool) {
	var c *Camera
	seen = n.onHUD()
	if !seen {
		c = s.cameraFor(n, start)
		seen = c != nil && (screen == start || c == s.cameraFor(n, screen))
		if c == nil {
			c = &s.camera
		}
	}
	for above := n; above != nil && seen; above = above.parent {
		if above.clips() && (c != nil || above.parent != nil) {
			fromWorld, ok := above.ToWorld().Inverse()
			area := above.size.Rect()
			seen = ok && !area.Empty() && area.Contains(fromWorld.Apply(c.layerAt(above, screen)))
		}
	}
	return c.layerAt(n, screen), seen
}

// layerAt returns the point of n's layer under a point of the screen. The camera of the
// HUD is nil.
func (c *Camera) layerAt(n *Node, screen geom.Vec) geom.Vec {
	if c == nil {
		return screen
	}
	toLayer, _ := c.layerToScreen(n.totalParallax()).Inverse()
	return toLayer.Apply(screen)
}

// paintViews draws a scene through each camera, and then its HUD.
func (p *Painter) paintViews(s *Scene, screen render.Placement) {
	outer := p.camera
	for _, c := range s.cameras {
		p.camera = c
		switch {
		case c.off:
		case c.Viewport() == geom.R(0, 0, 1, 1):
			p.paintView(c, screen)
		default:
			p.canvas.Clip(c.ScreenRect(), &screen, func() { p.paintView(c, screen) })
		}
	}
	p.camera = nil
	if s.hud != nil && s.hud.parent == &s.Node {
		var own render.Placement
		s.place(&screen, &own)
		p.Paint(p.canvas, s.hud, s.placeChildren(&own))
	}
	p.camera = outer
}

func (p *Painter) paintView(c *Camera, at render.Placement) {
	if c.background.A > 0 {
		p.canvas.Quad(&render.Quad{Dst: render.BoxOf(c.ScreenRect())}, &render.Placement{Transform: at.Transform, Tint: at.Tint.Mul(c.background)})
	}
	actual := *c
	*c = c.shown()
	defer func() { *c = actual }()
	at.Transform = c.toScreen().Then(at.Transform)
	if p.canvas.Sharp() {
		c.snapView(&at.Transform)
	}
	var own render.Placement
	if root := &c.scene.Node; p.placeSlowPath(root, &at, &own) {
		p.paintClipped(root, own)
	}
}
