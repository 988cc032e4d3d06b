package replaytest

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/dev/desktop"
	"github.com/gocos/gocos/internal/testkit/soundtest"
)

func TestAPlayInAWindowReplaysToTheSameTree(t *testing.T) {
	screen, program, home := desktop.New(t, 1.25), desktop.Build(t, "testdata/play"), t.TempDir()
	speakers, heard, _ := soundtest.Record(t)
	go func() { _, _ = io.Copy(io.Discard, heard) }()
	path := filepath.Join(home, "diary.replay")
	open := func() *desktop.Window {
		play := exec.Command(program, path)
		play.Env = append([]string{"XDG_CONFIG_HOME=" + home}, speakers...)
		w := screen.Open(play)
		w.Await("playing")
		return w
	}
	open().Close() // which leaves a save

	w := open()
	w.Click(100, 120)
	w.Await("pointer")
	w.Do("key s")
	w.Await("beeped")
	w.Do("windowsize WINDOW 701 333")
	w.Await("area")
	w.Do("mousemove --window WINDOW 33 44 mousedown 1 mousemove --window WINDOW 300 77 mouseup 1 click 4 key e key b keydown Right")
	w.Await("back")
	w.Minimise()
	w.Await("background")
	w.Do("keyup Right")
	w.Restore()
	w.Await("foreground")
	w.Close()
	want, err := strconv.Unquote(strings.TrimPrefix(w.Await("dump"), "dump "))
	if err != nil || !strings.Contains(want, "visit 2") {
		t.Fatalf("the second visit's dump = %s, %v", want, err)
	}
	if text, _ := os.ReadFile(path); testing.Verbose() {
		t.Logf("%s", text)
	}
	sameDump(t, cocostest.Replay(t, quietDiary(), path).Dump(), want)
}

func TestAnInterruptedPlayIsRecorded(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, "diary.replay")
	play := exec.Command(desktop.Build(t, "testdata/play"), path)
	play.Env = []string{"XDG_CONFIG_HOME=" + home}
	w := desktop.New(t, 1).Open(play)
	w.Await("playing")
	w.Click(100, 120)
	w.Await("pointer")
	if err := play.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	want, err := strconv.Unquote(strings.TrimPrefix(w.Await("dump"), "dump "))
	if code := w.ExitCode(); err != nil || code != 0 {
		t.Fatalf("it exited with %d, and its dump gave %v", code, err)
	}
	sameDump(t, cocostest.Replay(t, quietDiary(), path).Dump(), want)
}
