package action

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Actor is what a [Script] waits with. Only the script's own function may call it.
type Actor struct {
	_ grow.Room

	// A goroutine keeps alive all that it can reach, so a waiting one must not reach its node.
	coroutine *coroutine // nil while the script waits
	nested    []*Actor   // those of the scripts that it is playing

	turn     chan struct{} // control passes both ways through it; nil until begun
	returned bool
	complete bool   // it got to its end, and was not stopped on the way
	failure  string // a panic, on its way to the game goroutine
}

// Play runs actions together on the script's node, and returns when all have finished.
// Time left over flows into the next wait.
func (s *Actor) Play(actions ...Action) {
	c := s.running()
	for _, a := range actions {
		p := start(a, c.target)
		c.players = append(c.players, p)
		if inner, ok := p.(*coroutine); ok {
			s.nested = append(s.nested, inner.actor)
		}
	}
	s.yield()
}

// Wait returns after some seconds on the node's clock.
func (s *Actor) Wait(seconds float64) { s.Play(rest(length("Actor.Wait", seconds)).action()) }

// WaitUntil returns as soon as ready does, asking now and then once a tick.
func (s *Actor) WaitUntil(ready func() bool) {
	must.Have("action: Actor.WaitUntil", ready != nil, "function")
	s.running().until = ready
	s.yield()
}

// WaitFor returns once every one of the runs, on any nodes, has finished or been
// stopped. It looks once a tick, in the script's own turn.
func (s *Actor) WaitFor(runs ...Run) {
	s.WaitUntil(func() bool {
		return !slices.ContainsFunc(runs, func(r Run) bool { return r.Status() == Running })
	})
}

// WaitTick returns in the next tick, with the seconds that it added.
func (s *Actor) WaitTick() (dt float64) {
	s.running().after = s.coroutine.ticks
	s.yield()
	return s.coroutine.dt
}

// running returns the coroutine of a script that is about to wait, and ends one that is halted.
func (s *Actor) running() *coroutine {
	if s.coroutine == nil {
		panic("action: an Actor was used outside its script; wait only in the script's own function, not in callbacks")
	}
	if s.coroutine.halted {
		runtime.Goexit()
	}
	return s.coroutine
}

// yield gives control back to the game goroutine until the wait is over.
func (s *Actor) yield() {
	s.turn <- struct{}{}
	<-s.turn
	if s.coroutine.halted {
		runtime.Goexit()
	}
}

// resume runs the script until it next waits, or ends.
func (s *Actor) resume(c *coroutine) {
	s.coroutine = c
	if s.turn == nil {
		s.turn = make(chan struct{})
		go s.run(c.body)
	} else {
		s.turn <- struct{}{}
	}
	<-s.turn
	s.coroutine = nil
	if failure := s.failure; failure != "" {
		s.failure = ""
		panic(failure)
	}
}

func (s *Actor) run(body func(*Actor)) {
	defer func() {
		if value := recover(); value != nil {
			s.failure = fmt.Sprintf("action: a script panicked: %v\n\n%s", value, debug.Stack())
		}
		s.returned = true
		s.turn <- struct{}{}
	}()
	body(s)
	s.complete = true
}

func (s *Actor) waiting() bool { return s.turn != nil && !s.returned }

// abandon ends a script whose run has been collected as garbage.
func (s *Actor) abandon() {
	for _, inner := range s.nested {
		inner.abandon()
	}
	if s.waiting() {
		s.resume(&coroutine{halted: true})
	}
}
