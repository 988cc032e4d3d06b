// Package web holds the page that runs a game's WebAssembly build in a browser. The cocos
// tool puts it together. Games do not import it, and it is no part of the API.
package web

import "embed"

//go:embed *.html *.js
var files embed.FS

// File returns one of the files of this folder.
func File(name string) string {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err) // the tool asks only for what is embedded
	}
	return string(data)
}
