package cocos

import (
	"errors"
	"path"
	"syscall/js"
)

// trySaving has nothing to find out of a download.
func trySaving(string) error { return nil }

// saveFile offers text as a download.
func saveFile(name string, text []byte) error {
	window := js.Global()
	if !window.Get("document").Truthy() {
		return errors.New("there is no page to download it from")
	}
	link := window.Get("document").Call("createElement", "a")
	blob := window.Get("Blob").New([]any{string(text)}, map[string]any{"type": "application/octet-stream"})
	link.Set("href", window.Get("URL").Call("createObjectURL", blob))
	link.Set("download", path.Base(name))
	link.Call("click")
	window.Get("URL").Call("revokeObjectURL", link.Get("href"))
	return nil
}
