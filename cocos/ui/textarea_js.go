package ui

import "syscall/js"

// textAreaID names the hidden element through which Ebitengine hears an input method.
const textAreaID = "ebitengine-textinput"

// guardTextArea stops the browser from editing that element until a session is open.
// Till then keys count as plain typing, and the session would report them again: a key's
// edit can come a frame after its press, and the element still has the last field's text.
func (m *inputMethod) guardTextArea() (stop func()) {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return func() {}
	}
	area := document.Call("getElementById", textAreaID)
	if !area.Truthy() {
		return func() {}
	}
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if !m.live {
			args[0].Call("preventDefault")
		}
		return nil
	})
	each := func(method string) {
		area.Call(method, "keydown", listener)
		area.Call(method, "beforeinput", listener)
	}
	each("addEventListener")
	return func() {
		each("removeEventListener")
		listener.Release()
	}
}
