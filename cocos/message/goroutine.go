package message

import (
	"bytes"
	"runtime"
)

// goroutineID tells goroutines apart. It is the head of a stack trace, "goroutine 7 ", which is
// the only place where Go shows their numbers.
type goroutineID [32]byte

func (id *goroutineID) setToCurrent() {
	runtime.Stack(id[:], false)
	clear(id[max(bytes.IndexByte(id[:], '['), 0):])
}

// calledByListener reports whether the caller is on the bus's own goroutine, which must not wait
// for itself. It runs with the mutex held.
func (b *Bus) calledByListener() bool {
	if !b.busy {
		return false
	}
	b.caller.setToCurrent()
	return b.caller == b.goroutine
}
