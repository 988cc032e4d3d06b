package process

import (
	"bytes"
	"runtime"
	"sync"
)

// Resolv is held while resolv makes or tests shapes, for it keeps its counter of shapes and its
// scratch lists in unguarded globals.
var Resolv ReentrantLock

// ReentrantLock is a mutex that its holder may take again. A game's code runs under it, and may
// cause anything, such as a change of tiles, that needs it too.
type ReentrantLock struct {
	held sync.Mutex

	state  sync.Mutex // guards the rest
	holder uint64
	depth  int
	trace  [32]byte
}

// Lock waits until no other goroutine holds the lock.
func (l *ReentrantLock) Lock() {
	l.state.Lock()
	defer l.state.Unlock()
	self := l.goroutine()
	if l.depth == 0 || l.holder != self {
		l.state.Unlock()
		l.held.Lock()
		l.state.Lock()
	}
	l.holder = self
	l.depth++
}

// Unlock undoes one Lock.
func (l *ReentrantLock) Unlock() {
	l.state.Lock()
	defer l.state.Unlock()
	l.depth--
	if l.depth == 0 {
		l.held.Unlock()
	}
}

// goroutine returns the caller's number, which Go gives only at the head of a stack trace.
func (l *ReentrantLock) goroutine() (number uint64) {
	runtime.Stack(l.trace[:], false)
	for _, digit := range bytes.TrimPrefix(l.trace[:], []byte("goroutine ")) {
		if digit < '0' || digit > '9' {
			break
		}
		number = 10*number + uint64(digit-'0')
	}
	return number
}
