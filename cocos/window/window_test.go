package window_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"log/slog"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/window"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

// game is a headless game of 200×100 points, with its window and its log.
type game struct {
	*cocostest.Game
	w   *window.Window
	sim *window.Simulator
	log strings.Builder
}

func start(t *testing.T, app cocos.App) *game {
	t.Helper()
	g, onLaunch := new(game), app.OnLaunch
	app.DesignSize, app.Logger = geom.Size{W: 200, H: 100}, loggerOn(&g.log)
	app.OnLaunch = func(d *cocos.Director) error {
		g.w = window.Of(d)
		g.sim = g.w.Simulator()
		d.RunWithScene(node.NewScene())
		if onLaunch != nil {
			return onLaunch(d)
		}
		return nil
	}
	g.Game = cocostest.New(t, app)
	return g
}

func loggerOn(log *strings.Builder) *slog.Logger { return slog.New(slog.NewTextHandler(log, nil)) }

func (g *game) place() string {
	return fmt.Sprint(g.w.Size(), g.w.Position(), g.w.Monitor(), g.Director().Fullscreen())
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

var (
	laptop = window.Monitor{Name: "laptop", Size: geom.Size{W: 1280, H: 800}, Scale: 2}
	wall   = window.Monitor{Name: "wall", Size: geom.Size{W: 3000, H: 2000}, Scale: 1}
)

func TestSizeAndPlaceFollowInTheNextTick(t *testing.T) {
	g := start(t, cocos.App{})
	changes := 0
	g.w.OnChange(func() {
		changes++
		expect(t, "the frame in OnChange", g.Director().FrameSize(), image.Pt(640, 480))
	})
	g.w.SetSize(geom.Size{W: 640, H: 480})
	g.w.SetPosition(image.Pt(30, 40))
	expect(t, "at once", g.place(), "{200 100} (0,0) 0 false")
	g.Advance(0.1)
	expect(t, "later", g.place(), "{640 480} (30,40) 0 false")
	expect(t, "changes", changes, 1)
	expect(t, "the same window", window.Of(g.Director()), g.w)
}

func TestTheSizeFollowsATestsResize(t *testing.T) {
	g := start(t, cocos.App{})
	g.Resize(300, 500)
	expect(t, "size", g.w.Size(), geom.Size{W: 300, H: 500})
}

func TestTheWindowStaysWithinItsMonitor(t *testing.T) {
	g := start(t, cocos.App{})
	g.sim.SetMonitors(laptop, wall)
	g.Tick()
	g.w.SetSize(geom.Size{W: math.Inf(1), H: 0.1})
	g.w.SetPosition(image.Pt(math.MaxInt, math.MinInt))
	g.Tick()
	expect(t, "on the laptop", g.place(), "{1280 1} (1216,0) 0 false")

	g.w.SetMonitor(1)
	g.w.SetSize(geom.Size{W: 2500, H: 1500})
	g.Tick()
	expect(t, "on the wall", fmt.Sprint(g.w.Size(), g.w.Monitor()), "{2500 1500} 1")
	g.sim.SetMonitors()
	g.Tick()
	expect(t, "with no monitors", g.w.Monitor(), 0)
}

func TestNonsenseIsLoggedAndIgnored(t *testing.T) {
	nan := math.NaN()
	g := start(t, cocos.App{})
	g.w.SetFrameCap(30)
	for call, nonsense := range map[string]func(){
		"SetSize":            func() { g.w.SetSize(geom.Size{W: nan, H: 5}) },
		"SetMonitor":         func() { g.w.SetMonitor(1) },
		"SetFrameCap":        func() { g.w.SetFrameCap(nan) },
		"SetCursor":          func() { g.w.SetCursor(window.Cursor{Shape: 200}) },
		"OnChange":           func() { g.w.OnChange(nil) },
		"OnFullscreenChange": func() { g.w.OnFullscreenChange(nil) },
		"OnDrop":             func() { g.w.OnDrop(nil) },
		"VetoClose":          func() { g.w.VetoClose(nil) },
		"Drop":               func() { g.sim.Drop(geom.Vec{}, nil) },
		"SetMonitors":        func() { g.sim.SetMonitors(window.Monitor{Scale: nan}) },
	} {
		nonsense()
		if !strings.Contains(g.log.String(), "window: "+call+" is ignored") {
			t.Errorf("%s logged nothing", call)
		}
	}
	g.Tick()
	expect(t, "afterwards", fmt.Sprint(g.place(), g.w.FrameCap(), g.w.Cursor().Shape), "{200 100} (0,0) 0 false30 0")
}

func TestWhatWasAskedCanBeRead(t *testing.T) {
	g := start(t, cocos.App{Title: "Crab"})
	asked := func() string { return fmt.Sprintf("%q %v %v", g.w.Title(), g.w.Vsync(), g.w.FrameCap()) }
	expect(t, "at first", asked(), `"Crab" true 0`)
	g.w.SetTitle("a\x00b\n\xff")
	g.w.SetVsync(false)
	g.w.SetFrameCap(1)
	expect(t, "then", asked(), "\"a b \ufffd\" false 15")

	g.w.Rumble(window.Rumble{Pad: input.AnyPad, Seconds: math.Inf(1), Strong: 7, Weak: math.NaN()})
	g.w.Rumble(window.Rumble{Pad: 1, Strong: 1})
	want := []window.Rumble{{Pad: input.AnyPad, Seconds: 5, Strong: 1}, {Pad: 1}}
	if got := g.sim.Rumbles(); !slices.Equal(got, want) {
		t.Errorf("rumbles = %v, want %v", got, want)
	}
	g.w.Vibrate(window.Vibration{Seconds: -1, Strength: 1})
	expect(t, "vibrations of no time", len(g.sim.Vibrations()), 0)
	for i := range 150 {
		g.w.Vibrate(window.Vibration{Seconds: 0.1, Strength: float64(i+1) / 200})
	}
	all := g.sim.Vibrations()
	expect(t, "the vibrations kept", fmt.Sprint(len(all), all[99].Strength), "100 0.75")
}

func TestAnIconIsLoadedOrExplained(t *testing.T) {
	file := func(width int) *fstest.MapFile {
		var data bytes.Buffer
		if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, width, 2))); err != nil {
			t.Fatal(err)
		}
		return &fstest.MapFile{Data: data.Bytes()}
	}
	g := start(t, cocos.App{Assets: fstest.MapFS{"icon.png": file(900), "wide.png": file(5000), "text.png": {Data: []byte("not a picture")}}})
	icon, err := window.LoadIcon(g.Director().Assets(), "icon.png")
	if err != nil {
		t.Fatal(err)
	}
	for _, picture := range []image.Image{icon, image.NewUniform(color.White), nil} {
		g.w.SetIcon(picture)
		expect(t, "icon", g.w.Icon(), picture)
	}
	for name, fix := range map[string]string{"wide.png": "no more than 4096", "text.png": "save it as a PNG"} {
		if _, err := window.LoadIcon(g.Director().Assets(), name); err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), fix) {
			t.Errorf("%s: error = %v", name, err)
		}
	}
}

