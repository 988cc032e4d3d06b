package replaytest

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAReplayThatStopsShortLeavesItsFileAlone(t *testing.T) {
	unlaunched := quietDiary()
	unlaunched.OnLaunch = func(*cocos.Director) error { return errors.New("an asset is missing") }
	for name, app := range map[string]cocos.App{
		"fails to launch": unlaunched,
		"ends early":      meddled(2, (*cocos.Director).End),
		"panics":          meddled(2, func(*cocos.Director) { panic("a new bug") }),
		"saves, and ends": meddled(2, func(d *cocos.Director) { _ = d.SaveRecording(); d.End() }),
	} {
		path, _ := record(t, quietDiary(), func(g *cocostest.Game) {
			g.Advance(5)
			g.TapKey(input.KeyA)
		})
		before := textOf(t, path)
		app.Record = filepath.Dir(path) + "/./" + filepath.Base(path)
		func() {
			defer func() { _ = recover() }()
			if d, _ := cocos.Replay(app, path); d != nil {
				d.Close()
			}
		}()
		if after := textOf(t, path); after != before {
			t.Errorf("a game that %s made the file into:\n%s", name, after)
		}
	}
}

func TestTheLastTicksOfAGameThatEndsItselfAreChecked(t *testing.T) {
	path, _ := record(t, meddled(0.3, (*cocos.Director).End), func(g *cocostest.Game) { g.Advance(1) })
	cocostest.Replay(t, meddled(0.3, (*cocos.Director).End), path)
	_, err := cocos.Replay(meddled(0.3, func(d *cocos.Director) {
		d.RunningScene().SetPosition(geom.V(1, 0))
		d.End()
	}), path)
	if !errors.Is(err, cocos.ErrDiverged) {
		t.Errorf("error = %v, want ErrDiverged", err)
	}
}

func TestTheRecordingOfAPanicReplaysOnceThatIsMended(t *testing.T) {
	move := func(d *cocos.Director) { d.RunningScene().SetPosition(geom.V(1, 0)) }
	path, _ := record(t, meddled(0.3, func(*cocos.Director) { panic("a bug") }), func(g *cocostest.Game) {
		testenv.Panics(t, func() { g.Advance(1) }, "a bug")
	})
	cocostest.Replay(t, meddled(0.3, move), path)
}

func TestARecordingLostAsTheGameEndsIsAnError(t *testing.T) {
	app := quietDiary()
	app.Record, app.Logger = filepath.Join(t.TempDir(), "play"), slog.New(slog.DiscardHandler)
	d, err := cocos.NewHeadlessDirector(app)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(d.Update(), os.Mkdir(app.Record, 0o777)); err != nil {
		t.Fatal(err)
	}
	d.Close()
	mentions(t, fmt.Sprint(d.SaveRecording()), "cocos: save the recording", app.Record)
}

func TestAFileThatCannotBeWrittenIsRefusedBeforeThePlay(t *testing.T) {
	folder, app := t.TempDir(), quietDiary()
	old := filepath.Join(folder, "old.replay")
	if err := os.WriteFile(old, []byte("an earlier play"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, app.Record = range []string{folder, filepath.Join(old, "play.replay")} {
		_, err := cocos.NewHeadlessDirector(app)
		mentions(t, fmt.Sprint(err), "Record", folder)
	}
	for _, app.Record = range []string{old, filepath.Join(folder, "new.replay")} {
		d, err := cocos.NewHeadlessDirector(app)
		if err != nil {
			t.Fatal(err)
		}
		d.Close()
	}
	if files, _ := os.ReadDir(folder); len(files) != 1 || textOf(t, old) != "an earlier play" {
		t.Errorf("games that never ran left %v, and %q", files, textOf(t, old))
	}
}

func TestUpdatingLeavesARecordingThatMatchesAlone(t *testing.T) {
	path, _ := record(t, quietDiary(), func(g *cocostest.Game) { g.Advance(2) })
	want := "# a note of the author's\n" + textOf(t, path)
	if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOCOS_UPDATE_GOLDEN", "1")
	cocostest.Replay(t, quietDiary(), path)
	if textOf(t, path) != want {
		t.Errorf("the file became:\n%s", textOf(t, path))
	}
}

func TestUpdatingMendsAPlayThatEndsItself(t *testing.T) {
	path, _ := record(t, meddled(0.1, func(*cocos.Director) {}), func(g *cocostest.Game) {
		g.Advance(0.5)
		g.TapKey(input.KeyQ)
	})
	t.Setenv("GOCOS_UPDATE_GOLDEN", "1")
	cocostest.Replay(t, meddled(0.1, func(d *cocos.Director) { d.RunningScene().SetPosition(geom.V(1, 0)) }), path)
}
