//go:build !js

package webtest_test

import (
	"fmt"
	"image/color"
	"math"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/gocos/gocos/dev/browsertest"
)

// listen gives the page its audio context as output, and loudness(), the peak of what has just gone to the speakers.
const listen = `{
	let analyser;
	const connect = AudioNode.prototype.connect;
	AudioNode.prototype.connect = function (to) {
		globalThis.output = this.context;
		connect.call(this, analyser = new AnalyserNode(this.context));
		return connect.call(this, to);
	};
	globalThis.loudness = () => {
		const samples = new Float32Array(2048);
		analyser?.getFloatTimeDomainData(samples);
		return Math.max(...samples);
	};
}`

const probeRuns = "globalThis.probe?.seconds > 0.05"

func openProbe(tb testing.TB) *browsertest.Tab {
	tb.Helper()
	tab := browsertest.Open(tb)
	url, _ := serve(tb, probe)
	tab.Prepare(listen)
	tab.Go(url)
	tab.WaitFor(probeRuns)
	return tab
}

func wait(tab *browsertest.Tab, milliseconds int) {
	browsertest.Eval[chromedp.Void](tab, fmt.Sprintf("new Promise(done => setTimeout(done, %d))", milliseconds))
}

func TestSoundStartsAtTheFirstGestureAndAHiddenTabStopsItAndTime(t *testing.T) {
	tab := openProbe(t)
	tab.Do(chromedp.TapXY(100, 100))
	tab.WaitFor("loudness() > 0.3")

	show := tab.Hide()
	tab.WaitFor("probe.background && loudness() == 0")
	before := browsertest.Eval[float64](tab, "probe.seconds")
	const hiddenSeconds = 1.5
	wait(tab, hiddenSeconds*1000)
	if after := browsertest.Eval[float64](tab, "probe.seconds + loudness()"); after != before {
		t.Errorf("game time and loudness went from %v to %v in a hidden tab", before, after)
	}
	browsertest.Eval[chromedp.Void](tab, `document.addEventListener("visibilitychange", () =>
		requestAnimationFrame(() => requestAnimationFrame(() => globalThis.onReturn = probe.seconds)))`)
	show()
	tab.WaitFor(fmt.Sprintf("!probe.background && loudness() > 0.3 && probe.seconds > %v && globalThis.onReturn", before+0.1))
	if jump := browsertest.Eval[float64](tab, "onReturn") - before; jump > hiddenSeconds/3 {
		t.Errorf("game time jumped by %v s on return", jump)
	}
	checkNoErrors(t, tab)
}

func TestSoundThatTheSystemHasStoppedComesBack(t *testing.T) {
	tab := openProbe(t)
	tab.Do(chromedp.TapXY(100, 100))
	tab.WaitFor("loudness() > 0.3")
	for name, wake := range map[string]func(){
		"a tap":   func() { tab.Do(chromedp.TapXY(100, 100)) },
		"a click": func() { tab.Do(chromedp.MouseClickXY(100, 100)) },
		"a key":   func() { tab.Do(chromedp.KeyEvent("a")) },
		"a return to the page": func() {
			browsertest.Eval[bool](tab, `dispatchEvent(new Event("pageshow"))`)
		},
	} {
		t.Log(name)
		browsertest.Eval[chromedp.Void](tab, "output.suspend()") // as Safari does when the screen locks
		tab.Frames(5)
		if state := browsertest.Eval[string](tab, "output.state"); state != "suspended" {
			t.Fatalf("the context is %s before %s", state, name)
		}
		stopped := browsertest.Eval[float64](tab, "output.currentTime")
		wake()
		tab.WaitFor(fmt.Sprintf("output.currentTime > %v && loudness() > 0.3", stopped+0.2))
	}
	checkNoErrors(t, tab)
}

func TestASaveIsThereAfterAReload(t *testing.T) {
	tab := openProbe(t)
	for presses := 1; presses <= 2; presses++ {
		tab.Do(chromedp.MouseClickXY(100, 100))
		tab.WaitFor(fmt.Sprint("probe.presses == ", presses))
		tab.Do(chromedp.Reload()) // the game never flushes by itself
		tab.WaitFor(probeRuns)
		if got := browsertest.Eval[int](tab, "probe.presses"); got != presses {
			t.Fatalf("%d presses after a reload, want %d", got, presses)
		}
	}
	checkNoErrors(t, tab)
}

