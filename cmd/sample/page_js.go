package main

import "syscall/js"

// pageScene returns the name after ?scene= in the page's address.
func pageScene() string {
	query := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	if name := query.Call("get", "scene"); name.Truthy() {
		return name.String()
	}
	return ""
}
