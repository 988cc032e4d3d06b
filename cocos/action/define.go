package action

import (
	"cmp"

	"github.com/gocos/gocos/cocos/internal/must"
)

// Definition describes a game's own action on targets of type T, which may be an
// interface. S is what the action needs to remember from its start.
type Definition[T any, S comparable] struct {
	// Name is used in panics.
	Name string
	// Seconds is the duration.
	Seconds float64
	// Start reads the target when the action's turn comes. If it is nil, S is zero.
	Start func(target T) S
	// Apply sets the target for a progress from 0 to 1, which an ease may overshoot and
	// rewinding may turn back. It should depend on nothing but its arguments.
	Apply func(target T, start S, progress float64)
	// Restore puts the target back as it was, on rewinding past the start. If it is
	// nil, Apply is called with progress 0.
	Restore func(target T, start S)
	// Stop, unless nil, is called if this action is left part-way: the run is stopped, or an
	// ease round it ends short of 1.
	Stop func(target T, start S)
	// Reverse, unless nil, builds the opposite action.
	Reverse func() Action
}

// Define returns a new kind of action, which combines, eases and rewinds like the rest.
// It acts on the node that runs it if that is a T, or else on the value that the node
// was added to its parent as.
func Define[T any, S comparable](d Definition[T, S]) Action {
	must.Have("action: Define", d.Apply != nil, "Apply function")
	d.Name = cmp.Or(d.Name, "a defined action")
	return (&tween[T, S]{Definition: d}).action()
}

// tween is a step that overwrites a property.
type tween[T any, S comparable] struct {
	Definition[T, S]
	// origin, unless nil, works the start value out from the value at some progress.
	// Such a step needs no history, however long it repeats.
	origin func(now S, progress float64) S
}

type tweenState[T any, S comparable] struct {
	target  T
	start   S
	stale   bool // start is that of a lap since undone
	active  bool
	tween   *tween[T, S]
	history history[S]
}

func (t *tween[T, S]) action() Action {
	t.Seconds = length(t.Name, t.Seconds)
	return Action{step: t, seconds: t.Seconds, states: 1}
}

func (t *tween[T, S]) prepare(p *playback, on target) {
	p.states = append(p.states, &tweenState[T, S]{target: resolve[T](t.Name, on), tween: t})
}

func (t *tween[T, S]) begin(p *playback, at int) {
	s := p.states[at].(*tweenState[T, S])
	if t.Start != nil {
		s.start = t.Start(s.target)
	}
	s.stale = false
	if t.origin != nil && s.history.laps > 0 {
		s.history.laps++
	} else {
		s.history.push(p, s.start)
	}
}

// state returns the state for the lap that the step is in.
func (t *tween[T, S]) state(p *playback, at int, from float64) *tweenState[T, S] {
	s := p.states[at].(*tweenState[T, S])
	if s.stale {
		s.stale, s.start = false, s.history.start
		if t.origin != nil && s.history.laps > 1 {
			s.start = t.origin(t.Start(s.target), progress(from, t.Seconds))
		}
	}
	return s
}

func (t *tween[T, S]) seek(p *playback, at int, from, to float64) {
	if t.Seconds == 0 && from != unplayed {
		return
	}
	s := t.state(p, at, from)
	s.active = to < t.Seconds
	t.Apply(s.target, s.start, progress(to, t.Seconds))
}

func (t *tween[T, S]) undo(p *playback, at int, from float64) {
	s := t.state(p, at, from)
	switch {
	case from == unplayed:
	case t.Restore != nil:
		t.Restore(s.target, s.start)
	default:
		t.Apply(s.target, s.start, 0)
	}
	s.history.pop()
	s.stale, s.active = true, false
}

func (t *tween[T, S]) reverse() Action { return opposite(t.Name, t.Reverse) }

func (s *tweenState[T, S]) interrupt() {
	if s.active && s.tween.Stop != nil {
		s.active = false
		s.tween.Stop(s.target, s.start)
	}
}
