package transition_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func ExampleNew() {
	spin := transition.New(0.8, func(f transition.Frame) {
		f.Draw(f.From, geom.Identity(), 1)
		f.Draw(f.To, geom.Scaling(f.Progress, f.Progress).Then(geom.Rotation(360*f.Progress)), 1)
	}).WithEase(ease.OutCubic)
	fmt.Println(spin.Seconds())
	// Output: 0.8
}

var (
	screenSize = geom.Size{W: 120, H: 90}
	black      = color.RGBA{A: 255}
	red        = color.RGBA{R: 255, A: 255}
	green      = color.RGBA{G: 255, A: 255}
	blue       = color.RGBA{B: 255, A: 255}
)

func sceneOf(fill color.Color, area geom.Rect) *node.Scene {
	scene, rect := node.NewScene(), shape.NewRect(area.Size(), fill)
	rect.SetPosition(area.Min())
	scene.AddChild(rect)
	return scene
}

func startWith(t *testing.T, scene *node.Scene) *cocostest.Game {
	return cocostest.New(t, cocos.App{DesignSize: screenSize, OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}})
}

func wantColor(t *testing.T, screen *image.RGBA, x, y int, want color.RGBA) {
	t.Helper()
	apart := func(a, b uint8) bool { return max(a, b)-min(a, b) > 2 }
	if got := screen.RGBAAt(x, y); apart(got.R, want.R) || apart(got.G, want.G) || apart(got.B, want.B) {
		t.Errorf("pixel (%d, %d) = %v, want %v", x, y, got, want)
	}
}

type probe struct {
	x, y  int
	color color.RGBA
}

// Each is seen a quarter of the way from a red scene to a green one.
var effects = map[string]struct {
	transition.Transition
	probes []probe
}{
	"fade":       {transition.Fade(1, blue), []probe{{60, 45, color.RGBA{128, 0, 128, 255}}}},
	"cross-fade": {transition.CrossFade(1), []probe{{60, 45, color.RGBA{191, 64, 0, 255}}}},
	"slide":      {transition.Slide(1, transition.Left), []probe{{89, 45, red}, {90, 45, green}}},
	"move in":    {transition.MoveIn(1, transition.Up), []probe{{60, 66, red}, {60, 68, green}}},
	"wipe":       {transition.Wipe(1, transition.Right), []probe{{29, 45, green}, {30, 45, red}}},
	"zoom":       {transition.Zoom(1), []probe{{29, 45, black}, {30, 45, red}, {60, 21, black}}},
	"flip":       {transition.Flip(1, transition.Left), []probe{{5, 45, black}, {30, 3, black}, {100, 3, color.RGBA{210, 0, 0, 255}}}},
	"tiles":      {transition.Tiles(1), []probe{{5, 85, green}, {0, 89, red}, {115, 5, red}}},
}

func TestEachTransitionPartWay(t *testing.T) {
	for name, effect := range effects {
		t.Run(name, func(t *testing.T) {
			g := startWith(t, sceneOf(red, screenSize.Rect()))
			g.Director().WithTransition(effect.WithEase(ease.Linear)).ReplaceScene(sceneOf(green, screenSize.Rect()))
			g.Tick()
			g.Advance(0.25)
			testenv.NoAllocs(t, "drawing", func() { g.Director().Draw(nil) })
			screen := g.Screenshot()
			for _, p := range effect.probes {
				wantColor(t, screen, p.x, p.y, p.color)
			}
		})
	}
}

func TestEachTransitionStartsAndEndsWithNoJump(t *testing.T) {
	for name, effect := range effects {
		t.Run(name, func(t *testing.T) {
			g := startWith(t, sceneOf(red, geom.R(10, 10, 50, 30)))
			same := func(moment string, a, b *image.RGBA) {
				if !slices.EqualFunc(a.Pix, b.Pix, func(x, y uint8) bool { return max(x, y)-min(x, y) <= 2 }) {
					t.Errorf("the picture jumps at the %s", moment)
				}
			}
			before := g.Screenshot()
			g.Director().WithTransition(effect.Transition).ReplaceScene(sceneOf(green, geom.R(40, 30, 70, 20)))
			g.Tick()
			same("start", before, g.Screenshot())
			g.Step(1 - 1e-6)
			before = g.Screenshot()
			g.Tick()
			same("end", before, g.Screenshot())
		})
	}
}

func TestOnlyTheOverlayTakesPartInItsTransition(t *testing.T) {
	g := startWith(t, sceneOf(red, geom.R(0, 0, 20, 90)))
	g.Director().WithTransition(transition.Slide(1, transition.Left)).PushOverlay(sceneOf(green, geom.R(0, 0, 20, 90)))
	g.Tick()
	g.Advance(0.5)
	wantColor(t, g.Screenshot(), 10, 45, red)
	wantColor(t, g.Screenshot(), 70, 45, green)

	g.Advance(0.5)
	g.Director().WithTransition(transition.CrossFade(1)).PopScene()
	g.Tick()
	g.Advance(0.5)
	wantColor(t, g.Screenshot(), 10, 45, color.RGBA{128, 128, 0, 255})
}

func TestBadDurationsAreRefused(t *testing.T) {
	for _, bad := range []float64{-1, math.NaN(), math.Inf(1)} {
		testenv.Panics(t, func() { transition.CrossFade(bad) }, "transition", "finite")
	}
}
