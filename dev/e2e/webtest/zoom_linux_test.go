package webtest_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/gocos/gocos/dev/browsertest"
	"github.com/gocos/gocos/dev/desktop"
)

// An emulated pixel ratio sends other events than a real zoom does, so this browser has a window.
func TestClicksLandAfterZoomingByTheKeyboard(t *testing.T) {
	screen := desktop.New(t, 1)
	tab := browsertest.Open(t, chromedp.Flag("headless", false), chromedp.WindowSize(800, 600), chromedp.Flag("window-position", "0,0"), chromedp.Env(screen.Env()))
	browsertest.Call(tab, emulation.ClearDeviceMetricsOverride, struct{}{})
	url, _ := serve(t, probe)
	tab.Go(url)
	tab.WaitFor(probeRuns)
	presses := 0
	click := func() (at [2]float64) {
		screen.Do("mousemove", "500", "300", "click", "1")
		presses++
		tab.WaitFor(fmt.Sprint("probe.presses == ", presses))
		return browsertest.Eval[[2]float64](tab, "probe.at.map(v => v * devicePixelRatio)")
	}
	want := click()
	for _, step := range []struct {
		key    string
		ratios []float64
	}{{"ctrl+equal", []float64{1.1, 1.25, 1.5}}, {"ctrl+equal", []float64{1.75, 2}}, {"ctrl+0", []float64{1}}} {
		for _, ratio := range step.ratios {
			screen.Do("key", step.key)
			tab.WaitFor(fmt.Sprintf("Math.abs(gocosPixelRatio - %v) < 0.01", ratio))
		}
		tab.Frames(5)
		if got := click(); math.Hypot(got[0]-want[0], got[1]-want[1]) > 4 {
			t.Errorf("at a zoom of %v the click is at pixel %v, want %v", step.ratios, got, want)
		}
	}
}
