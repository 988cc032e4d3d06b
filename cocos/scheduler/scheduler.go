package scheduler

import (
	"math"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Scheduler runs work as its clocks advance. Make one with [New].
type Scheduler struct {
	game, unscaled Clock
	clocks         []*Clock
	own            Owner
	phases         Owner // on the clock that never stops
	updates        updateList
	timers         timerPhase
	posts          postQueue
	background     backgroundWork
	profiler       Profiler

	ticks  uint64
	begun  bool // BeginTick has opened a tick that has not yet run
	phase  Phase
	paused bool
}

// New returns a scheduler with nothing to do.
func New() *Scheduler {
	s := new(Scheduler)
	for _, root := range []*Clock{&s.game, &s.unscaled} {
		root.scale = 1
		root.join(s)
	}
	s.own.Attach(&s.game)
	// Systems run before the plain updates of their priority, of which this is the oldest.
	s.phases.Attach(&s.unscaled)
	s.phases.ScheduleUpdate(math.MinInt, func(float64) {
		s.phase = Updates
		s.EndSpan()
	})
	return s
}

// Tick advances the clocks by dt seconds, before scaling, and runs what is due. If a
// callback panics and the caller recovers, the rest of that tick is left out, and the
// scheduler is fit for the next.
//
// It returns false if it certainly ran nothing, being paused with nothing posted.
func (s *Scheduler) Tick(dt float64) (busy bool) {
	must.Seconds("scheduler: Tick", dt)
	s.mustBeIdle("Tick")
	s.BeginTick()
	s.phase = Actions
	defer func() {
		s.timers.finish()
		s.begun, s.phase = false, Idle
	}()

	busy = !s.paused
	if s.paused {
		s.timers.armAll()
	} else {
		for _, clock := range s.clocks {
			clock.advance(dt)
		}
		s.BeginSpan("actions")
		s.updates.run()
		s.phase = Timers
		s.timers.run(s.clocks)
	}
	s.phase = Posts
	s.posts.run()
	return busy || len(s.posts.running) > 0
}

func (s *Scheduler) mustBeIdle(call string) {
	if s.phase != Idle {
		panic("scheduler: " + call + " called from inside a tick; let the callback return first")
	}
}

// BeginTick opens the next tick early, for a host that delivers input before it calls
// [Scheduler.Tick]. Timers and actions begun from then on get none of that tick's time.
func (s *Scheduler) BeginTick() {
	if !s.begun {
		s.begun = true
		s.ticks++
		s.timers.holdNew = true
	}
}

// Ticks returns the number of ticks begun so far.
func (s *Scheduler) Ticks() uint64 { return s.ticks }

// Pause stops every clock until [Scheduler.Resume]. A paused tick runs only posted functions.
func (s *Scheduler) Pause() { s.paused = true }

// Resume undoes [Scheduler.Pause].
func (s *Scheduler) Resume() { s.paused = false }

// Paused reports whether the clocks are stopped.
func (s *Scheduler) Paused() bool { return s.paused }

// GameClock returns the root of game time, which the time scale applies to.
func (s *Scheduler) GameClock() *Clock { return &s.game }

// UnscaledClock returns the root of the time that ignores the time scale.
func (s *Scheduler) UnscaledClock() *Clock { return &s.unscaled }

// SetTimeScale sets the speed of game time: see [Clock.SetScale].
func (s *Scheduler) SetTimeScale(scale float64) { s.game.SetScale(scale) }

// TimeScale returns the speed of game time.
func (s *Scheduler) TimeScale() float64 { return s.game.scale }

// NewOwner returns an owner on game time.
func (s *Scheduler) NewOwner() *Owner {
	o := new(Owner)
	o.Attach(&s.game)
	return o
}

// ScheduleUpdate is [Owner.ScheduleUpdate] for work that lasts as long as the scheduler.
func (s *Scheduler) ScheduleUpdate(priority int, f func(dt float64)) event.Handle {
	return s.own.ScheduleUpdate(priority, f)
}

// ScheduleSystem is [Owner.ScheduleSystem] for work that lasts as long as the scheduler.
func (s *Scheduler) ScheduleSystem(priority int, f func(dt float64)) event.Handle {
	return s.own.ScheduleSystem(priority, f)
}

// Schedule is [Owner.Schedule] for work that lasts as long as the scheduler.
func (s *Scheduler) Schedule(timing Timing, f func(dt float64)) Timer {
	return s.own.Schedule(timing, f)
}

// ScheduleOnce is [Owner.ScheduleOnce] for work that lasts as long as the scheduler.
func (s *Scheduler) ScheduleOnce(delay float64, f func()) Timer {
	return s.own.ScheduleOnce(delay, f)
}

// Unschedule cancels the timer that [Scheduler.Schedule] started with a key, if there is one.
func (s *Scheduler) Unschedule(key string) { s.own.Unschedule(key) }
