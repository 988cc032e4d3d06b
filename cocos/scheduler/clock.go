package scheduler

import (
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Clock is a flow of time. It runs at its own scale times that of its parent, up to
// one of a scheduler's two roots.
type Clock struct {
	delta     float64
	scheduler *Scheduler // nil while detached
	parent    *Clock
	scale     float64
	index     int // in scheduler.clocks
	now       gametime.Sum
	forward   gametime.Sum // the time that timers see, which never goes back
	queue     timerQueue
}

// NewClock returns a clock of scale 1, which stands still until it is attached.
func NewClock() *Clock { return &Clock{scale: 1} }

// Attach makes c follow parent, which must be running. The scheduler holds on to c
// until [Clock.Detach].
func (c *Clock) Attach(parent *Clock) {
	parent.mustRun("scheduler: Clock.Attach")
	for ancestor := parent; ancestor != nil; ancestor = ancestor.parent {
		if ancestor == c {
			panic("scheduler: Clock.Attach: a clock cannot follow itself; choose a parent outside its subtree")
		}
	}
	c.Detach()
	c.parent, c.delta = parent, parent.delta*c.scale
	c.join(parent.scheduler)
}

// Detach stops c, and every clock that follows it, until it is attached again.
func (c *Clock) Detach() {
	s := c.scheduler
	if s == nil {
		return
	}
	if c.parent == nil {
		panic("scheduler: a root clock cannot be moved; make your own with NewClock")
	}
	last := s.clocks[len(s.clocks)-1]
	last.index = c.index
	s.clocks = removeAt(s.clocks, c.index)
	c.scheduler, c.parent, c.delta = nil, nil, 0
}

// SetScale sets how fast c runs against its parent: 0.5 is slow motion, 0 stands
// still. Below 0, actions rewind, updates get a negative dt and timers hold. Once a
// tick's updates have begun, a change waits for the next tick.
func (c *Clock) SetScale(scale float64) {
	must.Finite("scheduler: time scale", scale)
	if c.scheduler != nil && c == &c.scheduler.unscaled {
		panic("scheduler: the unscaled clock has no scale; attach a NewClock to it and scale that")
	}
	c.scale = scale
}

// Scale returns how fast c runs against its parent.
func (c *Clock) Scale() float64 { return c.scale }

// Now returns the seconds that have passed on c, less any that were rewound.
func (c *Clock) Now() float64 { return c.now.Total }

// Delta returns the seconds that the latest tick added.
func (c *Clock) Delta() float64 { return c.delta }

func (c *Clock) join(s *Scheduler) {
	c.scheduler, c.index = s, len(s.clocks)
	s.clocks = append(s.clocks, c)
}

func (c *Clock) mustRun(call string) {
	if c == nil || c.scheduler == nil {
		panic(call + ": the clock is not running; attach it under a scheduler's GameClock or UnscaledClock first")
	}
}

func (c *Clock) advance(dt float64) {
	for link := c; link != nil; link = link.parent {
		dt *= link.scale
		if link.scheduler == nil {
			dt = 0
		}
	}
	c.delta = dt
	c.now.Add(dt)
}

// removeAt fills place i with the last item.
func removeAt[T any](items []*T, i int) []*T {
	last := len(items) - 1
	items[i], items[last] = items[last], nil
	return items[:last]
}