func TestTheCanvasFollowsTheWindowAndThePixelRatio(t *testing.T) {
	tab, presses := openProbe(t), 0
	for _, size := range []struct {
		width, height int64
		ratio         float64
	}{{500, 300, 1}, {400, 200, 2}, {400, 240, 1.25}, {300, 320, 1}} {
		tab.Resize(size.width, size.height, size.ratio)
		width, height := int(float64(size.width)*size.ratio), int(float64(size.height)*size.ratio)
		fitted := fmt.Sprintf(`probe.frame == "(%d,%d)" && probe.width == %d && gocosPixelRatio == %v`, width, height, size.width, size.ratio)
		tab.WaitFor(fitted)
		tab.Until(func() error {
			picture := tab.Screenshot()
			for x := range 256 {
				if got, want := picture.At(x, height-8), (color.Gray{Y: uint8(x % 2 * 255)}); !isNear(got, want) {
					return fmt.Errorf("at %v, pixel %d is %v, want %v: the picture is not sharp", size, x, got, want)
				}
			}
			return nil
		})
		// Taking a screenshot can disturb the emulated ratio for a frame.
		tab.Frames(3)
		tab.WaitFor(fitted)
		for i, press := range []chromedp.Action[chromedp.Void]{chromedp.MouseClickXY(200, 40), chromedp.TapXY(100, 40)} {
			tab.Do(press)
			presses++
			tab.WaitFor(fmt.Sprint("probe.presses == ", presses))
			x, y := float64(200-100*i), float64(size.height-40)
			if at := browsertest.Eval[[2]float64](tab, "probe.at"); math.Hypot(at[0]-x, at[1]-y) > 1 {
				t.Errorf("at %v, the game saw a press at %v, want (%v, %v)", size, at, x, y)
			}
		}
	}
	checkNoErrors(t, tab)
}

func TestACancelledTouchDoesNotStayDown(t *testing.T) {
	tab := openProbe(t)
	touch := func(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
		browsertest.Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, fingers...)})
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: 50, Y: 50})
	tab.WaitFor("probe.down == 1")
	touch(input.DispatchTouchEventTypeTouchCancel)
	tab.WaitFor("probe.down == 0")
	checkNoErrors(t, tab)
}

func TestWhatABrowserCannotDoSaysSoAndTheRestRuns(t *testing.T) {
	tab := openProbe(t)
	for line := range strings.Lines(browsertest.Eval[string](tab, "probe.devices()")) {
		if !strings.Contains(line, "browser") {
			t.Errorf("error = %q, want one about the browser", line)
		}
	}
	tab.WaitFor(fmt.Sprint("probe.seconds > 0.1 + ", browsertest.Eval[float64](tab, "probe.seconds")))
}

// The frame has no origin of its own, so any use of local storage throws.
func TestAGameRunsInAFrameWithNoStorage(t *testing.T) {
	tab := browsertest.Open(t, chromedp.Flag("disable-features", "IsolateSandboxedIframes"))
	url, routes := serve(t, probe)
	routes.HandleFunc(subPath+"portal", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
			<iframe sandbox="allow-scripts" src="." style="border: 0; margin: 50px; width: 400px; height: 300px"></iframe>`)
	})
	tab.Prepare(`if (parent == window) onmessage = event => globalThis.framed = event.data;
		else setInterval(async () => globalThis.probe?.seconds && parent.postMessage({
			frame: probe.frame, presses: probe.presses, at: String(probe.at), flush: await probe.flush()}, "*"), 100)`)
	tab.Go(url + "portal")
	tab.WaitFor(`globalThis.framed?.frame == "(400,300)" && framed.presses === 0`)
	tab.Do(chromedp.MouseClickXY(150, 150))
	tab.WaitFor(`framed.presses == 1 && framed.at == "100,200" && framed.flush.includes("local storage")`)
}

func TestTheBrowserKeepsTheShortcutsThatTheGameHasNoUseFor(t *testing.T) {
	tab := openProbe(t)
	for key, browsers := range map[string]bool{
		`code: "F5"`: true, `code: "F11"`: true, `code: "F12"`: true,
		`code: "KeyR", ctrlKey: true`: true, `code: "Equal", metaKey: true`: true, `code: "ArrowLeft", altKey: true`: true,
		`code: "F6"`: false, `code: "F7"`: false, `code: "Space"`: false, `code: "Tab"`: false,
	} {
		press := `document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", {bubbles: true, cancelable: true, ` + key + `}))`
		if got := browsertest.Eval[bool](tab, press); got != browsers {
			t.Errorf("the browser acts on {%s}: %v, want %v", key, got, browsers)
		}
	}
	checkNoErrors(t, tab)
}