func TestAChangeOfFullScreenIsToldOnceWhoeverMadeIt(t *testing.T) {
	g := start(t, cocos.App{})
	var heard []bool
	g.w.OnFullscreenChange(func() { heard = append(heard, g.Director().Fullscreen()) })
	g.Director().SetFullscreen(true)
	g.Advance(0.1)
	g.Resize(400, 400)
	g.sim.SetFullscreen(false)
	g.Advance(0.1)
	expect(t, "heard", fmt.Sprint(heard), "[true false]")
}

func TestAVetoKeepsTheGameOpenUntilItIsCancelled(t *testing.T) {
	g := start(t, cocos.App{})
	asked := 0
	veto := g.w.VetoClose(func() { asked++ })
	g.Director().StopAnimation()
	g.sim.RequestClose()
	g.Advance(0.1)
	expect(t, "asked and ended", fmt.Sprint(asked, g.Director().Ended()), "1 false")
	veto.Cancel()
	g.sim.RequestClose()
	g.Tick()
	expect(t, "asked and ended", fmt.Sprint(asked, g.Director().Ended()), "1 true")
}

func TestTheWindowIsRememberedOnRequest(t *testing.T) {
	saves := new(storage.Memory)
	launch := func(app cocos.App, monitors ...window.Monitor) *game {
		app.Storage.Backend = saves
		g := start(t, app)
		g.sim.SetMonitors(monitors...)
		g.Tick()
		return g
	}
	g := launch(cocos.App{}, laptop, wall)
	g.w.SetSize(geom.Size{W: 300, H: 300})
	g.Tick()
	expect(t, "keys without asking", len(storage.Keys(g.Director().Storage())), 0)
	g.w.Remember()
	g.w.SetMonitor(1)
	g.w.SetSize(geom.Size{W: 2000, H: 500})
	g.w.SetPosition(image.Pt(900, 1400))
	g.Director().SetFullscreen(true)
	g.Tick()
	g.Director().Close()
	saved, err := saves.Read("save.json")
	if err != nil {
		t.Fatal(err)
	}

	for _, c := range []struct {
		name     string
		window   cocos.Window
		monitors []window.Monitor
		want     string
	}{
		{"as it was", cocos.Window{}, []window.Monitor{laptop, wall}, "{2000 500} (900,1400) 1 true"},
		{"the monitors swapped", cocos.Window{}, []window.Monitor{wall, laptop}, "{2000 500} (900,1400) 0 true"},
		{"its monitor gone", cocos.Window{}, []window.Monitor{laptop}, "{1280 500} (0,0) 0 true"},
		{"fixed", cocos.Window{Fixed: true}, []window.Monitor{laptop, wall}, "{200 100} (900,1400) 1 true"},
	} {
		saves = new(storage.Memory)
		if err := saves.Write("save.json", saved); err != nil {
			t.Fatal(err)
		}
		g = launch(cocos.App{Window: c.window}, c.monitors...)
		g.w.Remember()
		g.Tick()
		expect(t, c.name, g.place(), c.want)
	}
}

