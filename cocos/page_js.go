package cocos

import (
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/process/speaker"
)

// uploadBudget is the bytes that a tick sends to the GPU. The one thread copies them three
// times on the way, and a slow frame has up to five ticks.
const uploadBudget = 1 << 20

func windowHidden() bool { return pageHas("document.hidden") }

// watchPage hears of the tab being hidden, after which no Update comes to poll in, and of keys.
func watchPage(d *Director) (stop func()) {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return func() {}
	}
	// The page's handler must not block, and a tick may be waiting for a fetch.
	stopHiding := listen(document, "visibilitychange", func(js.Value) { go d.request(d.watchWindow) })
	stopKeys := listen(document, "keydown", func(event js.Value) {
		hideShortcutLetter(event)
		// Ebitengine would prevent what every key does in the browser.
		if isBrowserShortcut(event, d.Input()) && event.Get("target").Get("tagName").String() == "CANVAS" {
			event.Set("preventDefault", js.Global().Get("Function").Get("prototype"))
		}
	})
	return func() {
		stopHiding()
		stopKeys()
	}
}

// hideShortcutLetter keeps Ebitengine from taking the letter of Control and C for typing. AltGr,
// which does type, may be reported as Control and Alt.
func hideShortcutLetter(event js.Value) {
	chord := (event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()) && !event.Get("altKey").Truthy()
	target := event.Get("target")
	ours := target.Get("tagName").String() == "CANVAS" || strings.HasPrefix(target.Get("id").String(), "ebitengine-")
	if chord && ours && utf8.RuneCountInString(event.Get("key").String()) == 1 {
		js.Global().Get("Object").Call("defineProperty", event, "key", map[string]any{"value": "Unidentified"})
	}
}

// listen hears of an event before its target does.
func listen(target js.Value, kind string, f func(event js.Value)) (stop func()) {
	const capture = true
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args[0])
		return nil
	})
	target.Call("addEventListener", kind, listener, capture)
	return func() {
		target.Call("removeEventListener", kind, listener, capture)
		listener.Release()
	}
}

// isBrowserShortcut reports whether a key event is a function key or a chord, with some key in
// it that the game has no use for.
func isBrowserShortcut(event js.Value, in *input.State) bool {
	var key input.Key
	known := key.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key"))) == nil
	shortcut, used := !known || (input.KeyF1 <= key && key <= input.KeyF12), known && in.UsesKey(key)
	for property, modifier := range map[string]input.Key{"ctrlKey": input.KeyControl, "altKey": input.KeyAlt, "metaKey": input.KeyMeta} {
		if event.Get(property).Truthy() {
			shortcut, used = true, used && in.UsesKey(modifier)
		}
	}
	return shortcut && !used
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

// hasFullscreen is false on an iPhone, where Ebitengine would call a function that is not there,
// and in a frame that is not allowed it.
func hasFullscreen() bool {
	return (pageHas("document.fullscreenEnabled") && pageHas("document.body.requestFullscreen")) ||
		(pageHas("document.webkitFullscreenEnabled") && pageHas("document.body.webkitRequestFullscreen"))
}

// gestureIsActive reports whether the player has just clicked, tapped or pressed a key. A browser
// that does not tell is given the benefit of the doubt.
func gestureIsActive() bool {
	return !pageHas("navigator.userActivation") || pageHas("navigator.userActivation.isActive")
}

// pageHas reports whether a path of properties, with dots between them, leads to something true.
func pageHas(path string) bool {
	for value := js.Global(); value.Truthy(); {
		if path == "" {
			return true
		}
		var name string
		name, path, _ = strings.Cut(path, ".")
		value = value.Get(name)
	}
	return false
}

// awaitGesture opens the sound output, which hears only the gestures made after that. If
// the first sound opened it, a sound begun by a click would wait for a second click.
func awaitGesture() {
	_, _ = speaker.Open() // it cannot fail in a browser
}
