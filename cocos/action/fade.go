package action

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

type fader interface {
	Opacity() float64
	SetOpacity(float64)
}

type (
	fade      = tween[fader, float64]
	fadeState = tweenState[fader, float64]
)

// FadeTo changes the opacity to a value from 0 to 1.
func FadeTo(seconds, opacity float64) Action {
	must.Finite("action: FadeTo", opacity)
	return newFade("FadeTo", seconds, opacity).action()
}

// FadeIn changes the opacity to 1. Its reverse goes back to the opacity that it
// started from earlier in the same run, or else to 0.
func FadeIn(seconds float64) Action { return reversibleFade("FadeIn", seconds, 1) }

// FadeOut changes the opacity to 0. Its reverse goes back to the opacity that it
// started from earlier in the same run, or else to 1.
func FadeOut(seconds float64) Action { return reversibleFade("FadeOut", seconds, 0) }

func newFade(name string, seconds, to float64) *fade {
	return &fade{Definition: Definition[fader, float64]{
		Name: name, Seconds: seconds, Start: fader.Opacity,
		Apply: func(n fader, start, t float64) { n.SetOpacity(geom.Lerp(start, to, t)) },
	}}
}

func reversibleFade(name string, seconds, to float64) Action {
	there := newFade(name, seconds, to)
	a := there.action()
	there.Reverse = func() Action {
		return Action{step: &fadeBack{fadeBetween(name, a.seconds), there, 1 - to}, seconds: a.seconds, states: 1}
	}
	return a
}

// fadeEnds is what a reversed fade remembers: it has no fixed goal.
type fadeEnds struct{ from, to float64 }

func fadeBetween(name string, seconds float64) *tween[fader, fadeEnds] {
	return &tween[fader, fadeEnds]{Definition: Definition[fader, fadeEnds]{
		Name: name, Seconds: seconds,
		Apply: func(n fader, ends fadeEnds, t float64) { n.SetOpacity(geom.Lerp(ends.from, ends.to, t)) },
	}}
}

type fadeBack struct {
	*tween[fader, fadeEnds]
	original *fade
	fallback float64
}

func (f *fadeBack) begin(p *playback, at int) {
	s := p.states[at].(*tweenState[fader, fadeEnds])
	s.start = fadeEnds{s.target.Opacity(), f.fallback}
	for _, earlier := range p.states[:at] {
		if e, ok := earlier.(*fadeState); ok && e.tween == f.original && e.target == s.target && e.history.laps > 0 {
			s.start.to = e.history.start
		}
	}
	f.tween.begin(p, at)
}

func (f *fadeBack) reverse() Action { return Action{step: f.original, seconds: f.Seconds, states: 1} }
