//go:build js || android || ios

package clipboard

import "errors"

// Write puts a text on the clipboard.
func Write(string) error { return errors.ErrUnsupported }

// Read returns about so many bytes, at most, of the text on the clipboard, or "" if it has none.
func Read(int) (string, error) { return "", errors.ErrUnsupported }
