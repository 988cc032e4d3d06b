package sample_test

import (
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/dev/desktop"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestTheSample(t *testing.T) {
	program := desktop.Build(t, filepath.Join(testenv.Root(t), "cmd", "sample"))
	for _, test := range []struct {
		name string
		run  func(*testing.T, string)
	}{
		{"lists its scenes", listsItsScenes},
		{"saves a screenshot", savesAScreenshot},
		{"fails if its screenshot does", failsIfItsScreenshotDoes},
		{"ends on a real click", endsOnARealClick},
		{"records the game played by real keys", recordsTheGamePlayedByRealKeys},
		{"runs with no sound device", runsWithNoSoundDevice},
		{"is heard except in the background", isHeardExceptInTheBackground},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, program) })
	}
}

func listsItsScenes(t *testing.T, program string) {
	out, err := exec.Command(program, "-list").Output()
	if want := strings.Join(gallery.Names(), "\n") + "\n"; err != nil || string(out) != want {
		t.Errorf("-list printed %q, %v; want %q", out, err, want)
	}
}

func savesAScreenshot(t *testing.T, program string) {
	testenv.Program(t, "xvfb-run")
	path := filepath.Join(t.TempDir(), "out.png")
	// The loads are asked for in the last of these ticks.
	if out, err := exec.Command(program, "-scene", "hello", "-frames", "60", "-screenshot", path).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if picture, err := png.Decode(file); err != nil || !showsLastImage(picture) {
		t.Errorf("the screenshot lacks the last image to load (%v)", err)
	}
}

func failsIfItsScreenshotDoes(t *testing.T, program string) {
	sample := exec.Command(program, "-scene", "hello", "-screenshot", filepath.Join(t.TempDir(), "out.png"))
	sample.Env = []string{"DISPLAY=:" + filepath.Join(t.TempDir(), "none")}
	if out, err := sample.CombinedOutput(); err == nil {
		t.Errorf("with nothing to draw on it succeeded: %s", out)
	}
}

func showsLastImage(hello image.Image) bool {
	_, green, _, _ := hello.At(660, 280).RGBA()
	return green > 0x9000
}

// placeOf returns the pixel in the middle of a scene's node.
func placeOf(t *testing.T, scene, name string) (x, y int) {
	app := appAt(t, scene)
	d := cocostest.New(t, app).Director()
	found, ok := node.Find[node.Noder](d.RunningScene(), name)
	if !ok {
		t.Fatalf("%s has no %s", scene, name)
	}
	p := d.PointsToPixels().Apply(found.AsNode().WorldBoundingBox().Center())
	return int(p.X), int(p.Y)
}

func endsOnARealClick(t *testing.T, program string) {
	w := desktop.New(t, 1).Open(exec.Command(program, "-scene", "hello"))
	desktop.Until(t, "the images to load", func() bool { return showsLastImage(w.Screenshot()) })
	w.Click(placeOf(t, "hello", "close"))
	if w.ExitCode() != 0 {
		t.Errorf("status = %d, want 0", w.ExitCode())
	}
}

// appAt returns the sample, opening at a scene.
func appAt(tb testing.TB, scene string) cocos.App {
	tb.Helper()
	app, err := gallery.App(gallery.Options{Scene: scene})
	if err != nil {
		tb.Fatal(err)
	}
	return app
}
