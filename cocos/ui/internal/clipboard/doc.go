// Package clipboard reads and writes the text on a desktop's clipboard, without cgo. Its functions
// may block for a moment, and return [errors.ErrUnsupported] on other platforms.
package clipboard
