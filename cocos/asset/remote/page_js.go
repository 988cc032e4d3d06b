package remote

import "syscall/js"

// pageURL returns what relative addresses start from.
func pageURL() string {
	if document := js.Global().Get("document"); document.Truthy() {
		return document.Get("baseURI").String()
	}
	return ""
}
