package action

import (
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Ease plays a at the pace of a curve. Where the curve swings back, a plays backwards,
// and its callbacks still fire only once. Ease panics if a has no fixed length.
func Ease(a Action, curve ease.Func) Action {
	must.Have("action: Ease", curve != nil, "curve")
	mustEnd("Ease", a)
	if a.seconds == 0 {
		return a
	}
	return Action{step: &eased{a.step, a.seconds, curve, a.states}, seconds: a.seconds, states: a.states + 1}
}

func mustEnd(name string, a Action) {
	if a.endless() {
		panic("action: " + name + ": the action is endless or a Script, so has no fixed length; put " + name + " round its parts instead")
	}
}

type eased struct {
	child   step
	seconds float64
	curve   ease.Func
	states  int // of the child
}

type easedState struct {
	time, childTime float64 // the latest pair, to spare a second look at the curve
	furthest        float64 // the child's callbacks have fired up to here
}

func (e *eased) prepare(p *playback, on target) {
	p.states = append(p.states, new(easedState))
	e.child.prepare(p, on)
}

func (e *eased) begin(p *playback, at int) {
	*p.states[at].(*easedState) = easedState{unplayed, unplayed, unplayed}
	e.child.begin(p, at+1)
}

func (e *eased) childTime(s *easedState, t float64) float64 {
	if t == s.time {
		return s.childTime
	}
	// Under another ease's overshoot, t may be where the curve has no value.
	if fraction := e.curve(t / e.seconds); fraction-fraction == 0 {
		return snap(fraction*e.seconds, e.seconds)
	}
	return t
}

func (e *eased) seek(p *playback, at int, from, to float64) {
	s := p.states[at].(*easedState)
	e.seekChild(p, s, at, from, to)
	// A curve that ends short of 1 leaves the child part-way, as stopping the run would.
	if to >= e.seconds && s.childTime < e.seconds && !p.halted {
		interrupt(p.states[at+1 : at+1+e.states])
	}
}

func (e *eased) seekChild(p *playback, s *easedState, at int, from, to float64) {
	childFrom := e.childTime(s, from)
	// Only time within the ease can reach a callback: beyond it a curve may do anything.
	within := min(max(to, 0), e.seconds)
	childTo := e.childTime(s, within)
	if within < min(from, e.seconds) {
		s.furthest = childTo
	}
	if childTo > s.furthest {
		if childFrom != s.furthest && from != unplayed {
			p.seekMuted(e.child, at+1, childFrom, s.furthest)
			childFrom = s.furthest
		}
		s.furthest = childTo
		e.child.seek(p, at+1, childFrom, childTo)
		childFrom = childTo
		if within == to || p.halted {
			s.time, s.childTime = within, childTo
			return
		}
	}
	if within != to {
		childTo = e.childTime(s, to)
	}
	s.time, s.childTime = to, childTo
	p.seekMuted(e.child, at+1, childFrom, childTo)
}

func (e *eased) undo(p *playback, at int, from float64) {
	if from != unplayed {
		from = e.childTime(p.states[at].(*easedState), from)
	}
	e.child.undo(p, at+1, from)
}

func (e *eased) reverse() Action { return Ease(e.child.reverse(), ease.Reverse(e.curve)) }
