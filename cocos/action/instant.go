package action

import "github.com/gocos/gocos/cocos/internal/must"

// instantly makes an action of no length read its start value only as it is applied,
// so that two begun together do not both start from the same one.
func instantly(a Action) Action {
	a.step = instant{a.step}
	return a
}

type instant struct{ step }

func (instant) begin(*playback, int) {}

func (i instant) seek(p *playback, at int, from, _ float64) {
	if from == unplayed {
		i.step.begin(p, at)
		i.step.seek(p, at, unplayed, 0)
	}
}

func (i instant) undo(p *playback, at int, from float64) {
	if from != unplayed {
		i.step.undo(p, at, 0)
	}
}

// Delay waits.
func Delay(seconds float64) Action { return rest(length("Delay", seconds)).action() }

// rest is a step that does nothing for some seconds.
type rest float64

func (r rest) action() Action { return Action{step: r, seconds: float64(r)} }

func (rest) prepare(*playback, target)             {}
func (rest) begin(*playback, int)                  {}
func (rest) seek(*playback, int, float64, float64) {}
func (rest) undo(*playback, int, float64)          {}
func (r rest) reverse() Action                     { return r.action() }

// Call calls f. It does not when it is passed backwards, and does again if the run
// then comes forwards once more.
func Call(f func()) Action {
	must.Have("action: Call", f != nil, "function")
	return Action{step: &call{f: f}}
}

type call struct {
	rest
	f func()
}

func (c *call) seek(p *playback, _ int, from, _ float64) {
	if from == unplayed && !p.muted {
		c.f()
	}
}

func (c *call) reverse() Action { return Action{step: c} }

// RemoveSelf removes the node from its parent, which stops its actions. Those that
// follow at once in this one, such as a Call, still run. Rewinding cannot undo it.
func RemoveSelf() Action { return Action{step: removal{}, states: 1} }

type remover interface{ RemoveFromParent() }

type removal struct{ rest }

func (removal) prepare(p *playback, on target) {
	p.states = append(p.states, resolve[remover]("RemoveSelf", on))
}

func (removal) seek(p *playback, at int, from, _ float64) {
	if from == unplayed && !p.muted {
		p.bar(p.at)
		p.states[at].(remover).RemoveFromParent()
		p.draining = p.halted
	}
}

func (removal) reverse() Action { return RemoveSelf() }
