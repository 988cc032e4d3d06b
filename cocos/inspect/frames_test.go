package inspect_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/inspect"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

type drawerFunc func()

func (f drawerFunc) Draw(*render.Canvas, *render.Placement) { f() }

func pictureFiles(t *testing.T) fstest.MapFS {
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewRGBA(image.Rect(0, 0, 300, 8))); err != nil {
		t.Fatal(err)
	}
	return fstest.MapFS{"wide.png": {Data: data.Bytes()}}
}

func TestFramesAreTimedByPhase(t *testing.T) {
	r := rigOf(t, cocos.App{DesignSize: geom.Size{W: 800, H: 480}, Assets: pictureFiles(t)}, inspect.Options{})
	var now time.Time
	r.in.SetClock(func() time.Time { return now })
	spend := func(milliseconds time.Duration) { now = now.Add(milliseconds * time.Millisecond) }
	r.clickOn("Frames")
	d, frame := r.Director(), func() { r.Director().Draw(nil) }

	r.scene.RunAction(action.RepeatForever(action.Call(func() { spend(2) })))
	r.scene.ScheduleUpdate(0, func(float64) {
		spend(3)
		d.Scheduler().BeginSpan("enemies")
		spend(1)
		d.Scheduler().EndSpan()
	})
	node.SetDrawer(node.AddAt(r.scene, node.New(), geom.Vec{}), drawerFunc(func() { spend(4) }))
	for range 9 {
		r.Tick()
		frame()
	}
	world := physics.NewWorld(r.scene, physics.Options{})
	world.AddStatic(addBox(r.scene, "wall", geom.R(0, 0, 9, 9)), collide.Box(geom.R(0, 0, 9, 9)))
	world.AddDynamic(addBox(r.scene, "ball", geom.R(0, 0, 9, 9)), collide.Box(geom.R(0, 0, 9, 9))).OnContactBegin(func(*physics.Contact) { spend(50) })
	d.Textures().LoadAsync(t.Context(), "wide.png", func(*texture.Texture, error) { spend(60) })
	r.scene.OnKey(func(*node.KeyEvent) { spend(70) })
	r.PressKey(input.KeySpace)
	frame()
	want := []string{"input 7.00 70.00", "actions 2.00 2.00", "updates 3.00 3.00", "physics 5.00 50.00", "loads 6.00 60.00", "drawing 4.00 4.00", "enemies 1.00 1.00", "all 28.00 190.00"}
	r.says(want...)

	r.in.Pause()
	for range 200 {
		r.Tick()
		frame()
	}
	r.says(want...)
	r.MatchGolden("testdata/frames.png")
}

func TestEachBatchSaysWhatBeganIt(t *testing.T) {
	r := rigOf(t, cocos.App{DesignSize: geom.Size{W: 800, H: 800}, Assets: pictureFiles(t)}, inspect.Options{})
	wide, err := r.Director().Textures().Load("wide.png")
	if err != nil {
		t.Fatal(err)
	}
	area := geom.R(10, 10, 20, 20)
	addBox(r.scene, "first", area)
	node.AddAt(r.scene, sprite.New(wide), area.Center())
	node.AddAt(r.scene, sprite.New(wide), area.Center()).SetFilter(render.FilterMipmap)
	addBox(r.scene, "glow", area).SetBlend(render.BlendAdd)
	r.scene.AddChild(node.NewCustom(func(node.Surface) {}))
	addBox(r.scene, "after", area)
	node.AddEffect(addBox(r.scene, "group", area), effect.Group(render.BlendNormal))
	addBox(r.scene, "last", area)
	r.clickOn("Frames")
	r.Director().Draw(nil)
	r.Director().Draw(nil)
	r.says("Batches: 8", "1 frame, clip or layer 1×1 image", "2 another texture wide.png", "3 mipmaps wide.png", "4 another blend",
		"5 custom drawing", "6 frame, clip or layer", "7 frame, clip or layer", "8 a shader")
	r.omits("\n9 ")
	r.clickOn("Frames")
	r.omits("Batches")
}
