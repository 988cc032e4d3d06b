package cocos

import (
	"syscall/js"

	"github.com/gocos/gocos/cocos/internal/process/speaker"
)

// uploadBudget is the bytes that a tick sends to the GPU. The one thread copies them three
// times on the way, and a slow frame has up to five ticks.
const uploadBudget = 1 << 20

func windowHidden() bool {
	document := js.Global().Get("document")
	return document.Truthy() && document.Get("hidden").Truthy()
}

// watchPage hears of the tab being hidden, after which no Update comes to poll in.
func watchPage(d *Director) (stop func()) {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return func() {}
	}
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		// The page's handler must not block, and a tick may be waiting for a fetch.
		go d.request(d.watchWindow)
		return nil
	})
	document.Call("addEventListener", "visibilitychange", listener)
	return func() {
		document.Call("removeEventListener", "visibilitychange", listener)
		listener.Release()
	}
}

// pixelRatio asks the page's loader, as Ebitengine keeps the ratio that it first saw.
func pixelRatio(monitorScale float64) float64 {
	if ratio := js.Global().Get("gocosPixelRatio"); ratio.Truthy() {
		return ratio.Float()
	}
	return monitorScale
}

// wholePixels rounds as Ebitengine does for its canvas, so that the picture is not stretched.
func wholePixels(length float64) int { return int(length) }

// awaitGesture opens the sound output, which hears only the gestures made after that. If
// the first sound opened it, a sound begun by a click would wait for a second click.
func awaitGesture() {
	_, _ = speaker.Open(speaker.UsualRate) // it cannot fail in a browser
}
