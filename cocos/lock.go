package cocos

import (
	"reflect"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// gameLock is held whenever the game's code may run. It lets a host call SetInBackground or
// WarnLowMemory from another goroutine, and it never deadlocks when a callback does.
type gameLock struct {
	held     chan struct{} // a channel and not a mutex, so that a wait for it can be given up
	stepping atomic.Bool   // it is held for an Update, Step or Draw

	mu     sync.Mutex
	queued []func() // requests that could not wait, for the holder to run
}

// A request waits this long for the lock. The holder may itself be waiting for the caller.
const longestLockWait = 2 * time.Second

func (l *gameLock) isHeld() bool { return len(l.held) > 0 }

func (l *gameLock) take(patience time.Duration) bool {
	select {
	case l.held <- struct{}{}:
		return true
	default:
	}
	select {
	case l.held <- struct{}{}:
		return true
	case <-time.After(patience):
		return false
	}
}

func (l *gameLock) enqueue(f func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.queued = append(l.queued, f)
}

// runQueued leaves what the requests themselves ask for to the next holder, so that two
// callbacks that undo each other cannot hang the game.
func (l *gameLock) runQueued() {
	l.mu.Lock()
	queued := l.queued
	l.queued = nil
	l.mu.Unlock()
	for _, f := range queued {
		f()
	}
}

// exclusively runs f for the game goroutine, once no request is running.
func (d *Director) exclusively(f func()) {
	const mistake = "cocos: Update, Step or Draw was called from inside one of the Director's own callbacks; let that return first"
	if d.lock.stepping.Load() {
		panic(mistake)
	}
	for !d.lock.take(longestLockWait) {
		if insideCallback() {
			panic(mistake)
		}
	}
	d.lock.stepping.Store(true)
	d.runLocked(f)
}

// request runs f for any goroutine, between ticks. From inside a callback it returns at once,
// and f runs when the Director has finished what it is doing.
func (d *Director) request(f func()) {
	patience := longestLockWait
	if d.lock.isHeld() && insideCallback() {
		patience = 0
	}
	if d.lock.take(patience) {
		d.runLocked(f)
	} else {
		d.lock.enqueue(f)
	}
}

// runLocked runs f and releases the lock. What f saves reaches the disk together, and at once
// if it panics, since the process is then about to end.
func (d *Director) runLocked(f func()) {
	returned := false
	d.Storage().Begin()
	defer func() {
		d.Storage().Commit()
		if !returned {
			d.flushSaves()
		}
		d.lock.stepping.Store(false)
		<-d.lock.held
	}()
	d.lock.runQueued()
	f()
	d.lock.runQueued()
	returned = true
}

// insideCallback reports whether a Director, or a script that it runs, has called the caller.
// Go gives a goroutine no identity to compare, so this looks at its stack.
func insideCallback() bool {
	engine := reflect.TypeFor[Director]().PkgPath()
	callers := make([]uintptr, 1024)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if frame.Function == engine+".(*Director).runLocked" || strings.HasPrefix(frame.Function, engine+"/action.") {
			return true
		}
	}
	return false
}
