package windowtest

import (
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/desktop"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func openProbe(t *testing.T, scale float64, args ...string) *desktop.Window {
	t.Helper()
	if testenv.Race() {
		t.Skip("the program under test is not built for the race detector")
	}
	w := desktop.New(t, scale).Open(exec.Command(desktop.Build(t, "testdata/probe"), args...))
	w.Await("running")
	return w
}

// awaitReturn checks that the game goes to the background and comes back in the same tick.
func awaitReturn(t *testing.T, w *desktop.Window, leave func()) {
	t.Helper()
	leave()
	left := strings.Fields(w.Await("background"))[1]
	w.Do("sleep 0.3")
	w.Restore()
	if back := strings.Fields(w.Await("foreground"))[1]; back != left {
		t.Errorf("left in tick %s and came back in %s", left, back)
	}
}

func TestMinimisingKeepsTheVisibleSize(t *testing.T) {
	w := openProbe(t, 1)
	awaitReturn(t, w, w.Minimise)
	w.Do("sleep 0.3")
	w.Click(640, 360)
	if got, want := w.Line(), "click 320.0 180.0 visible {640 360}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}

	w.Close()
	w.Await("quit")
	if w.ExitCode() != 0 {
		t.Errorf("closing the window gave the status %d", w.ExitCode())
	}
}

func TestLosingTheFocusIsTheBackgroundIfTheAppAsks(t *testing.T) {
	w := openProbe(t, 1, "-unfocus")
	awaitReturn(t, w, func() { w.Do("set_desktop 1") })
}

func TestAnOddSizeAtAFractionalScaleIsDrawnPixelForPixel(t *testing.T) {
	w := openProbe(t, 1.25)
	w.Do("windowsize WINDOW 301 301")
	if got, want := w.Await("frame"), "frame (301,301) visible {640 640}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	desktop.Until(t, "stripes of one pixel", func() bool {
		screen := w.Screenshot()
		for x := range 301 {
			if screen.RGBAAt(x, 150).G != uint8(255*(1-x%2)) {
				return false
			}
		}
		return screen.Rect.Size() == image.Pt(301, 301)
	})
}

func TestFullScreenAndBack(t *testing.T) {
	w := openProbe(t, 1)
	for _, want := range []string{"frame (1600,1000) visible {640 400}", "frame (1280,720) visible {640 360}"} {
		w.Do("sleep 0.3 mousemove --window WINDOW 50 50 click 3")
		w.Await(want)
	}
}

func TestTheSmallestGameBuildsAndRunsInAnotherModule(t *testing.T) {
	if testenv.Race() {
		t.Skip("the program under test is not built for the race detector")
	}
	screen, root, dir := desktop.New(t, 1), testenv.Root(t), t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(root, "examples", "hello"))); err != nil {
		t.Fatal(err)
	}
	// Starting from the engine's own requirements keeps the go command off the network.
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(filepath.Join(root, name))
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), data, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	engine := strings.TrimSuffix(module, "/")
	edit := exec.Command("go", "mod", "edit", "-module=example.com/hello", "-require="+engine+"@v0.0.0", "-replace="+engine+"="+root)
	edit.Dir = dir
	if out, err := edit.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}

	game := exec.Command(desktop.Build(t, dir))
	game.Dir = dir
	w := screen.Open(game)
	heroWidths := map[int]bool{}
	desktop.Until(t, "the hero to pulse", func() bool {
		picture, width := w.Screenshot(), 0
		for x := range 800 {
			if picture.RGBAAt(x, 240) != (color.RGBA{A: 255}) {
				width++
			}
		}
		if width > 0 && width < 200 {
			heroWidths[width] = true
		}
		return len(heroWidths) >= 3
	})
}

const module = "github.com/gocos/gocos/"
