package ui

import (
	"strings"
	"syscall/js"
)

// A browser gives the clipboard, with no need to ask the player, only to its own events.
const pagePastes = true

// textAreaID names the hidden element through which Ebitengine hears an input method.
const textAreaID = "ebitengine-textinput"

// listenToPage answers the browser's copy, cut and paste for the field, and keeps it from editing
// the hidden element in ways that the field would not know of.
func (m *inputMethod) listenToPage() (stop func()) {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return func() {}
	}
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		m.hearPage(args[0])
		return nil
	})
	each := func(method string) {
		const capture = true // on the window, which hears before the Director does
		for _, kind := range []string{"keydown", "beforeinput", "beforecopy", "beforecut", "copy", "cut", "paste"} {
			js.Global().Call(method, kind, listener, capture)
		}
	}
	each("addEventListener")
	return func() {
		each("removeEventListener")
		listener.Release()
	}
}

func (m *inputMethod) hearPage(event js.Value) {
	target := event.Get("target")
	inArea := target.Get("id").String() == textAreaID
	if tag := target.Get("tagName").String(); !inArea && tag != "CANVAS" && tag != "BODY" {
		return // it is for a field of the page round the game
	}
	switch event.Get("type").String() {
	case "keydown":
		if isClipboardKey(event) {
			// Ebitengine would prevent it on the canvas, and then the event below would not come.
			event.Set("preventDefault", js.Global().Get("Function").Get("prototype"))
			return
		}
		// Until a session is open keys count as plain typing, and the session would report them
		// again: an edit can come a frame after its key, and the element still has the last text.
		if !inArea || m.live {
			return
		}
	case "beforeinput":
		if m.live && !strings.HasPrefix(event.Get("inputType").String(), "history") {
			return
		}
	case "copy", "cut":
		if text := m.field.copyable(); text != "" {
			event.Get("clipboardData").Call("setData", "text/plain", text)
		}
	case "paste":
		m.field.game.clipboard.receive(event.Get("clipboardData").Call("getData", "text/plain").String())
	}
	event.Call("preventDefault")
}

func isClipboardKey(event js.Value) bool {
	shortcut := event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()
	switch key := strings.ToLower(event.Get("key").String()); {
	case key == "insert", key == "delete" && event.Get("shiftKey").Truthy():
		return true
	case len(key) > 1: // a layout with no Latin letters goes by their places
		code := event.Get("code").String()
		return shortcut && (code == "KeyC" || code == "KeyX" || code == "KeyV")
	default:
		return shortcut && !event.Get("altKey").Truthy() && strings.Contains("cxv", key)
	}
}

// receive takes what the page pastes, for the next poll.
func (c *clipboard) receive(text string) {
	c.reading = make(chan pasted, 1)
	c.reading <- pasted{text: text}
}
