package action

import (
	"math"

	"github.com/gocos/gocos/cocos/scheduler"
)

// A run begun by a callback gets its first step in the same tick, unless this many
// have begun one another in a row: such a chain may never end.
const longestChain = 16

// Manager advances the runs of its runners, before any other update of a tick. Runners
// take turns in the order that they went from no runs to some. A Director has one.
type Manager struct {
	scheduler  *scheduler.Scheduler
	runners    []*Runner // nil where one has left since the last tick
	cache      runCache  // nil until a run has a use for it
	tick       uint64
	chainDepth uint8 // what a run begun now gets
	scripts    scriptSet
}

// NewManager returns a manager that is a system of s, at the lowest priority there is.
func NewManager(s *scheduler.Scheduler) *Manager {
	m := &Manager{scheduler: s, scripts: scriptSet{}}
	s.ScheduleSystem(math.MinInt, m.update)
	return m
}

// Close stops every script begun under m, even on a detached runner, so that none
// leaves its goroutine behind.
func (m *Manager) Close() {
	m.scripts.stopAll()
}

func (m *Manager) update(float64) {
	m.tick = m.scheduler.Ticks()
	kept := 0
	var stepping *Runner
	defer func() {
		m.chainDepth = 0
		if stepping != nil { // a callback has panicked
			if m.cache != nil {
				m.cache.abandon(stepping, kept-1)
			}
			stepping.abandonStep()
		}
	}()
	// Callbacks append to the list and blank entries, while this closes up the gaps.
	for i := 0; i < len(m.runners); i++ { //nolint:intrange // The list grows meanwhile.
		r := m.runners[i]
		if r == nil {
			continue
		}
		if kept != i {
			m.moveUp(r, kept)
		}
		kept++
		stepping = r
		if m.cache != nil {
			m.cache.step(m, r, kept-1)
		} else {
			r.step(m)
		}
	}
	m.runners, stepping = m.runners[:kept], nil
}

// moveUp moves a runner into a gap.
func (m *Manager) moveUp(r *Runner, gap int) {
	if r.cached {
		m.cache.move(r.index, gap)
	}
	m.runners[gap], m.runners[r.index] = r, nil
	r.index = gap
}

func (m *Manager) advance(r *run, dt float64) {
	if r.runner == nil {
		return
	}
	m.chainDepth = 1
	if r.tick == m.tick {
		if !r.fresh || r.chainDepth >= longestChain {
			return
		}
		dt, m.chainDepth = 0, r.chainDepth+1
	}
	r.tick, r.fresh = m.tick, false
	r.advance(dt * r.speed)
}

// admit takes on a run that is new, or that has been waiting.
func (m *Manager) admit(r *run) {
	r.begin()
	if m.cache == nil && r.own.newCache != nil {
		m.cache = r.own.newCache()
	}
	if r.fresh {
		r.tick, r.chainDepth = m.scheduler.Ticks(), m.chainDepth
	}
	if r.action.scripted() && r.scriptOwner != m {
		if r.scriptOwner != nil {
			r.scriptOwner.scripts.remove(r)
		}
		r.scriptOwner = m
		m.scripts.add(r, m.scheduler)
	}
	if runner := r.runner; !runner.listed {
		runner.listed, runner.index = true, len(m.runners)
		m.runners = append(m.runners, runner)
	}
}

func (m *Manager) unlist(r *Runner) {
	m.runners[r.index], r.listed = nil, false
}
