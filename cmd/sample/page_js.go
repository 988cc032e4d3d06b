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

// setPageScene makes the page's address name a scene, so that a reload or a link leads back to it.
func setPageScene(name string) {
	address := js.Global().Get("URL").New(js.Global().Get("location").Get("href"))
	address.Get("searchParams").Call("set", "scene", name)
	js.Global().Get("history").Call("replaceState", nil, "", address)
}
