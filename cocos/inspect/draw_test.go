package inspect_test

import (
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/inspect"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/physics/rigid"
	"github.com/gocos/gocos/cocos/render"
)

type counting struct {
	draws  int
	origin geom.Vec
}

func (d *counting) Draw(_ *render.Canvas, at *render.Placement) {
	d.draws++
	d.origin = at.Transform.Apply(geom.Vec{})
}

func TestDebugDrawersDrawOnlyWithShapes(t *testing.T) {
	r := newRig(t)
	r.scene.Camera().SetPosition(geom.V(410, 240))
	var d counting
	handle := node.AddDebugDrawer(addBox(r.scene, "box", geom.R(100, 80, 20, 20)), &d)
	r.Director().Draw(nil)
	without := r.Director().Stats()
	r.clickOn("Shapes")
	r.Director().Draw(nil)
	handle.Cancel()
	r.Director().Draw(nil)
	if d.draws != 1 || d.origin != geom.V(90, 400) {
		t.Errorf("%d draws at pixel %v, want 1 at (90, 400)", d.draws, d.origin)
	}
	if with := r.Director().Stats(); with.Vertices != 4 || with.Nodes != without.Nodes {
		t.Errorf("the game's figures count the inspector: %+v", with)
	}
}

func TestItsPictureOverAPixelArtGame(t *testing.T) {
	r := rigOf(t, cocos.App{
		DesignSize: geom.Size{W: 320, H: 180}, Policy: cocos.PixelArt,
		Window: cocos.Window{Size: geom.Size{W: 960, H: 540}}, ClearColor: color.NRGBA{30, 40, 60, 255},
	}, inspect.Options{})
	r.scene.Camera().SetPosition(geom.V(170, 80))
	inner := collide.Box(geom.R(3, 3, 24, 24))
	physics.NewWorld(r.scene, physics.Options{}).AddStatic(addBox(r.scene, "wall", geom.R(20, 10, 30, 30)), inner)
	rigid.NewWorld(r.scene, rigid.Options{}).AddDynamic(addBox(r.scene, "ball", geom.R(70, 10, 30, 30)), collide.Circle(geom.V(15, 15), 12))
	node.SetParallax(addBox(r.scene, "cloud", geom.R(20, 120, 60, 16)), geom.V(0.2, 0.2))
	addBox(r.scene.HUD(), "health", geom.R(4, 168, 60, 8))
	sizeless := node.New()
	node.SetDrawer(sizeless, dots{})
	sizeless.SetPosition(geom.V(110, 130))
	sizeless.SetScale(0.4)
	r.scene.AddChild(sizeless)
	h := addHero(r.scene)
	sword := addBox(h, "Épée", geom.R(130, 70, 50, 20))
	sword.RunAction(action.Sequence(action.RotateBy(1, 60), action.FadeOut(1))).SetTag(7)
	r.Advance(0.5)
	r.in.Select(sword)
	r.in.Pause()
	r.clickOn("Shapes")
	r.clickOn("Bounds")
	r.MatchGolden("testdata/inspector.png")
}
