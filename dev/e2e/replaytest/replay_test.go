package replaytest

import (
	"errors"
	"fmt"
	"image"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/inspect"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func quietDiary() cocos.App { return Diary(func(string) {}) }

func sameDump(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("line %d of the replay's dump is\n%s\nwant\n%s", i+1, gotLines[i], wantLines[i])
		}
	}
}

func mentions(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

// record returns the file of a play, and the dump at its end.
func record(tb testing.TB, app cocos.App, play func(*cocostest.Game)) (path, dump string) {
	app.Record = filepath.Join(tb.TempDir(), "new folder", "diary.replay")
	g := cocostest.New(tb, app)
	g.WaitForLoads()
	play(g)
	dump = g.Dump()
	g.Director().Close()
	return app.Record, dump
}

func TestAllThatReachesAGameIsReplayed(t *testing.T) {
	path, want := record(t, quietDiary(), func(g *cocostest.Game) {
		d := g.Director()
		g.Drag(geom.V(10, 10), geom.V(200.1, 100.0/3), 0.1)
		g.Pinch(geom.V(200, 150), 10, 90, 0.1)
		g.Scroll(geom.V(5, 5), geom.V(0, -1))
		g.Type("é \"")
		g.TapPad(1, input.PadNorth)
		g.PressDevice("Wand", 0)
		g.TapKey(input.KeyS, input.KeyE, input.KeyB)
		g.Step(0.3)
		g.PressKey(input.KeyZ)
		g.Type("lost")
		g.Resize(1000, 300)
		g.SetSafeInsets(geom.Insets{Left: 40, Bottom: 7.5})
		d.SetRegion(image.Rect(10, 0, 510, 300))
		g.PressKey(input.KeyA)
		d.SetInBackground(true)
		g.PressKey(input.KeyShiftLeft)
		d.WarnLowMemory()
		d.SetInBackground(false)
		g.PressBack()
		d.SetAnimationInterval(0.01)
		g.PressKey(input.KeyC)
		g.Advance(1)
		d.SetInBackground(true)
	})
	mentions(t, want, "wand", "beeped", "text €", "low memory", "back", "foreground", "wheel", "pad", "{0 0 500 300}")
	sameDump(t, cocostest.Replay(t, quietDiary(), path).Dump(), want)
}

// harmless keeps the monkey's keys from ending the diary.
func harmless(app cocos.App) cocos.App {
	launch := app.OnLaunch
	app.OnLaunch = func(d *cocos.Director) error {
		input.Keys.InFrame(message.FrameOptions{}, func(m message.Message[input.KeyEvent]) {
			if k := m.Payload.Key; k == input.KeyP || k == input.KeyQ || k == input.KeyR {
				m.Consume()
			}
		}).Attach(d.Bus())
		return launch(d)
	}
	return app
}

func TestRandomPlaysAreReplayed(t *testing.T) {
	for seed := range uint64(8) {
		path, want := record(t, harmless(quietDiary()), func(g *cocostest.Game) { g.Monkey(seed, 60) })
		sameDump(t, cocostest.Replay(t, harmless(quietDiary()), path).Dump(), want)
	}
}

func TestAReplayHasTheRecordedSaveAndLeavesTheRealOneAlone(t *testing.T) {
	app := quietDiary()
	app.Storage.Backend = new(storage.Memory)
	cocostest.New(t, app).Director().Close()
	path, _ := record(t, app, func(*cocostest.Game) {})
	g := cocostest.Replay(t, app, path)
	mentions(t, g.Dump(), "visit 2")
	g.Director().Close()
	_, dump := record(t, app, func(*cocostest.Game) {})
	mentions(t, dump, "visit 3")
}

func TestAReplayFindsTheSaveUnreadableIfThePlayDid(t *testing.T) {
	app, broken := quietDiary(), new(storage.Memory)
	broken.FailReads(errors.New("the disk is gone"))
	app.Storage.Backend, app.Logger = broken, slog.New(slog.DiscardHandler)
	path, _ := record(t, app, func(*cocostest.Game) {})
	app.Storage.Backend = nil
	mentions(t, fmt.Sprint(storage.Err(cocostest.Replay(t, app, path).Director().Storage())), "the disk is gone")
}

func TestAPanicLeavesARecordingThatRepeatsIt(t *testing.T) {
	const told = "the diary was told to panic"
	app := quietDiary()
	app.Record = filepath.Join(t.TempDir(), "crash.replay")
	g := cocostest.New(t, app)
	g.Advance(1)
	testenv.Panics(t, func() { g.PressKey(input.KeyP) }, told)
	testenv.Panics(t, func() { cocostest.Replay(t, quietDiary(), app.Record) }, told)
}

func TestAGameThatEndsItselfEndsInTheReplay(t *testing.T) {
	path, _ := record(t, quietDiary(), func(g *cocostest.Game) { g.TapKey(input.KeyQ) })
	if !cocostest.Replay(t, quietDiary(), path).Director().Ended() {
		t.Error("the game goes on")
	}
}

func TestAGameEndedBetweenTicksReplaysNoFurther(t *testing.T) {
	for name, c := range map[string]struct {
		end    func(*cocostest.Game)
		itself bool // the game's own callback ends it, so the replay does too
	}{
		"by its host":                {end: func(g *cocostest.Game) { g.Director().End() }},
		"by the back button":         {end: func(g *cocostest.Game) { g.Director().Back() }, itself: true},
		"by going to the background": {end: func(g *cocostest.Game) { g.Director().SetInBackground(true) }, itself: true},
		"while the inspector holds it": {end: func(g *cocostest.Game) {
			inspect.Attach(g.Director(), inspect.Options{}).Pause()
			g.Advance(0.1)
			g.Director().End()
		}},
	} {
		t.Run(name, func(t *testing.T) {
			var ticks uint64
			app := quietDiary()
			app.OnBack = func(d *cocos.Director) bool { d.End(); return true }
			app.OnBackground = (*cocos.Director).End
			path, _ := record(t, app, func(g *cocostest.Game) {
				g.Advance(0.5)
				c.end(g)
				g.Tick()
				ticks = g.Director().Scheduler().Ticks()
			})
			d := cocostest.Replay(t, app, path).Director()
			if got := d.Scheduler().Ticks(); got != ticks || d.Ended() != c.itself {
				t.Errorf("the replay has %d ticks and ended is %v, want %d and %v", got, d.Ended(), ticks, c.itself)
			}
		})
	}
}

func TestARecordingSavedInATickIsWhole(t *testing.T) {
	app := quietDiary()
	app.Record = filepath.Join(t.TempDir(), "so far.replay")
	g := cocostest.New(t, app)
	g.Advance(2)
	want := g.Dump()
	g.PressKey(input.KeyR)
	sameDump(t, cocostest.Replay(t, quietDiary(), app.Record).Dump(), want)
}

// meddled is the diary with something in it that no recording holds.
func meddled(atSecond float64, meddle func(*cocos.Director)) cocos.App {
	app := quietDiary()
	launch := app.OnLaunch
	app.OnLaunch = func(d *cocos.Director) error {
		timer := node.New()
		timer.ScheduleOnce(atSecond, func() { meddle(d) })
		err := launch(d)
		d.Input().OnTick(func() {
			if d.Scheduler().Ticks() == 10 {
				d.RunningScene().AddChild(timer)
			}
		})
		return err
	}
	return app
}

func TestAReplayThatDivergesSaysWhen(t *testing.T) {
	same := meddled(2, func(*cocos.Director) {})
	moved := meddled(2, func(d *cocos.Director) { d.RunningScene().SetPosition(geom.V(1, 0)) })
	path, _ := record(t, same, func(g *cocostest.Game) { g.Advance(5) })
	for want, app := range map[string]cocos.App{
		"diary.replay:13: the replay differs from the recording: by tick 180 nodes were not where they had been, and at tick 120 all was well": moved,
		"the game ended early": meddled(2, (*cocos.Director).End),
	} {
		d, err := cocos.Replay(app, path)
		if !errors.Is(err, cocos.ErrDiverged) {
			t.Fatalf("error = %v, want ErrDiverged", err)
		}
		mentions(t, err.Error(), want)
		d.Close()
	}

	t.Setenv("GOCOS_UPDATE_GOLDEN", "1")
	cocostest.Replay(t, moved, path)
	t.Setenv("GOCOS_UPDATE_GOLDEN", "")
	cocostest.Replay(t, moved, path)
}

func TestLoadsAndSoundsComeWhenTheRecordingSays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "timed.replay")
	text := `gocos replay 1
		interval 0.25
		tick 4
		load "5.png" 1
		tick 3
		load "2.png"
		load "no longer there.png"
		tick 2
		load ""
		tick 1
		key S down
		key S up
		key S down
		key S up
		tick 10
		sound-end "beep.wav" 1
		tick 5
		sound-end "beep.wav"
		tick 1
		end`
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	mentions(t, cocostest.Replay(t, quietDiary(), path).Dump(), `"loaded alone" position=(5,`, `"loaded 0.png" position=(8,`,
		`"loaded 2.png" position=(8,`, `"loaded 3.png" position=(10,`, `"beeped" position=(21,`, `"beeped" position=(26,`)
}

