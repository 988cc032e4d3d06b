package scheduler

// Phase is a part of a tick.
type Phase uint8

// The phases, in order.
const (
	// Idle is any time outside [Scheduler.Tick].
	Idle Phase = iota
	// Actions is when the systems of the lowest priority there is run, as the manager of actions does.
	Actions
	// Updates is when the other systems and updates run.
	Updates
	// Timers is when the timers that are due fire.
	Timers
	// Posts is when posted functions run.
	Posts
)

// Phase returns the part of its tick that the scheduler is in.
func (s *Scheduler) Phase() Phase { return s.phase }
