//go:build !cocosfetch

// Package assets holds the game's art and sound, in the folder files.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed files
var embedded embed.FS

// FS returns the files, which are part of the program.
func FS() fs.FS {
	files, _ := fs.Sub(embedded, "files") // only an invalid name can fail
	return files
}
