// Package web holds the page that runs a game's WebAssembly build in a browser. The cocos
// tool puts it together.
package web

import _ "embed" // for the files below

// Page is index.html, in which {{title}} and {{version}} are to be replaced.
//
//go:embed index.html
var Page string

// Reloader is the script that a development server adds to the page.
//
//go:embed reload.js
var Reloader string

var (
	//go:embed files.js
	files string
	//go:embed screen.js
	screen string
	//go:embed start.js
	start string
)

// Loader returns the script that runs the game, to follow Go's own wasm_exec.js. Site is a
// JSON object with the build's version, its wasmBytes, and the sizes of its files by name.
func Loader(site []byte) string {
	return "(() => {\n\"use strict\";\n\n" + files + "\n" + screen + "\n" + start +
		"\nstart({ base: document.currentScript.src, ..." + string(site) + " });\n})();\n"
}
