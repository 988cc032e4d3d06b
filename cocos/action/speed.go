package action

import (
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/internal/gametime"
)

// Speed plays a faster by a fixed factor, or slower if that is below 1. To change the
// speed of a run as it goes, or to turn it back, use [Run.SetSpeed].
func Speed(a Action, factor float64) Action {
	if !(factor > 0) || math.IsInf(factor, 1) {
		panic(fmt.Sprintf("action: Speed: the factor is %v; pass a finite number above zero, or hold or rewind a run with Run.SetSpeed", factor))
	}
	if a.scripted() {
		faster := *a.script
		faster.speed *= factor
		a.script = &faster
		return a
	}
	s := &speedScaled{a.stepOrRest(), factor, gametime.Length(a.seconds / factor), a.seconds}
	return Action{step: s, seconds: s.seconds, states: a.states}
}

type speedScaled struct {
	step
	factor                float64
	seconds, childSeconds float64
}

func (s *speedScaled) childTime(t float64) float64 {
	if t == s.seconds || (s.seconds == 0 && t != unplayed) {
		return s.childSeconds
	}
	return t * s.factor
}

func (s *speedScaled) seek(p *playback, at int, from, to float64) {
	s.step.seek(p, at, s.childTime(from), s.childTime(to))
}

func (s *speedScaled) undo(p *playback, at int, from float64) { s.step.undo(p, at, s.childTime(from)) }
func (s *speedScaled) reverse() Action                        { return Speed(s.step.reverse(), s.factor) }
