package node

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/scheduler"
)

// Travel is the engine's own. It returns how far n has been moved by its own actions, in its
// parent's space, since the first call for it in a running scene. What moves it at any other
// time is left out, so that physics can tell a ride from a jump. A function that one of those
// actions calls counts as part of it, unless it then calls [Node.SkipInterpolation].
func Travel(_ host.Key, n Noder) geom.Vec {
	target := nodeOf("node: Travel", n)
	if target.scene != nil && target.scene.acting == nil {
		target.scene.watchActions()
	}
	target.markTracked()
	return target.extras().travel.sum
}

// HasActions is the engine's own. It reports whether any run, a kept one included, can change n.
func HasActions(key host.Key, n *Node) bool { return n.runner != nil && !n.runner.Empty(key) }

// journey adds up a node's travel.
type journey struct {
	sum    geom.Vec
	before geom.Vec // the sum as the tick of the last move began
	tick   float64  // the time of that tick
}

func (n *Node) track(to geom.Vec) {
	if HasActions(host.Key{}, n) && n.extra != nil && n.scene != nil && n.scene.acting.now() {
		j := &n.extra.travel
		if now := n.scene.acting.clock.Now(); j.tick != now {
			j.before, j.tick = j.sum, now
		}
		j.sum = j.sum.Add(to.Sub(n.position))
	}
}

// untrack makes a jump of what actions have done so far in this tick.
func (n *Node) untrack() {
	if n.extra == nil {
		return
	}
	if j := &n.extra.travel; n.scene != nil && n.scene.acting.now() && j.tick == n.scene.acting.clock.Now() {
		j.sum = j.before
	}
}

// actionPhase knows when actions are running. They go first once the clocks have
// advanced, and its own system comes straight after.
type actionPhase struct {
	owner scheduler.Owner
	clock *scheduler.Clock
	ended float64
}

func (p *actionPhase) now() bool { return p != nil && p.clock.Now() != p.ended }

func (s *Scene) watchActions() {
	p := new(actionPhase)
	s.acting = p
	p.owner.ScheduleSystem(math.MinInt, func(float64) { p.ended = p.clock.Now() })
	begin := func() {
		p.clock = s.services.Scheduler.UnscaledClock()
		p.ended = p.clock.Now()
		p.owner.Attach(p.clock)
	}
	begin()
	if !s.Running() {
		p.owner.Detach()
	}
	s.OnEnter(begin)
	s.OnExit(p.owner.Detach)
}
