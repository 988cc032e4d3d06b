package inspect_test

import (
	"fmt"
	"image"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/inspect"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestItsKeysNeverReachTheGameAndOthersDo(t *testing.T) {
	r := newRig(t)
	heard := r.heard()
	for _, key := range []input.Key{input.KeyF4, input.KeyF9, input.KeyF8, input.KeyF2} {
		r.TapKey(key)
	}
	if r.in.Visible() || len(*heard) != 0 {
		t.Fatalf("visible: %v; the game heard %v", r.in.Visible(), *heard)
	}
	r.PressKey(input.KeyF8) // the game's, while the inspector is closed
	r.TapKey(input.KeyF2)
	r.ReleaseKey(input.KeyF8)
	r.TapKey(input.KeySpace)
	if !r.in.Visible() || len(*heard) != 4 {
		t.Errorf("visible: %v; the game heard %v, want F8 and Space go down and up", r.in.Visible(), *heard)
	}
}

func TestAKeyThatTypesOpensItWithoutTyping(t *testing.T) {
	r := rigOf(t, cocos.App{}, inspect.Options{Key: input.KeyBackquote})
	heard := r.heard()
	r.Send(input.Event{Kind: input.KindText, Text: input.Text{Rune: '~'}},
		input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: input.KeyBackquote, Pressed: true}})
	r.Send(input.Event{Kind: input.KindText, Text: input.Text{Rune: '~', Repeat: true}})
	r.ReleaseKey(input.KeyBackquote)
	r.Type("a")
	if r.in.Visible() || len(*heard) != 1 || (*heard)[0].Text.Rune != 'a' {
		t.Errorf("visible: %v; the game heard %v, want only the a", r.in.Visible(), *heard)
	}
}

func TestAPressBelongsToWhoeverItBeganOn(t *testing.T) {
	r := newRig(t)
	heard, onPanel, onGame := r.heard(), r.where("Bounds"), geom.V(100, 100)
	r.Drag(onPanel, onGame, 0.1)
	r.Tap(onPanel)
	r.Send(input.Event{Kind: input.KindWheel, Wheel: input.Wheel{Position: onPanel, Delta: geom.V(0, 1)}})
	if len(*heard) != 0 {
		t.Fatalf("the game heard %v", *heard)
	}
	r.Drag(onGame, r.where("×"), 0.1)
	if last := (*heard)[len(*heard)-1].Pointer; last.Phase != input.Up || !r.in.Visible() {
		t.Errorf("the game last heard %v; visible: %v", last, r.in.Visible())
	}

	*heard = nil
	r.Press(onPanel)
	r.in.SetVisible(false)
	r.Release(onPanel)
	r.Click(onPanel)
	if len(*heard) != 2 {
		t.Errorf("the game heard %v, want only the click made after closing", *heard)
	}
}

func TestAStepIsOneTick(t *testing.T) {
	r := newRig(t)
	ticks := 0
	r.scene.ScheduleUpdate(0, func(float64) { ticks++ })
	expect := func(when string, want int) {
		t.Helper()
		if ticks != want {
			t.Errorf("%s: %d ticks, want %d", when, ticks, want)
		}
		ticks = 0
	}
	r.TapKey(input.KeyF8)
	r.Advance(1)
	expect("paused", 0)
	r.TapKey(input.KeyF9)
	r.Advance(1)
	expect("by key", 1)
	r.clickOn("Step")
	r.Advance(1)
	expect("by button", 1)
	r.PressKey(input.KeyF9)
	r.Advance(0.45)
	r.ReleaseKey(input.KeyF9)
	expect("by holding the key", 2)
	r.clickOn("Pause")
	expect("as the button resumes", 1)
	r.in.Pause()
	r.Tick()
	expect("at a breakpoint", 0)
	r.TapKey(input.KeyF2)
	expect("once closed", 2)
}

func TestASteppedGameRunsAsOneThatIsLeftAlone(t *testing.T) {
	play := func(stepped bool) (log []string) {
		r := newRig(t)
		d := r.Director()
		hero := addBox(r.scene, "hero", geom.R(0, 0, 50, 50))
		hero.RunAction(action.MoveBy(1, geom.V(100, 0)))
		d.Input().OnTick(func() {
			log = append(log, fmt.Sprint(d.Scheduler().Ticks(), d.Input().Time(), d.Input().KeyJustPressed(input.KeySpace),
				hero.Position(), d.InTransition(), d.Stats().Nodes))
		})
		if stepped {
			r.in.Pause()
			r.clickOn("Pick")
			r.clickOn("Shapes")
			r.clickOn("Bounds")
		}
		for tick := range 30 {
			switch tick {
			case 5:
				d.Input().Send(input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: input.KeySpace, Pressed: true}})
			case 10:
				d.WithTransition(transition.CrossFade(0.2)).PushOverlay(node.NewScene())
			}
			if stepped {
				r.Click(hero.Position())
				d.Draw(nil)
				r.TapKey(input.KeyF9)
			} else {
				r.Tick()
			}
		}
		return log
	}
	if alone, stepped := play(false), play(true); len(alone) != 30 || !slices.Equal(alone, stepped) {
		t.Errorf("left alone:\n%s\nstepped:\n%s", strings.Join(alone, "\n"), strings.Join(stepped, "\n"))
	}
}

