package cocos_test

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func setLevel(t *testing.T, s *storage.Store, level int) {
	t.Helper()
	if err := storage.Set(s, "level", level); err != nil {
		t.Error(err)
	}
}

func savedLevel(backend storage.Backend) int {
	return storage.Get(storage.New(storage.Options{Backend: backend}), "level", 0)
}

func TestSavesAreFlushedAfterTheGamesLastWord(t *testing.T) {
	disk := new(storage.Memory)
	app := cocos.App{
		Storage:      storage.Options{Backend: disk},
		OnBackground: func(d *cocos.Director) { setLevel(t, d.Storage(), 1) },
		OnLowMemory:  func(d *cocos.Director) { setLevel(t, d.Storage(), 2) },
	}
	_, d := startOnPhone(t, app)
	scene := d.RunningScene()
	scene.OnExit(func() { setLevel(t, scene.Services().Storage, 3) })
	for i, event := range []func(){func() { d.SetInBackground(true) }, d.WarnLowMemory, d.Close} {
		event()
		if savedLevel(disk) != i+1 {
			t.Errorf("the saved level is %d, want %d", savedLevel(disk), i+1)
		}
	}
	if _, next := startOnPhone(t, app); storage.Get(next.Storage(), "level", 0) != 3 {
		t.Error("the next game did not find the save")
	}
}

func TestSavesAreFlushedWhenTheGameEndsInAnError(t *testing.T) {
	disk := new(storage.Memory)
	d, err := cocos.NewHeadlessDirector(cocos.App{Storage: storage.Options{Backend: disk}, OnLaunch: func(d *cocos.Director) error {
		setLevel(t, d.Storage(), 4)
		return errors.New("no map")
	}})
	if err != nil {
		t.Fatal(err)
	}
	if err := d.Update(); err == nil || savedLevel(disk) != 4 {
		t.Errorf("Update = %v and the saved level is %d, want an error and 4", err, savedLevel(disk))
	}
}

func TestAFullDiskIsLoggedAndTheGameGoesOn(t *testing.T) {
	var log bytes.Buffer
	disk := new(storage.Memory)
	disk.FailWrites(syscall.ENOSPC)
	_, d := startOnPhone(t, cocos.App{Storage: storage.Options{Backend: disk}, Logger: slog.New(slog.NewTextHandler(&log, nil))})
	setLevel(t, d.Storage(), 1)
	d.SetInBackground(true)
	if d.Ended() || !strings.Contains(log.String(), syscall.ENOSPC.Error()) {
		t.Errorf("ended = %v, log = %q", d.Ended(), &log)
	}
	disk.FailWrites(nil)
	d.Close()
	if savedLevel(disk) != 1 {
		t.Error("the save was not tried again at the end")
	}
}

func TestOnlyAGameWithAWindowThatSavesTouchesTheDisk(t *testing.T) {
	home := t.TempDir()
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, filepath.Join(home, "player"))
	}
	play := func(newDirector func(cocos.App) (*cocos.Director, error), app cocos.App, level int) {
		app.OnLaunch = func(*cocos.Director) error { return nil }
		d, err := newDirector(app)
		if err != nil {
			t.Fatal(err)
		}
		defer d.Close()
		if level > 0 {
			setLevel(t, d.Storage(), level)
		}
	}
	play(cocos.NewHeadlessDirector, cocos.App{Title: "Pip"}, 1)
	play(cocos.NewDirector, cocos.App{Title: "Pip"}, 0)
	if entries, _ := os.ReadDir(home); len(entries) != 0 {
		t.Errorf("made %v", entries)
	}
	play(cocos.NewDirector, cocos.App{Title: "Pip"}, 2)
	play(cocos.NewDirector, cocos.App{Title: "Pip", ID: "pip2"}, 3)
	if byTitle, byID := savedLevel(storage.ForApp("Pip")), savedLevel(storage.ForApp("pip2")); byTitle != 2 || byID != 3 {
		t.Errorf("the levels saved by title and by ID are %d and %d, want 2 and 3", byTitle, byID)
	}
}

func TestATickReachesTheDiskWholeAndByItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := new(storage.Memory)
		g, d := startOnPhone(t, cocos.App{Storage: storage.Options{Backend: disk}})
		d.Scheduler().Post(func() {
			setLevel(t, d.Storage(), 1)
			time.Sleep(time.Minute)
			if savedLevel(disk) != 0 {
				t.Error("half of a tick was saved")
			}
			setLevel(t, d.Storage(), 2)
		})
		g.Tick()
		time.Sleep(time.Second)
		if savedLevel(disk) != 2 {
			t.Errorf("a second later the saved level is %d, want 2", savedLevel(disk))
		}
	})
}

func TestAPanicSavesAtOnce(t *testing.T) {
	disk := new(storage.Memory)
	g, d := startOnPhone(t, cocos.App{Storage: storage.Options{Backend: disk}})
	bug := func(level int) {
		setLevel(t, d.Storage(), level)
		panic("a bug")
	}
	d.Scheduler().Post(func() { bug(1) })
	testenv.Panics(t, g.Tick, "a bug")
	if savedLevel(disk) != 1 {
		t.Error("a panic in a tick did not save")
	}
	d.RunningScene().OnExit(func() { bug(2) })
	testenv.Panics(t, d.Close, "a bug")
	if savedLevel(disk) != 2 {
		t.Error("a panic in closing did not save")
	}
}

func TestNothingSlowComesBeforeTheSaveAsAGameEnds(t *testing.T) {
	disk := new(storage.Memory)
	var seen []int
	_, d := startOnPhone(t, cocos.App{Storage: storage.Options{Backend: disk}, OnQuit: func(d *cocos.Director) {
		seen = append(seen, savedLevel(disk))
		setLevel(t, d.Storage(), 2)
	}})
	message.Quit.Listen(d.Bus(), message.Normal, func(message.Message[message.Moment]) { seen = append(seen, savedLevel(disk)) })
	setLevel(t, d.Storage(), 1)
	d.Close()
	if !slices.Equal(seen, []int{1, 2}) {
		t.Errorf("OnQuit and a bus listener found the levels %v saved, want [1 2]", seen)
	}
}

func TestTheGameHearsOfASaveFailureInAReplayToo(t *testing.T) {
	disk := new(storage.Memory)
	disk.FailWrites(syscall.ENOSPC)
	var heard []string
	app := cocos.App{
		Record: filepath.Join(t.TempDir(), "play"), Storage: storage.Options{Backend: disk}, Logger: slog.New(slog.DiscardHandler),
		OnLaunch: func(d *cocos.Director) error {
			d.RunWithScene(node.NewScene())
			setLevel(t, d.Storage(), 1)
			_ = d.Storage().Flush()
			return nil
		},
		OnSaveFailure: func(d *cocos.Director, err error) { heard = append(heard, fmt.Sprint(d.Scheduler().Ticks(), err)) },
	}
	g := cocostest.New(t, app)
	g.Advance(0.1)
	g.Director().Close()
	cocostest.Replay(t, app, app.Record)
	if len(heard) != 2 || heard[0] != heard[1] || !strings.Contains(heard[0], syscall.ENOSPC.Error()) {
		t.Errorf("the play and its replay heard %q", heard)
	}
}
