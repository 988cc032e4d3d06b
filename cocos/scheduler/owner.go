package scheduler

// Owner holds the updates and timers of one object, to pause or cancel them together.
// The zero Owner accepts work, which waits until [Owner.Attach]. It must not be
// copied once used.
type Owner struct {
	clock      *Clock // nil while detached
	scheduler  *Scheduler
	timerOrder uint64 // when it last went from no timers to some
	paused     bool
	updates    []*update
	timers     []*timer
	keyed      map[string]*timer
}

// Attach runs the owner's work on a clock, from where it had got to.
func (o *Owner) Attach(clock *Clock) {
	clock.mustRun("scheduler: Owner.Attach")
	o.clock, o.scheduler = clock, clock.scheduler
	o.sync()
}

// Detach holds the owner's work, and makes the scheduler let go of it.
func (o *Owner) Detach() {
	o.clock, o.scheduler = nil, nil
	o.sync()
}

// Pause holds the owner's work at once, with any that is added later, until
// [Owner.Resume]. Pausing twice is the same as once.
func (o *Owner) Pause() {
	o.paused = true
	o.sync()
}

// Resume undoes [Owner.Pause]. Timers go on from where they were.
func (o *Owner) Resume() {
	o.paused = false
	o.sync()
}

// Paused reports whether the owner is paused.
func (o *Owner) Paused() bool { return o.paused }

// Unschedule cancels the timer with a key, if there is one.
func (o *Owner) Unschedule(key string) {
	if t := o.keyed[key]; t != nil {
		t.cancel()
	}
}

// UnscheduleTimers cancels every timer.
func (o *Owner) UnscheduleTimers() {
	for len(o.timers) > 0 {
		o.timers[len(o.timers)-1].cancel()
	}
}

// UnscheduleAll cancels every timer and update.
func (o *Owner) UnscheduleAll() {
	o.UnscheduleTimers()
	for len(o.updates) > 0 {
		o.updates[len(o.updates)-1].Cancel()
	}
}

// runningClock returns the clock that the owner's work is on, or nil while it is held.
func (o *Owner) runningClock() *Clock {
	if o.paused {
		return nil
	}
	return o.clock
}

func (o *Owner) sync() {
	for _, u := range o.updates {
		u.sync()
	}
	for _, t := range o.timers {
		t.sync()
	}
}
