// Package assets holds the sample's art and sound, all of it made by the program in gen.
package assets

import (
	"embed"
	"io/fs"
)

//go:generate go -C ../../../dev run ./artgen

//go:embed files
var embedded embed.FS

// FS returns the files.
func FS() fs.FS {
	files, err := fs.Sub(embedded, "files")
	if err != nil {
		panic(err) // only an invalid name can fail
	}
	return files
}
