package action

import (
	"iter"
	"slices"

	"github.com/gocos/gocos/cocos/internal/finish"
	"github.com/gocos/gocos/cocos/scheduler"
)

// Runner holds the runs of one object. Every node has one; make your own to animate
// something else. Its runs wait until [Runner.Attach].
type Runner struct {
	clock   *scheduler.Clock
	runs    []*run
	room    [2]*run // spares most runners a separate allocation
	left    int32   // entries of runs that have ended
	running int32
	loops   int32 // loops over runs that are under way
	paused  bool
	listed  bool
	cached  bool // its only run is in manager.cache
	index   int  // in manager.runners, if listed
	manager *Manager
	target  target
}

// NewRunner returns a runner whose actions change target.
func NewRunner(target any) *Runner {
	r := new(Runner)
	r.target.inner, r.runs = target, r.room[:0]
	return r
}

// SetOuter names the value that embeds the target, which gets the
// actions that the target itself lacks the methods for.
func (r *Runner) SetOuter(outer any) { r.target.outer = outer }

// Attach makes the runs go on, by a clock of the manager's scheduler.
func (r *Runner) Attach(m *Manager, clock *scheduler.Clock) {
	r.uncache()
	r.clock = clock
	if r.manager != m {
		r.Detach()
		r.manager = m
		r.wake()
	}
}

// Detach holds the runs, and makes the manager let go of the runner.
func (r *Runner) Detach() {
	r.uncache()
	if r.listed {
		r.manager.unlist(r)
	}
	r.manager = nil
}

// Pause holds the runs, with any that are begun later, until [Runner.Resume].
func (r *Runner) Pause() {
	r.uncache()
	r.paused = true
}

// Paused reports whether the runner is paused.
func (r *Runner) Paused() bool { return r.paused }

// Resume undoes [Runner.Pause].
func (r *Runner) Resume() {
	if r.paused {
		r.paused = false
		r.wake()
	}
}

// Run sets an action going from now. Begun during a tick, it gets none of that tick's
// time. It panics if the target lacks the methods that the action needs.
func (r *Runner) Run(a Action) Run {
	r.uncache()
	added := &run{runner: r, action: a, speed: 1, fresh: true}
	if r.manager != nil {
		r.manager.admit(added)
	}
	r.runs = append(r.runs, added)
	r.running++
	return Run{added}
}

// Len returns the number of runs that have not yet ended.
func (r *Runner) Len() int { return int(r.running) }

// Empty reports whether there is no run, not even a finished one that
// is kept, and so may yet be rewound.
func (r *Runner) Empty() bool { return len(r.runs) == int(r.left) }

// All yields the runs that have not ended, and those that are kept, oldest first. The
// loop may stop them, and begin others, which it leaves out.
func (r *Runner) All() iter.Seq[Run] {
	return func(yield func(Run) bool) {
		r.loops++
		defer r.endLoop()
		for _, run := range r.runs {
			if run.runner != nil && !yield(Run{run}) {
				return
			}
		}
	}
}

// ByTag returns the oldest run with a tag, or the zero Run.
func (r *Runner) ByTag(tag int) Run {
	for _, run := range r.runs {
		if run.runner != nil && run.hasTag(tag) {
			return Run{run}
		}
	}
	return Run{}
}

// StopByTag stops every run with a tag.
func (r *Runner) StopByTag(tag int) { r.stopWhere(func(run *run) bool { return run.hasTag(tag) }) }

// StopAll stops every run. Any that an OnEnd callback begins meanwhile goes on.
func (r *Runner) StopAll() { r.stopWhere(func(*run) bool { return true }) }

func (r *run) hasTag(tag int) bool { return r.tagged && r.tag == tag }

func (r *Runner) stopWhere(chosen func(*run) bool) {
	r.loops++
	defer r.endLoop()
	finish.Each(r.runs, func(run *run) {
		if run.runner != nil && chosen(run) {
			run.stop()
		}
	})
}

// wake starts the runs that were waiting.
func (r *Runner) wake() {
	r.loops++
	defer r.endLoop()
	finish.Each(r.runs, func(run *run) {
		if run.runner == nil || r.manager == nil {
			return
		}
		defer run.stopIfUnbegun()
		r.manager.admit(run)
		if run.seeking && !run.advancing {
			run.seekNow()
		}
	})
}

// step gives each run the tick's time: oldest first, or newest first to rewind.
func (r *Runner) step(m *Manager) {
	r.loops++
	if dt := r.clock.Delta(); dt >= 0 {
		r.stepForwards(m, 0, dt)
	} else {
		for i := len(r.runs) - 1; i >= 0 && r.manager == m && !r.paused; i-- {
			m.advance(r.runs[i], dt)
		}
	}
	r.endLoop()
}

func (r *Runner) stepForwards(m *Manager, first int, dt float64) {
	for i := first; i < len(r.runs) && r.manager == m && !r.paused; i++ {
		m.advance(r.runs[i], dt)
	}
}

// abandonStep tidies up after a step that a panic has cut short.
func (r *Runner) abandonStep() {
	defer r.endLoop()
	for _, run := range r.runs {
		run.abandon()
	}
}

func (r *Runner) endLoop() {
	r.loops--
	if r.loops == 0 && r.left > 0 {
		r.sweep()
	}
}

func (r *Runner) noteLeft() {
	r.left++
	if r.loops == 0 && 2*int(r.left) > len(r.runs) {
		r.sweep()
	}
}

func (r *Runner) sweep() {
	r.runs = slices.DeleteFunc(r.runs, func(run *run) bool { return run.runner == nil })
	r.left = 0
	if cap(r.runs) > len(r.room) {
		clear(r.room[:])
	}
	if len(r.runs) == 0 && r.listed {
		r.manager.unlist(r)
	}
}
