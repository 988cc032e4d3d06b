//go:build cocosfetch

package assets

import (
	"io/fs"
	"os"
)

// FS returns the files. After cocos build web --fetch they lie beside the page, and each
// is downloaded when the game first loads it.
func FS() fs.FS { return os.DirFS("assets") }
