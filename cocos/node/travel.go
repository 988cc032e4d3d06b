package node

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/scheduler"
)

// Travel returns how far n has been moved by its own actions, in its parent's space,
// since the first call for it in a running scene. What moves it at any other time is
// left out, so that physics can tell a ride from a jump. A function that one of those
// actions calls counts as part of it.
func Travel(n Noder) geom.Vec {
	target := nodeOf("node: Travel", n)
	if target.scene != nil && target.scene.acting == nil {
		target.scene.watchActions()
	}
	target.flags |= tracked
	return target.extras().travel
}

func (n *Node) track(to geom.Vec) {
	if n.runner != nil && n.runner.Len() > 0 && n.scene != nil && n.scene.acting.now() {
		n.extra.travel = n.extra.travel.Add(to.Sub(n.position))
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
	if begin(); !s.Running() {
		p.owner.Detach()
	}
	s.OnEnter(begin)
	s.OnExit(p.owner.Detach)
}
