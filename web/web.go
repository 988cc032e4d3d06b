// Package web holds the page that runs a game's WebAssembly build in a browser.
package web

import "embed"

// Page is index.html and what it needs, but for game.wasm and Go's own wasm_exec.js.
//
//go:embed index.html loader.js
var Page embed.FS