func TestADamagedMemoryLeavesTheWindowAlone(t *testing.T) {
	for _, value := range []any{"wide", map[string]any{"size": map[string]int{"W": -4}, "monitor": -9}} {
		g := start(t, cocos.App{})
		if err := storage.Set(g.Director().Storage(), "gocos.window", value); err != nil {
			t.Fatal(err)
		}
		g.w.Remember()
		g.Tick()
		expect(t, "place", g.place(), "{200 100} (0,0) 0 false")
	}
}

func TestACapturedMouseClicksWhereverItHasDrifted(t *testing.T) {
	g := start(t, cocos.App{})
	pressesFarAway := func() bool {
		g.Press(geom.V(5000, -300))
		defer g.Release(geom.V(5000, -300))
		return g.Director().Input().MousePressed(input.MouseLeft)
	}
	expect(t, "free", pressesFarAway(), false)
	g.w.CaptureMouse(true)
	g.Tick()
	expect(t, "captured", fmt.Sprint(g.w.MouseCaptured(), pressesFarAway()), "true true")
	g.sim.ReleaseMouse()
	g.Tick()
	expect(t, "released", fmt.Sprint(g.w.MouseCaptured(), pressesFarAway()), "false false")
}

func whiteSquare() *texture.Frame {
	picture := image.NewRGBA(image.Rect(0, 0, 10, 10))
	for i := range picture.Pix {
		picture.Pix[i] = 0xff
	}
	return texture.FromImage(picture).Frame()
}

func TestACursorsPictureHasItsHotSpotOnTheMouse(t *testing.T) {
	g := start(t, cocos.App{})
	g.Resize(400, 200)
	lit := func() (area image.Rectangle) {
		screen := g.Screenshot()
		for y := range 200 {
			for x := range 400 {
				if screen.RGBAAt(x, y).G > 0x80 {
					area = area.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		return area
	}
	cursor := window.Cursor{Picture: whiteSquare(), HotSpot: geom.V(2, 3)}
	g.w.SetCursor(cursor)
	expect(t, "with no mouse", lit(), image.Rectangle{})
	g.MoveMouse(geom.V(50, 80))
	expect(t, "under the mouse", lit(), image.Rect(96, 34, 116, 54))
	cursor.Hidden = true
	g.w.SetCursor(cursor)
	expect(t, "hidden", lit(), image.Rectangle{})
}

func TestASteadyFrameDoesNotAllocate(t *testing.T) {
	g := start(t, cocos.App{})
	cursor := window.Cursor{Picture: whiteSquare()}
	g.w.Remember()
	g.w.SetFrameCap(30)
	g.MoveMouse(geom.V(50, 50))
	testenv.NoAllocs(t, "a frame", func() {
		g.w.SetCursor(cursor)
		g.Tick()
		g.Director().Draw(nil)
	})
}
