package action

import (
	"slices"

	"github.com/gocos/gocos/cocos/internal/gametime"
)

// Spawn plays actions together, and lasts as long as the longest. Each tick advances
// them in the order given, so that is the order of callbacks that fall in one tick.
// In its reverse, the shorter ones wait so that all end together.
func Spawn(actions ...Action) Action {
	if slices.ContainsFunc(actions, Action.scripted) {
		actions = slices.Clone(actions)
		return Script(func(s *Actor) {
			s.coroutine.last = true
			s.Play(actions...)
		})
	}
	parts, states := newParts(actions)
	s := &spawn{parts: parts}
	for _, part := range parts {
		s.seconds = max(s.seconds, part.seconds)
	}
	return Action{step: s, seconds: s.seconds, states: states}
}

type spawn struct {
	parts
	seconds float64
}

// local returns a part's time. Only the longest parts go on into an overshoot.
func (s *spawn) local(part *part, t float64) float64 {
	if part.seconds < s.seconds-gametime.Tolerance {
		t = min(t, part.seconds)
	}
	return snap(t, part.seconds)
}

func (s *spawn) begin(p *playback, at int) {
	for i := range s.parts {
		s.parts[i].begin(p, at+s.parts[i].states)
	}
}

func (s *spawn) seek(p *playback, at int, from, to float64) {
	for i := range s.parts {
		if to < from {
			i = len(s.parts) - 1 - i
		}
		part := &s.parts[i]
		partFrom, partTo := s.local(part, from), s.local(part, to)
		if partFrom == part.seconds && partTo == part.seconds {
			continue
		}
		if !p.stillRunning(0) {
			return
		}
		part.seek(p, at+part.states, partFrom, partTo)
	}
}

func (s *spawn) undo(p *playback, at int, from float64) {
	for _, part := range slices.Backward(s.parts) {
		part.undo(p, at+part.states, s.local(&part, from))
	}
}

func (s *spawn) reverse() Action {
	actions := make([]Action, len(s.parts))
	for i, part := range s.parts {
		actions[i] = part.reverse()
		if part.seconds < s.seconds {
			actions[i] = Sequence(rest(s.seconds-part.seconds).action(), actions[i])
		}
	}
	return Spawn(actions...)
}
