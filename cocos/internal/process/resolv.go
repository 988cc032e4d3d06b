package process

import (
	"sync"

	"github.com/gocos/gocos/cocos/internal/goroutine"
)

// Resolv is held while resolv makes or tests shapes, for it keeps its counter of shapes and its
// scratch lists in unguarded globals.
var Resolv ReentrantLock

// ReentrantLock is a mutex that its holder may take again. A game's code runs under it, and may
// cause anything, such as a change of tiles, that needs it too.
type ReentrantLock struct {
	held sync.Mutex

	state  sync.Mutex // guards the rest
	holder goroutine.ID
	depth  int
	caller goroutine.ID // kept here, so that asking allocates nothing
}

// Lock waits until no other goroutine holds the lock.
func (l *ReentrantLock) Lock() {
	l.state.Lock()
	defer l.state.Unlock()
	l.caller.SetToCurrent()
	self := l.caller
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
