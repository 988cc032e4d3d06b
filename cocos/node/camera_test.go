package node_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func ExampleCamera_Follow() {
	scene, hero := node.NewScene(), node.New()
	scene.AddChild(hero)
	hero.SetPosition(geom.V(1900, 500))

	camera := scene.Camera()
	camera.Follow(hero, node.Follow{Smoothing: 0.15, DeadZone: geom.Size{W: 120, H: 80}})
	camera.SetBounds(geom.R(0, 0, 2000, 1000))

	d, _ := cocos.NewHeadlessDirector(cocos.App{DesignSize: geom.Size{W: 800, H: 480}, OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}})
	defer d.Close()
	fmt.Println(d.Update(), camera.VisibleRect())
	// Output: <nil> {1200 260 800 480}
}

// filming is a scene of 200 by 100 points, whose camera is on a hero at the origin.
type filming struct {
	*cocostest.Game
	t      *testing.T
	scene  *node.Scene
	camera *node.Camera
	hero   *node.Node
}

func film(t *testing.T, how node.Follow) *filming {
	f := &filming{t: t, scene: node.NewScene(), hero: node.New()}
	f.camera = f.scene.Camera()
	f.scene.AddChild(f.hero)
	f.camera.Follow(f.hero, how)
	f.Game = cocostest.New(t, cocos.App{DesignSize: geom.Size{W: 200, H: 100}, OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(f.scene)
		return nil
	}})
	return f
}

func (f *filming) isAt(x, y float64) {
	f.t.Helper()
	if got := f.camera.Position(); !(got.Dist(geom.V(x, y)) < 1e-9) {
		f.t.Errorf("the camera is at %v, want (%v, %v)", got, x, y)
	}
}

func TestCameraFollowsWithNoLag(t *testing.T) {
	f := film(t, node.Follow{Offset: geom.V(0, 10)})
	f.isAt(0, 10)
	f.hero.RunAction(action.MoveBy(1, geom.V(60, 0)))
	f.Tick()
	f.isAt(1, 10)
	f.hero.Detach()
	f.hero.SetPosition(geom.V(500, 0))
	f.Tick()
	f.isAt(1, 10)
	f.scene.AddChild(f.hero)
	f.camera.Follow(nil, node.Follow{})
	f.Tick()
	f.isAt(1, 10)
}

func TestCameraSmoothingHalvesTheGapAtAnyTickRate(t *testing.T) {
	for _, rate := range []int{4, 30, 144} {
		f := film(t, node.Follow{Smoothing: 0.5})
		f.isAt(0, 0)
		f.hero.SetPosition(geom.V(80, -40))
		for range rate {
			f.Step(1 / float64(rate))
		}
		f.isAt(60, -30)
	}
}

func TestCameraKeepsToTheScenesClock(t *testing.T) {
	f := film(t, node.Follow{Smoothing: 0.5})
	f.hero.SetPosition(geom.V(80, 0))
	f.scene.SetTimeScale(0.5)
	f.Advance(1)
	f.isAt(40, 0)
	f.Director().Pause()
	f.Advance(1)
	f.isAt(40, 0)
	f.Director().Resume()
	f.Director().PushOverlay(node.NewScene())
	f.Advance(1)
	f.isAt(40, 0)
}

func TestCameraDeadZoneIsOnTheScreen(t *testing.T) {
	f := film(t, node.Follow{DeadZone: geom.Size{W: 40, H: 20}})
	f.hero.SetPosition(geom.V(19, -15))
	f.Tick()
	f.isAt(0, -5)
	f.camera.SetZoom(2)
	f.camera.SetRotation(90)
	f.Tick()
	f.isAt(14, -5)
}

func TestCameraBoundsHoldTheView(t *testing.T) {
	f := film(t, node.Follow{})
	f.camera.SetBounds(geom.R(0, 0, 1000, 300))
	f.isAt(100, 50)
	f.camera.SetZoom(0.25)
	f.isAt(400, 150)
	f.camera.SetZoom(2)
	f.camera.SetRotation(90)
	f.Tick()
	f.isAt(25, 50)
	if got := f.camera.VisibleRect(); got.Min().Len() > 1e-9 || got.Max().Dist(geom.V(50, 100)) > 1e-9 {
		t.Errorf("it shows %v, want (0, 0) to (50, 100)", got)
	}
	f.camera.SetBounds(geom.Rect{})
	f.Tick()
	f.isAt(0, 0)
}

func TestCameraShakeDiesAwayAndRepeats(t *testing.T) {
	run := func() (path [30]geom.Vec) {
		f := film(t, node.Follow{})
		f.camera.SetZoom(3)
		f.camera.Shake(node.Shake{Seconds: 0.5, Distance: 10, Degrees: 5})
		for i := range path {
			f.Tick()
			f.isAt(0, 0)
			path[i] = f.camera.WorldToScreen(geom.Vec{}).Sub(geom.V(100, 50))
		}
		if f.camera.Shaking() {
			t.Error("it is still shaking")
		}
		return path
	}
	path, furthest := run(), 0.0
	for _, p := range path {
		furthest = max(furthest, p.Len())
	}
	if furthest < 4 || furthest > 10*math.Sqrt2 || path[29] != (geom.Vec{}) || path != run() {
		t.Errorf("the view went up to %v out along %v; want about 10, then 0, and the same again", furthest, path)
	}
}

func TestCameraRefusesMistakes(t *testing.T) {
	scene := node.NewScene()
	testenv.Panics(t, func() { scene.AddCamera(geom.R(0, 0, 400, 300)) }, "fractions")
	testenv.Panics(t, scene.Camera().Remove, "SetEnabled")
	testenv.Panics(t, func() { scene.Camera().Shake(node.Shake{Seconds: -1}) }, "seconds")
}

func TestStopShakingPutsTheViewBackAtOnce(t *testing.T) {
	f := film(t, node.Follow{})
	rest := f.camera.WorldToScreen(geom.Vec{})
	f.camera.Shake(node.Shake{Seconds: 5, Distance: 10})
	f.Advance(0.1)
	shaken := f.camera.WorldToScreen(geom.Vec{})
	f.camera.StopShaking()
	if now := f.camera.WorldToScreen(geom.Vec{}); shaken == rest || now != rest || f.camera.Shaking() {
		t.Errorf("the origin went from %v to %v and then %v, want it back", rest, shaken, now)
	}
}
