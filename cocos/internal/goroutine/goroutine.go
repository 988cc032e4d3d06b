// Package goroutine tells goroutines apart, for code that must not wait for itself.
package goroutine

import (
	"bytes"
	"runtime"
)

// ID is the head of a stack trace, "goroutine 7 ", which is the only place where Go shows their numbers.
type ID [32]byte

// SetToCurrent makes it the caller's. It allocates nothing for an ID that is already on the heap.
func (id *ID) SetToCurrent() {
	runtime.Stack(id[:], false)
	clear(id[max(bytes.IndexByte(id[:], '['), 0):])
}
