package action

import (
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/scheduler"
)

// cachedRun is a copy of all that a tick needs of a runner's only run, for as long as that does
// no more than move in a line, rotate and wait. A manager keeps these side by side, because
// fetching a run's scattered parts from memory costs several times as much as advancing it.
//
// The copy goes ahead of the run, so whatever reads the run's time, or changes the run or its
// runner, must first call [Runner.uncache].
type cachedRun struct {
	clock   *scheduler.Clock // nil if no run is cached
	speed   float64
	until   float64 // as in fastPath
	elapsed gametime.Sum
	tick    uint64

	advancing     bool
	rotationFirst bool
	move          cachedMove
	rotation      cachedRotation
}

// fill caches the run of a runner that has just had its step, if the next is likely to gain.
func (c *cachedRun) fill(r *Runner, tick uint64) {
	if len(r.runs) != 1 || r.paused {
		return
	}
	run := r.runs[0]
	p := &run.own
	if run.runner == nil || run.tick != tick || run.fresh || run.seeking || run.speed <= 0 {
		return
	}
	if dt := r.clock.Delta() * run.speed; dt <= gametime.Tolerance || p.at+dt >= p.fastPath.until || !p.fastPath.fitsCache() {
		return
	}
	c.clock, c.speed, c.until, c.elapsed, c.tick = r.clock, run.speed, p.fastPath.until, p.elapsed, tick
	for _, active := range p.fastPath.activeSteps {
		switch s := active.step.(type) {
		case *path:
			c.move.fill(s, p.states[active.at].(*pathState), active.start)
		case *rotation:
			c.rotation.fill(s, p.states[active.at].(*rotationState), active.start)
			c.rotationFirst = c.move.target == nil
		}
	}
	r.cached = true
}

// advance does what [Runner.step] would, unless the tick leaves the fast path.
func (c *cachedRun) advance(m *Manager, r *Runner) bool {
	delta, elapsed := c.clock.Delta(), c.elapsed
	dt := float64(delta * c.speed) // The conversion keeps this from being fused with the sum.
	elapsed.Add(dt)
	if dt <= gametime.Tolerance || !(elapsed.Total < c.until) {
		return false
	}
	c.elapsed, c.tick, c.advancing, m.chainDepth = elapsed, m.tick, true, 1

	// A target's methods may call the game's code, and that may uncache the run or stop it.
	if c.rotationFirst {
		c.rotation.seek(elapsed.Total)
	}
	if c.move.target != nil && c.stillRunning(r) {
		c.move.seek(elapsed.Total)
	}
	if c.rotation.target != nil && !c.rotationFirst && c.stillRunning(r) {
		c.rotation.seek(elapsed.Total)
	}
	c.advancing = false
	if c.clock == nil {
		c.empty(r.runs[0])
		r.runs[0].finishAdvance(false)
		r.stepForwards(m, 1, delta)
		r.endLoop()
	}
	return true
}

func (c *cachedRun) stillRunning(r *Runner) bool { return c.clock != nil || !r.runs[0].own.halted }

func (c *cachedRun) evict(r *Runner) {
	run := r.runs[0]
	run.tick, run.own.elapsed, run.own.at = c.tick, c.elapsed, c.elapsed.Total
	r.cached, c.clock = false, nil
	if !c.advancing {
		c.empty(run)
		return
	}
	// The runner is left as if part-way through its own step, which advance will finish.
	run.advancing = true
	r.loops++
}

// empty gives the run back the state of its move, as a rotation has none that changes.
func (c *cachedRun) empty(run *run) {
	for _, active := range run.own.fastPath.activeSteps {
		if _, ok := active.step.(*path); ok {
			run.own.states[active.at].(*pathState).displacement = c.move.displacement
		}
	}
	*c = cachedRun{}
}
