// Package web holds the page that runs a game's WebAssembly build in a browser. The cocos
// tool puts it together.
package web

import (
	"embed"

	"github.com/gocos/gocos/internal/host"
)

//go:embed *.html *.js
var files embed.FS

// File is the engine's own. It returns one of the files of this folder.
func File(_ host.Key, name string) string {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err) // the tool asks only for what is embedded
	}
	return string(data)
}
