//go:build !linux

package doctor

// Windows and macOS come with all that a window needs.
func windowNeeds() []Need { return nil }
