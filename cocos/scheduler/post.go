package scheduler

import (
	"slices"
	"sync"

	"github.com/gocos/gocos/cocos/internal/must"
)

// Post runs f on the ticking goroutine, after the timers of a tick, paused or not.
// Any goroutine may call it, and calls from one goroutine keep their order. What a
// posted function posts waits for the next tick. After [Scheduler.Close], f never runs.
func (s *Scheduler) Post(f func()) {
	must.Have("scheduler: Post", f != nil, "function")
	q := &s.posts
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.closed {
		q.waiting = append(q.waiting, f)
	}
}

// RunPosted runs what has been posted, as a tick would, for a host that has stopped ticking.
func (s *Scheduler) RunPosted() {
	s.mustBeIdle("RunPosted")
	s.phase = Posts
	defer func() { s.phase = Idle }()
	s.posts.run()
}

type postQueue struct {
	mu      sync.Mutex
	waiting []func()
	closed  bool
	running []func() // touched only by the ticking goroutine
}

func (q *postQueue) run() {
	q.mu.Lock()
	q.running, q.waiting = q.waiting, q.running[:0]
	q.mu.Unlock()
	left := q.running
	defer func() {
		if len(left) > 0 { // one has panicked
			q.putBack(left)
		}
		clear(q.running)
	}()
	for len(left) > 0 {
		f := left[0]
		left = left[1:]
		f()
	}
}

func (q *postQueue) putBack(unrun []func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.closed {
		q.waiting = slices.Concat(unrun, q.waiting)
	}
}

func (q *postQueue) close() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting, q.closed = nil, true
}