func TestARecordingMadeWithPausesReplays(t *testing.T) {
	app := cocos.App{Record: filepath.Join(t.TempDir(), "play.txt")}
	var hero node.Noder
	app.OnLaunch = func(d *cocos.Director) error {
		scene, in := node.NewScene(), inspect.Attach(d, inspect.Options{})
		hero = addBox(scene, "hero", geom.R(0, 0, 50, 50))
		hero.AsNode().RunAction(action.Sequence(action.Call(in.Pause), action.MoveBy(10, geom.V(600, 0))))
		d.RunWithScene(scene)
		return nil
	}
	g := cocostest.New(t, app)
	g.Advance(1)
	g.TapKey(input.KeyF9)
	g.TapKey(input.KeyF8)
	g.Advance(2)
	want := hero.AsNode().Position()
	g.Director().Close()

	cocostest.Replay(t, app, app.Record)
	if got := hero.AsNode().Position(); got != want || got.X < 100 {
		t.Errorf("replayed to %v, played to %v", got, want)
	}
}

func TestItWorksWhileTheGameStandsStill(t *testing.T) {
	for name, stop := range map[string]func(*cocos.Director){
		"paused":  (*cocos.Director).Pause,
		"stopped": (*cocos.Director).StopAnimation,
		"in a transition": func(d *cocos.Director) {
			d.WithTransition(transition.CrossFade(10)).PushScene(node.NewScene())
		},
	} {
		r := newRig(t)
		box := addBox(r.scene, "box", geom.R(0, 0, 50, 50))
		stop(r.Director())
		r.Tick()
		r.clickOn("box")
		r.TapKey(input.KeyF9)
		if r.in.Selected() != box.AsNode() || r.Director().Paused() != (name == "paused") {
			t.Errorf("%s: selected %v; the Director is paused: %v", name, r.in.Selected(), r.Director().Paused())
		}
	}
}

func TestThePanelKeepsItsSizeAndStaysInView(t *testing.T) {
	r := rigOf(t, cocos.App{DesignSize: geom.Size{W: 320, H: 180}, Policy: cocos.PixelArt}, inspect.Options{})
	expect := func(want image.Rectangle) {
		t.Helper()
		if got := r.in.Panel(); got != want {
			t.Errorf("the panel is at %v, want %v", got, want)
		}
	}
	r.Resize(1500, 720)
	expect(image.Rect(1180, 0, 1500, 720))
	r.clickOn("↔") // on a bar, where the game has no points
	expect(image.Rect(0, 0, 320, 720))
	r.Resize(400, 800)
	expect(image.Rect(0, 0, 400, 400))
	r.Director().SetDesignResolution(geom.Size{}, cocos.ShowAll)
	r.SetSafeInsets(geom.Insets{Top: 40})
	expect(image.Rect(0, 40, 400, 420))

	r.in.Select(addBox(r.scene, "a name", geom.R(0, 0, 9, 9)))
	for side := 1; side < 200; side += 7 {
		r.Resize(side, 200-side)
		r.Director().Draw(nil)
		for _, text := range r.in.Texts() {
			if !text.Area.In(r.in.Panel()) {
				t.Fatalf("%v is outside the panel, %v", text, r.in.Panel())
			}
		}
	}
}

func TestClosingLetsGoOfNodes(t *testing.T) {
	r := newRig(t)
	box := addBox(r.scene, "box", geom.R(0, 0, 50, 50)).AsNode()
	r.TapKey(input.KeyF4)
	r.Click(geom.V(10, 10))
	r.Director().Draw(nil)
	box.RemoveFromParent()
	gone := weak.Make(box)
	r.clickOn("×")
	runtime.GC()
	if gone.Value() != nil {
		t.Error("a removed node is still held")
	}
	runtime.KeepAlive(r)
}

func TestASecondAttachPanicsWithTheFix(t *testing.T) {
	r := newRig(t)
	testenv.Panics(t, func() { inspect.Attach(r.Director(), inspect.Options{}) }, "keep what the first call returned")
}

func TestResumeLetsTheGameGoOnUnderTheOpenInspector(t *testing.T) {
	r := newRig(t)
	r.in.Pause()
	before := r.Director().Scheduler().Ticks()
	r.Tick()
	if !r.in.Paused() || r.Director().Scheduler().Ticks() != before {
		t.Error("the game is not held")
	}
	r.in.Resume()
	r.Tick()
	if r.in.Paused() || !r.in.Visible() || r.Director().Scheduler().Ticks() != before+1 {
		t.Error("the game does not go on with the inspector open")
	}
}
