// Package display tells whether a window can be opened.
package display

import (
	"os"
	"runtime"
)

// Available reports whether the platform has a display or, where windows come from
// an X server, whether one is named.
func Available() bool {
	switch runtime.GOOS {
	case "windows", "darwin", "js", "android", "ios":
		return true
	default:
		return os.Getenv("DISPLAY") != ""
	}
}
