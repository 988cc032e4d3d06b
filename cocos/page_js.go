package cocos

import "syscall/js"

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
		go func() {
			d.enter()
			defer d.leave()
			d.watchWindow()
		}()
		return nil
	})
	document.Call("addEventListener", "visibilitychange", listener)
	return func() {
		document.Call("removeEventListener", "visibilitychange", listener)
		listener.Release()
	}
}
