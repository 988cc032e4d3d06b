package webbuild

import (
	"strings"

	"github.com/gocos/gocos/web"
)

// loaderScript returns the script that runs the game, to follow Go's own wasm_exec.js. Site
// is a [site] as JSON.
func loaderScript(site []byte) string {
	parts := []string{"(() => {", `"use strict";`}
	for _, name := range []string{"download.js", "drop.js", "files.js", "keep.js", "screen.js", "sound.js", "start.js"} {
		parts = append(parts, web.File(name))
	}
	parts = append(parts, "start({ base: document.currentScript.src, ..."+string(site)+" });", "})();", "")
	return strings.Join(parts, "\n")
}
