package inspect_test

import (
	"image/color"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
)

// picks checks the names of the nodes that clicks on one spot go through.
func (r *rig) picks(at geom.Vec, want ...string) {
	r.t.Helper()
	r.TapKey(input.KeyF4)
	defer r.TapKey(input.KeyF4)
	var got []string
	for range want {
		r.Click(at)
		got = append(got, r.in.Selected().Name())
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("clicks at %v picked %q, want %q", at, got, want)
	}
}

func newPickRig(t *testing.T) *rig {
	r := newRig(t)
	r.scene.SetName("scene")
	return r
}

func TestClicksGoDownThroughWhatIsDrawn(t *testing.T) {
	r := newPickRig(t)
	spot := geom.R(100, 100, 50, 50)
	addBox(r.scene.HUD(), "hud", spot)
	addBox(r.scene, "raised", spot).SetGlobalZ(1)
	addBox(r.scene, "low", spot)
	addBox(r.scene, "high", spot)
	addBox(r.scene, "hidden", spot).SetVisible(false)
	addBox(r.scene, "parked", spot).SetParked(true)
	addBox(r.scene, "clear", spot).SetOpacity(0)
	menu := node.NewScene()
	menu.SetName("menu")
	addBox(menu, "dialog", spot)
	r.Director().PushOverlay(menu)
	r.Tick()
	heard := r.heard()
	r.picks(spot.Center(), "dialog", "hud", "raised", "high", "low", "menu", "clear", "scene", "dialog")
	if len(*heard) != 0 {
		t.Errorf("the game heard %v", *heard)
	}
}

func TestPickingLooksThroughCamerasParallaxAndClips(t *testing.T) {
	r := newPickRig(t)
	camera := r.scene.Camera()
	camera.SetPosition(geom.V(1400, 240))
	addBox(r.scene, "near", geom.R(1090, 90, 20, 20))
	node.SetParallax(addBox(r.scene, "far", geom.R(690, 90, 20, 20)), geom.V(0.5, 1))
	window := addBox(r.scene, "window", geom.R(1000, 300, 50, 50))
	addBox(window, "strip", geom.R(0, 0, 200, 50))
	node.SetClip(window, true)
	r.picks(geom.V(100, 100), "near")
	r.picks(geom.V(200, 100), "far")
	r.picks(geom.V(25, 325), "strip", "window")
	r.says("▼ shape.Rect window (1) \nshape.Rect strip")

	addBox(r.scene, "behind", geom.R(1000, 300, 400, 50)).SetLocalZ(-1)
	r.picks(geom.V(125, 325), "behind", "behind")

	minimap := r.scene.AddCamera(geom.R(0, 0, 0.25, 0.5))
	minimap.SetBackground(color.Black)
	minimap.SetPosition(geom.V(5000, 5000))
	minimap.SetZoom(0.1)
	addBox(r.scene, "island", geom.R(4700, 4700, 600, 600))
	r.picks(geom.V(100, 100), "island", "island")
}

// dots draws two squares, far apart.
type dots struct{}

func (dots) Draw(c *render.Canvas, at *render.Placement) {
	c.Quad(&render.Quad{Dst: render.Box{X1: 20, Y1: 20}}, at)
	c.Quad(&render.Quad{Dst: render.Box{X0: 200, X1: 220, Y1: 20}}, at)
}

func TestPickingSeesThroughTheGapsInADrawing(t *testing.T) {
	for _, size := range []geom.Size{{}, {W: 220, H: 20}} {
		r := newPickRig(t)
		addBox(r.scene, "beneath", geom.R(0, 0, 400, 400))
		sparse := node.New()
		sparse.SetName("dots")
		sparse.SetContentSize(size)
		node.SetDrawer(sparse, dots{})
		r.scene.AddChild(sparse)
		ball := shape.NewCircle(20, shape.Style{Fill: color.White})
		ball.SetName("ball")
		ball.SetPosition(geom.V(300, 300))
		r.scene.AddChild(ball)
		r.picks(geom.V(210, 10), "dots", "beneath")
		r.picks(geom.V(110, 10), "beneath")
		r.picks(ball.BoundingBox().Center(), "ball")
	}
}
