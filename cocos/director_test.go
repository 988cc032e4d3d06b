package cocos_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"
	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func ExampleNewHeadlessDirector() {
	d, err := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		scene := node.NewScene()
		scene.ScheduleOnce(0.5, d.End)
		d.RunWithScene(scene)
		return nil
	}})
	ticks := 0
	for ; err == nil && !d.Ended(); ticks++ {
		err = d.Update()
	}
	fmt.Println(ticks, err)
	// Output: 31 <nil>
}

func TestABadAppIsAnErrorThatNamesTheFix(t *testing.T) {
	launch := func(*cocos.Director) error { return nil }
	for want, app := range map[string]cocos.App{
		"OnLaunch is nil":          {},
		"design size is 800×0":     {OnLaunch: launch, DesignSize: geom.Size{W: 800}},
		"design size is NaN":       {OnLaunch: launch, DesignSize: geom.Size{W: math.NaN(), H: 1}},
		"Window.Size is -1":        {OnLaunch: launch, Window: cocos.Window{Size: geom.Size{W: -1, H: 1}}},
		"not a resolution policy":  {OnLaunch: launch, Policy: 99},
		"needs whole numbers":      {OnLaunch: launch, Policy: cocos.PixelArt},
		"animation interval is -1": {OnLaunch: launch, AnimationInterval: -1},
	} {
		if _, err := cocos.NewDirector(app); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one that says %q", err, want)
		}
	}
}

func TestALaunchErrorEndsTheGame(t *testing.T) {
	failure := errors.New("no art")
	d, _ := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(*cocos.Director) error { return failure }})
	if err := d.Update(); !errors.Is(err, failure) || !d.Ended() || d.Update() != nil {
		t.Errorf("Update = %v and Ended = %v, want the error once, and true", err, d.Ended())
	}
}

func TestTheBackgroundStopsTheGameWithNoJump(t *testing.T) {
	var p *playhouse
	callback := func(name string) func(*cocos.Director) { return func(*cocos.Director) { p.note(name)() } }
	p = newPlayhouse(t, cocos.App{OnBackground: callback("background"), OnForeground: callback("foreground"), OnQuit: callback("quit")})
	p.first.ScheduleOnce(1, p.note("timer"))
	p.Advance(0.5)
	p.SetInBackground(true)
	p.SetInBackground(true)
	p.expect("background")
	p.Advance(600)
	p.SetInBackground(false)
	p.Advance(29.0 / 60)
	p.expect("foreground")
	p.afterTick("timer")
	p.Close()
	p.Close()
	p.expect("quit A.leaving A.exit A.cleanup")
}

func TestPausingStopsOnlyTheScheduler(t *testing.T) {
	p := newPlayhouse(t, cocos.App{Assets: fstest.MapFS{}})
	p.first.ScheduleUpdate(0, func(float64) { p.note("update")() })
	p.first.OnPointer(func(*node.PointerEvent) { p.note("input")() })
	everything := func() {
		p.Scheduler().Post(p.note("post"))
		p.Textures().LoadAsync(t.Context(), "none.png", func(*texture.Texture, error) { p.note("load")() })
		p.Input().Send(input.Event{Kind: input.KindPointer, Pointer: input.Pointer{Phase: input.Down, Position: geom.V(5, 5)}})
		p.Release(geom.V(5, 5))
	}
	everything()
	p.expect("input input update post load")
	p.Pause()
	everything()
	p.expect("input input post load")

	p.Resume()
	p.StopAnimation()
	everything()
	p.expect("post")
	p.Scheduler().Post(p.StartAnimation)
	p.Tick()
	p.afterTick("update load")
}

func TestTheAnimationIntervalIsTheLengthOfATick(t *testing.T) {
	p := newPlayhouse(t, cocos.App{AnimationInterval: 0.25})
	p.first.Schedule(scheduler.Timing{}, func(dt float64) { p.note(fmt.Sprint(dt))() })
	p.Advance(0.6)
	p.SetAnimationInterval(0.1)
	p.Advance(0.2)
	p.expect("0.25 0.25 0.1 0.1 0.1")
}

func TestAnEmbeddedDirectorKeepsItsOwnPace(t *testing.T) {
	for interval, want := range map[float64]int{1.0 / 60: 120, 1.0 / 30: 60, 1.0 / 144: 288} {
		d, _ := cocos.NewDirector(cocos.App{AnimationInterval: interval, OnLaunch: func(*cocos.Director) error { return nil }})
		defer d.Close()
		_ = d.Step(0)
		for range 2 * ebiten.TPS() {
			if err := d.Update(); err != nil {
				t.Fatal(err)
			}
		}
		if got := d.Scheduler().Ticks() - 1; got != uint64(want) || ebiten.TPS() != ebiten.DefaultTPS {
			t.Errorf("%d ticks of %v s in the host's two seconds, want %d", got, interval, want)
		}
	}
}

func TestCloseEndsEveryGoroutine(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	d, _ := cocos.NewDirector(cocos.App{Assets: fstest.MapFS{"a.png": {}}, OnLaunch: func(d *cocos.Director) error {
		message.Launched.Listen(d.Bus(), message.Normal, func(message.Message[message.Moment]) {})
		scene := node.NewScene()
		for i := range 2 {
			n := node.New()
			n.RunAction(action.Script(func(s *action.Actor) { s.Wait(99) }))
			scene.AddChild(n)
			if i == 0 {
				n.ScheduleOnce(0, n.Detach)
			}
		}
		scene.ScheduleUpdate(0, func(float64) { d.Textures().LoadAsync(scene.Context(), "a.png", func(*texture.Texture, error) {}) })
		d.RunWithScene(scene)
		return nil
	}})
	for range 5 {
		if err := d.Step(0.1); err != nil {
			t.Fatal(err)
		}
	}
	d.Close()
}

