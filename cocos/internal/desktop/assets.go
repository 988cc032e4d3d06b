//go:build !js

package desktop

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
)

// BesideProgram makes an [os.DirFS] of a relative path show that folder beside the program, if
// it is there. A double click or a shortcut may start a game in any working folder.
func BesideProgram(assets fs.FS) fs.FS {
	folder := reflect.ValueOf(assets)
	if reflect.TypeOf(assets) != reflect.TypeOf(os.DirFS("")) || folder.Kind() != reflect.String {
		return assets
	}
	program, err := os.Executable()
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if err != nil {
		return assets
	}
	return os.DirFS(findFolder(folder.String(), filepath.Dir(program)))
}

func findFolder(path, programFolder string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	// Every program has "." and ".." beside it, even in the cache of go run, so they prove nothing.
	proof := path
	if last := filepath.Base(filepath.Clean(path)); last == "." || last == ".." {
		proof = filepath.Join(path, "assets")
	}
	// A macOS app keeps the program in Contents/MacOS, and its files in Contents/Resources.
	for _, place := range []string{programFolder, filepath.Join(programFolder, "..", "Resources")} {
		info, err := os.Stat(filepath.Join(place, proof))
		if err == nil && info.IsDir() {
			return filepath.Join(place, path)
		}
	}
	return path
}
