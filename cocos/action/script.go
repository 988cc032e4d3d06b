package action

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Script returns an action written as a plain function, which waits by calling the
// methods of its [Actor].
//
// The function runs on a goroutine of its own, but only while the game goroutine waits
// for it, so it may touch nodes freely and repeats exactly. If the run is stopped, or
// its node removed, the function gets no further than the wait that it is in, or the next
// one, and its deferred calls run.
//
// A script nests in [Sequence], [Spawn], [Repeat], [RepeatForever], [Speed] and
// [Targeted]. Rewinding goes back no further than the start of what it is waiting for.
func Script(body func(*Actor)) Action {
	must.Have("action: Script", body != nil, "function")
	return Action{script: &script{body: body, speed: 1}, seconds: math.Inf(1)}
}

type script struct {
	body   func(*Actor)
	speed  float64
	target any // nil for the node that runs it
}

func (a Action) scripted() bool { return a.script != nil }

// Actor is what a [Script] waits with. Only the script's own function may call it.
type Actor struct {
	_ grow.Room

	coroutine *coroutine
}

// Play runs actions together on the script's node, and returns when all have finished.
// Time left over flows into the next wait.
func (s *Actor) Play(actions ...Action) {
	c := s.coroutine
	c.mustBeRunning()
	for _, a := range actions {
		c.players = append(c.players, start(a, c.target))
	}
	c.yield()
}

// Wait returns after some seconds on the node's clock.
func (s *Actor) Wait(seconds float64) { s.Play(rest(length("Actor.Wait", seconds)).action()) }

// WaitUntil returns as soon as ready does, asking now and then once a tick.
func (s *Actor) WaitUntil(ready func() bool) {
	must.Have("action: Actor.WaitUntil", ready != nil, "function")
	s.coroutine.mustBeRunning()
	s.coroutine.until = ready
	s.coroutine.yield()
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
	c := s.coroutine
	c.mustBeRunning()
	c.after = c.ticks
	c.yield()
	return c.dt
}

func scriptedSequence(actions []Action) Action {
	// Neighbours of known length stay one action, to rewind as one.
	var stages []Action
	for len(actions) > 0 {
		i := slices.IndexFunc(actions, Action.scripted)
		switch {
		case i < 0:
			stages, actions = append(stages, Sequence(actions...)), nil
		case i > 0:
			stages, actions = append(stages, Sequence(actions[:i]...)), actions[i:]
		default:
			stages, actions = append(stages, actions[0]), actions[1:]
		}
	}
	return Script(func(s *Actor) {
		for i, stage := range stages {
			s.coroutine.last = i == len(stages)-1
			s.Play(stage)
		}
	})
}

func scriptedLoop(a Action) Action {
	return Script(func(s *Actor) {
		for c := s.coroutine; ; {
			ticks, spare := c.ticks, c.spare
			s.Play(a)
			if c.ticks == ticks && c.spare >= spare {
				s.WaitTick()
			}
		}
	})
}
