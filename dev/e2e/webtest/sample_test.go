//go:build !js

package webtest_test

import (
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/dev/browsertest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

const (
	running = `document.querySelector("canvas")?.width > 16`
	ended   = `document.querySelector("#status[role=alert]")?.textContent.includes("has ended")`
)

// The parts of hello that stand still: the mascot, and the images that it loads.
var helloSplash, helloImages = image.Rect(0, 90, 250, 340), image.Rect(256, 96, 768, 352)

func helloOnDesktop(tb testing.TB) image.Image {
	tb.Helper()
	file, err := os.Open(filepath.Join(testenv.Root(tb), sample, "gallery", "testdata", "hello.png"))
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		tb.Fatal(err)
	}
	return picture
}

// placeOf returns where a node of a scene is on a page of the design size.
func placeOf(t *testing.T, scene, name string) (x, y float64) {
	t.Helper()
	app, err := gallery.App(gallery.Options{Scene: scene})
	if err != nil {
		t.Fatal(err)
	}
	d := cocostest.New(t, app).Director()
	found, ok := node.Find[node.Noder](d.RunningScene(), name)
	if !ok {
		t.Fatalf("scene %q has no node %q", scene, name)
	}
	at := d.PointsToPixels().Bounds(found.AsNode().WorldBoundingBox()).Center()
	return at.X, at.Y
}

func TestTheSampleAnswersClicksAndTouchesAndDrawsAsOnADesktop(t *testing.T) {
	tab := browsertest.Open(t)
	url, _ := serve(t, sample)
	tab.Go(url + "?scene=menu")
	tab.WaitFor(running)
	tab.Frames(3)
	tab.Do(chromedp.MouseClickXY(placeOf(t, "", "hello")))
	waitForPicture(tab, helloOnDesktop(t), helloSplash)
	waitForPicture(tab, helloOnDesktop(t), helloImages)

	tab.Do(chromedp.TapXY(placeOf(t, "hello", "close")))
	tab.WaitFor(ended)
	tab.Resize(500, 500, 1)
	tab.Frames(2)
	checkNoErrors(t, tab)
}

func TestEverySceneOpensWithNoError(t *testing.T) {
	tab := openCoarse(t)
	url, _ := serve(t, sample)
	for _, name := range gallery.Names() {
		tab.Go(url + "?scene=" + name)
		tab.WaitFor(running + ` || document.querySelector("#status[role=alert]")`)
		tab.Frames(10)
		tab.Until(func() error {
			if len(tab.Errors()) == 0 && colours(tab.Screenshot()) < 20 {
				return errors.New(name + " draws nothing")
			}
			return nil
		})
		if errors := tab.Errors(); len(errors) > 0 {
			t.Errorf("%s: errors in the console: %q", name, errors)
		}
	}
}

func colours(picture image.Image) int {
	seen := map[[3]uint32]bool{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			r, g, b, _ := picture.At(x, y).RGBA()
			seen[[3]uint32{r, g, b}] = true
		}
	}
	return len(seen)
}