func TestAFileThatCannotBeUsedIsAnError(t *testing.T) {
	app := quietDiary()
	if d, err := cocos.Replay(app, "nowhere.replay"); d != nil || !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing file gave %v, %v", d, err)
	}
	app.Record, app.Logger = filepath.Join(t.TempDir(), "play"), slog.New(slog.DiscardHandler)
	d, err := cocos.NewHeadlessDirector(app)
	if err := errors.Join(err, os.Mkdir(app.Record, 0o777)); err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	mentions(t, fmt.Sprint(d.SaveRecording()), "cocos: save the recording", app.Record)
}

func TestEachResizeUnderTheInspectorsPauseIsReplayed(t *testing.T) {
	path, want := record(t, quietDiary(), func(g *cocostest.Game) {
		g.Tick()
		inspector := inspect.Attach(g.Director(), inspect.Options{})
		inspector.Pause()
		g.Resize(500, 300)
		g.SetSafeInsets(geom.Insets{Left: 40})
		g.Resize(600, 300)
		g.Resize(700, 300)
		inspector.SetVisible(false)
		g.Tick()
	})
	sameDump(t, cocostest.Replay(t, quietDiary(), path).Dump(), want)
}

func TestAMonkeyIsRecordedUnderTheInspectorsPause(t *testing.T) {
	app := cocos.App{OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(node.NewScene())
		return nil
	}}
	var want uint64
	path, _ := record(t, app, func(g *cocostest.Game) {
		inspect.Attach(g.Director(), inspect.Options{}).Pause()
		g.Tick()
		g.Monkey(1, 1)
		want = g.Director().Scheduler().Ticks()
	})
	if got := cocostest.Replay(t, app, path).Director().Scheduler().Ticks(); got != want || want < 10 {
		t.Errorf("the replay has %d ticks, and the play had %d", got, want)
	}
}
