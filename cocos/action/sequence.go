package action

import (
	"slices"

	"github.com/gocos/gocos/cocos/internal/gametime"
)

// Sequence plays actions one after another. A long tick completes, in order, every
// one that it passes. Nothing after an endless action is reached.
func Sequence(actions ...Action) Action {
	if len(actions) == 0 {
		return Action{}
	}
	if slices.ContainsFunc(actions, Action.scripted) {
		return scriptedSequence(actions)
	}
	parts, states := newParts(actions)
	seconds := 0.0
	for i := range parts {
		parts[i].start = seconds
		seconds += parts[i].seconds
		parts[i].end = seconds
	}
	return Action{step: &sequence{parts}, seconds: seconds, states: states}
}

// part is a child of a sequence or spawn.
type part struct {
	step
	states     int // where its states begin among its siblings'
	seconds    float64
	start, end float64 // in a sequence
}

type parts []part

func newParts(actions []Action) (all parts, states int) {
	all = make(parts, len(actions))
	for i, a := range actions {
		all[i] = part{step: a.stepOrRest(), states: states, seconds: a.seconds}
		states += a.states
	}
	return all, states
}

func (all parts) prepare(p *playback, on target) {
	for i := range all {
		all[i].prepare(p, on)
	}
}

type sequence struct{ parts }

// locate returns the part that is playing at t, and its local time.
func (s *sequence) locate(t float64) (int, float64) {
	if t == unplayed {
		return 0, t
	}
	reached := max(t, 0) + gametime.Tolerance
	low, high := 0, len(s.parts)-1
	for low < high {
		if middle := (low + high) / 2; s.parts[middle].end <= reached {
			low = middle + 1
		} else {
			high = middle
		}
	}
	part := &s.parts[low]
	return low, snap(snap(t-part.start, 0), part.seconds)
}

func (s *sequence) begin(*playback, int) {}

func (s *sequence) seek(p *playback, at int, from, to float64) {
	i, from := s.locate(from)
	goal, to := s.locate(to)
	part := &s.parts[i]
	if from == unplayed {
		part.begin(p, at+part.states)
	}
	for i < goal {
		part.seek(p, at+part.states, from, part.seconds)
		i++
		part, from = &s.parts[i], unplayed
		if !p.stillRunning(part.seconds) {
			return
		}
		part.begin(p, at+part.states)
	}
	for i > goal {
		part.undo(p, at+part.states, from)
		i--
		part, from = &s.parts[i], s.parts[i].seconds
	}
	part.seek(p, at+part.states, from, to)
}

func (s *sequence) undo(p *playback, at int, from float64) {
	if from == unplayed {
		return
	}
	i, from := s.locate(from)
	s.parts[i].undo(p, at+s.parts[i].states, from)
	for _, part := range slices.Backward(s.parts[:i]) {
		part.undo(p, at+part.states, part.seconds)
	}
}

func (s *sequence) reverse() Action {
	actions := make([]Action, 0, len(s.parts))
	for _, part := range slices.Backward(s.parts) {
		actions = append(actions, part.reverse())
	}
	return Sequence(actions...)
}
