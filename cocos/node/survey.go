package node

import (
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/render"
)

// AddDebugDrawer has d draw in n's space, over the whole game, while
// the inspector is showing shapes. Each physics world has one.
func AddDebugDrawer(n Noder, d Drawer) event.Handle {
	must.Have("node: AddDebugDrawer", d != nil, "drawer")
	return nodeOf("node: AddDebugDrawer", n).presented().debugDrawers.Add(d)
}

// viewpoint is a camera as it is in the frame being drawn, or the HUD's lack of one.
type viewpoint struct {
	camera *Camera // nil for the HUD
	shown  Camera
	area   geom.Rect
}

// viewpoints yields them from back to front.
func (s *Scene) viewpoints(yield func(*viewpoint) bool) {
	for _, c := range s.cameras {
		if !c.off && !yield(&viewpoint{c, c.shown(), c.ScreenRect()}) {
			return
		}
	}
	yield(&viewpoint{area: s.area.visible})
}

// toScreen is for a node that the viewpoint shows.
func (v *viewpoint) toScreen(n *Node) geom.Affine {
	if v.camera == nil {
		return ShownWithin(n, nil)
	}
	return ShownWithin(n, nil).Then(v.shown.layerToScreen(n.totalParallax()))
}

// survey calls see with each node that the viewpoint shows of a scene.
func (v *viewpoint) survey(s *Scene, see func(*Node, geom.Affine)) {
	var visit func(n *Node, toScreen geom.Affine)
	visit = func(n *Node, toScreen geom.Affine) {
		if n.is(hidden|parked) || (v.camera != nil && !v.camera.shows(n)) {
			return
		}
		if n.is(perCamera) {
			toScreen = v.toScreen(n)
		}
		see(n, toScreen)
		for child := range n.eachChild {
			visit(child, child.shownToParent().Then(toScreen))
		}
	}
	switch {
	case v.camera != nil:
		visit(&s.Node, v.toScreen(&s.Node))
	case s.hud != nil && s.hud.isHUD() && !s.is(hidden|parked):
		visit(s.hud, v.toScreen(s.hud))
	}
}

// HUD returns the scene's HUD, or nil, without adding one.
func (st Stage) HUD() *Node { return st.scene.hud }

// Survey calls see with each node that is shown, once for each camera, with the transform
// from its space to the screen and the part of the screen that the camera has.
func (st Stage) Survey(see func(n *Node, toScreen geom.Affine, view geom.Rect)) {
	for v := range st.scene.viewpoints {
		v.survey(st.scene, func(n *Node, toScreen geom.Affine) { see(n, toScreen, v.area) })
	}
}

// Locate is Survey for one node of the scene, which may be hidden.
func (st Stage) Locate(n *Node, see func(n *Node, toScreen geom.Affine, view geom.Rect)) {
	for v := range st.scene.viewpoints {
		if (v.camera == nil && n.onHUD()) || (v.camera != nil && v.camera.showsAllOf(n)) {
			see(n, v.toScreen(n), v.area)
		}
	}
}

// PaintDebug calls the scene's debug drawers. at places the screen's design points.
func (st Stage) PaintDebug(c *render.Canvas, at render.Placement) {
	st.Survey(func(n *Node, toScreen geom.Affine, view geom.Rect) {
		if n.extra == nil || n.extra.presentation == nil {
			return
		}
		for d := range n.extra.presentation.debugDrawers.All() {
			c.Clip(view, &at, func() { d.Draw(c, &render.Placement{Transform: toScreen.Then(at.Transform), Tint: at.Tint}) })
		}
	})
}

// NodesAt returns the nodes that draw at a point of the screen, and those that only have
// it within their content size, each from the top down. drawsAt is given a transform that puts
// the point at the origin, and whether it is within the content size.
func (st Stage) NodesAt(screen geom.Vec, drawsAt func(n *Node, toSpace geom.Affine, inside bool) bool) (drawn, empty []*Node) {
	s := st.scene
	for v := range s.viewpoints {
		firstDrawn, firstEmpty := len(drawn), len(empty)
		v.survey(s, func(n *Node, toScreen geom.Affine) {
			fromScreen, ok := toScreen.Inverse()
			area := n.size.Rect()
			inside := ok && !area.Empty() && area.Contains(fromScreen.Apply(screen))
			if !inside && (!area.Empty() || !n.is(hasDrawer)) {
				return
			}
			if _, seen := s.worldAt(n, screen, screen); !seen || (v.camera != nil && v.camera != s.cameraFor(n, screen)) {
				return
			}
			if drawsAt(n, toScreen.Then(geom.Translation(screen.Neg())), inside) {
				drawn = append(drawn, n)
			} else if inside {
				empty = append(empty, n)
			}
		})
		slices.SortFunc(drawn[firstDrawn:], compareDrawOrder)
		slices.SortFunc(empty[firstEmpty:], compareHitOrder)
	}
	slices.Reverse(drawn)
	slices.Reverse(empty)
	return drawn, empty
}

// Content returns a node's drawer, if it has one, and whether a canvas sees what the node draws:
// it does a quad or a drawer's triangles, and not plain Ebitengine calls.
func (Stage) Content(n *Node) (drawer Drawer, onCanvas bool) {
	if !n.is(hasDrawer) {
		return nil, n.is(hasQuad)
	}
	_, custom := n.extra.drawer.(customDrawer)
	return n.extra.drawer, !custom
}
