package action

import (
	"math"
	"slices"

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
		for {
			ticks, spare := s.coroutine.ticks, s.coroutine.spare
			s.Play(a)
			if s.coroutine.ticks == ticks && s.coroutine.spare >= spare {
				s.WaitTick()
			}
		}
	})
}
