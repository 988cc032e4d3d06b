package node

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/render"
)

// AddDebugDrawer has d draw in n's space, over the whole game, while
// the inspector is showing shapes. Each physics world has one.
func AddDebugDrawer(n Noder, d Drawer) event.Handle {
	must.Have("node: AddDebugDrawer", d != nil, "drawer")
	return nodeOf("node: AddDebugDrawer", n).staged().debugDrawers.Add(d)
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
func (st stage) HUD() *Node { return st.scene.hud }

// Survey calls see with each node that is shown, once for each camera, with the transform
// from its space to the screen and the part of the screen that the camera has.
func (st stage) Survey(see func(n *Node, toScreen geom.Affine, view geom.Rect)) {
	for v := range st.scene.viewpoints {
		v.survey(st.scene, func(n *Node, toScreen geom.Affine) { see(n, toScreen, v.area) })
	}
}

// Locate is Survey for one node of the scene, which may be hidden.
func (st stage) Locate(n *Node, see func(n *Node, toScreen geom.Affine, view geom.Rect)) {
	for v := range st.scene.viewpoints {
		if (v.camera == nil && n.onHUD()) || (v.camera != nil && v.camera.showsAllOf(n)) {
			see(n, v.toScreen(n), v.area)
		}
	}
}

// PaintDebug calls the scene's debug drawers. at places the screen's design points.
func (st stage) PaintDebug(c *render.Canvas, at render.Placement) {
	st.Survey(func(n *Node, toScreen geom.Affine, view geom.Rect) {
		if n.extra == nil || n.extra.staging == nil {
			return
		}
		for d := range n.extra.staging.debugDrawers.All() {
			c.Clip(view, &at, func() { d.Draw(c, &render.Placement{Transform: toScreen.Then(at.Transform), Tint: at.Tint}) })
		}
	})
}
