package platformtest

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/gocos/gocos/dev/desktop"
	"github.com/gocos/gocos/dev/platform"
	"github.com/gocos/gocos/internal/testkit/sampletest"
)

// A tick keeps no order among its keys, so each step waits for the one before to be seen.
func TestANameThatIsReallyTypedIsSavedAcrossARestart(t *testing.T) {
	platform.Need(t)
	onEachHost(t, func(t *testing.T, h host) {
		launch := h.install("dev/e2e/platformtest/testdata/guestbook", image.Pt(640, 240))
		wantGuest := func(w window, name string) {
			t.Helper()
			if got, want := w.Await("last guest"), fmt.Sprintf("last guest %q", name); got != want {
				t.Fatalf("the game printed %s, want %s", got, want)
			}
		}
		w := launch()
		wantGuest(w, "")
		size := w.Screenshot().Rect.Size()
		w.Click(size.X/2, size.Y/6)
		w.Await("editing true")
		w.Do("type Ada_1843x")
		w.Await(`text "Ada_1843x"`)
		w.Do("key BackSpace")
		w.Await(`text "Ada_1843"`)
		w.Click(size.X/2, size.Y*3/5)
		w.Await("signed <nil>")
		if h.target() == platform.Wasm {
			w.Await("stored") // a browser that quits need not tell its pages
		}
		w.Close()

		wantGuest(launch(), "Ada_1843")
	})
}

func TestTheSamplesGameIsPlayedByRealKeys(t *testing.T) {
	if !platform.Need(t) {
		t.Skip("the short part leaves this out")
	}
	onEachHost(t, func(t *testing.T, h host) {
		w := h.install("cmd/sample", image.Pt(500, 300))()
		start := "key Return"
		if h.target() == platform.ARM64 {
			// Emulated graphics take seconds to fill a whole window. A game that is starting sets its size again.
			start += " windowsize WINDOW 400 240"
		}
		repeatUntil(t, w, start, "the first level", sampletest.InLevel)
		repeatUntil(t, w, "keydown Right", "the first step", sampletest.AtFirstStep)
		w.Do("keyup Right key Escape")
		repeatUntil(t, w, "", "the pause menu", sampletest.Paused)
	})
}

// repeatUntil repeats an xdotool command until a window shows something. It is very patient, as a
// game that draws a frame a second runs at a twelfth of its speed.
func repeatUntil(t *testing.T, w window, command, what string, shows func(image.Image) bool) {
	t.Helper()
	for deadline := time.Now().Add(4 * desktop.Patience); !shows(w.Screenshot()); w.Do("%s sleep 0.3", command) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func TestTheRecordedPlayThroughMatchesItsChecks(t *testing.T) {
	full := platform.Need(t)
	onEachHost(t, func(t *testing.T, h host) {
		dir := source(t, "cmd/sample")
		sample := h.target().Build(t, dir)
		if out, err := h.run(sample, dir, "-replay", "game/testdata/playthrough.replay"); err != nil {
			t.Errorf("%v:\n%s", err, out)
		}
		if !full {
			return
		}
		if out, err := h.run(sample, dir, "-scene", "quest", "-replay", "quest/testdata/playthrough.replay"); err != nil {
			t.Errorf("the quest: %v:\n%s", err, out)
		}
		// A failure must get through too, or the above would show nothing.
		if out, err := h.run(sample, dir, "-scene", "joints", "-replay", "game/testdata/playthrough.replay"); err == nil || !strings.Contains(out, "tick") {
			t.Errorf("in the wrong scene the replay ended with the error %v, and printed:\n%s", err, out)
		}
	})
}