func TestTheDirectorPostsEngineMessages(t *testing.T) {
	var heard []string
	d, _ := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		scene := node.NewScene()
		scene.Listen(message.InFrame(message.Categories(message.Engine), message.FrameOptions{}, func(m message.Any) {
			heard = append(heard, m.Type.String())
		}))
		d.RunWithScene(scene)
		return nil
	}})
	_ = d.Update()
	d.SetInBackground(true)
	d.SetInBackground(false)
	d.Close()
	want := fmt.Sprint([]message.Type{
		message.Launched.Type(), message.SceneChanged.Type(), message.EnteredBackground.Type(), message.EnteredForeground.Type(), message.Quit.Type(),
	})
	if fmt.Sprint(heard) != want {
		t.Errorf("heard %v, want %v", heard, want)
	}
}

func TestTheAreaCallbacksFollowTheVisibleArea(t *testing.T) {
	p := newPlayhouse(t, cocos.App{DesignSize: geom.Size{W: 200, H: 100}, Policy: cocos.NoBorder})
	p.OnAreaChange(p.note("director"))
	p.first.OnAreaChange(func() { p.note(fmt.Sprint(p.first.VisibleRect()))() })
	p.Resize(400, 200)
	p.expect("")
	p.Resize(300, 300)
	p.expect("{50 0 100 100} director")
	p.Resize(0, 0)
	p.SetDesignResolution(geom.Size{W: 200, H: 100}, cocos.FixedWidth)
	p.expect("{0 0 200 200} director")
	if got := p.WinSizeInPixels(); got != (geom.Size{W: 300, H: 300}) || p.first.ContentSize() != p.WinSize() {
		t.Errorf("size in pixels = %v and the scene's = %v", got, p.first.ContentSize())
	}
}

func TestExpandLengthensTheSideThatHasRoom(t *testing.T) {
	p := newPlayhouse(t, cocos.App{DesignSize: geom.Size{W: 400, H: 300}, Policy: cocos.Expand})
	for _, test := range []struct {
		width, height int
		want          geom.Rect
	}{
		{800, 600, geom.R(0, 0, 400, 300)},
		{1200, 600, geom.R(0, 0, 600, 300)},
		{200, 500, geom.R(0, 0, 400, 1000)},
	} {
		p.Resize(test.width, test.height)
		if got := p.VisibleRect(); got != test.want {
			t.Errorf("in %d×%d the visible area is %v, want %v", test.width, test.height, got, test.want)
		}
	}
}

func TestPixelArtScalesByWholeNumbers(t *testing.T) {
	p := newPlayhouse(t, cocos.App{DesignSize: geom.Size{W: 320, H: 180}, Policy: cocos.PixelArt})
	for frame, want := range map[image.Point]geom.Rect{
		{1001, 701}: geom.R(20, 80, 960, 540), {639, 2000}: geom.R(159, 910, 320, 180), {160, 90}: geom.R(0, 0, 160, 90),
	} {
		p.Resize(frame.X, frame.Y)
		if p.ViewportInPixels() != want {
			t.Errorf("viewport in %v = %v, want %v", frame, p.ViewportInPixels(), want)
		}
	}
}

func TestStatsCountWhatIsDrawnAndASteadyFrameDoesNotAllocate(t *testing.T) {
	p := newPlayhouse(t, cocos.App{ShowStats: true})
	for i := range 50 {
		r := shape.NewRect(geom.Size{W: 4, H: 4}, nil)
		r.SetPosition(geom.V(10*float64(i)+3, 50))
		r.SetGlobalZ(float64(i % 3))
		r.RunAction(action.RepeatForever(action.Yoyo(action.MoveBy(0.1, geom.V(0, 5)))))
		p.first.AddChild(r)
	}
	testenv.NoAllocs(t, "a frame", func() {
		p.Tick()
		p.Draw(nil)
	})
	if s := p.Stats(); s.Nodes != 51 || s.Batches != 1 || s.Vertices != 4*10 {
		t.Errorf("stats = %+v, want 51 nodes, and one batch of the 10 on screen", s)
	}
}

func TestTickingFromInsideATickPanics(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	p.first.ScheduleOnce(0, func() {
		testenv.Panics(t, p.Tick, "own callbacks")
		testenv.Panics(t, func() { p.Draw(nil) }, "own callbacks")
		p.note("refused")()
	})
	p.afterTick("refused")
}

func TestACameraKeepsUpWithARewind(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	hero := node.New()
	hero.SetPosition(geom.V(500, 0))
	p.first.AddChild(hero)
	p.first.Camera().Follow(hero, node.Follow{Smoothing: 0.1})
	p.Scheduler().SetTimeScale(-1)
	hero.SetPosition(geom.V(900, 0))
	p.Advance(3)
	if p.first.Camera().Position().Dist(hero.Position()) > 1 {
		t.Errorf("the camera is at %v, want it on the hero", p.first.Camera().Position())
	}
}
