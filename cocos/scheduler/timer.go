package scheduler

import (
	"math"

	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/process"
)

// Timing says when a timer fires. The zero Timing fires every tick for ever.
type Timing struct {
	_ grow.Room

	// Interval is the seconds between calls. Zero, or under a microsecond, is every tick.
	Interval float64
	// Delay, unless zero, is the seconds before the first call instead of Interval.
	Delay float64
	// Times is the total number of calls. Zero means no end.
	Times int
	// Key, unless empty, names the timer within its owner. It replaces a timer that
	// has the same key, and takes its place in the order.
	Key string
	// Paused makes the timer wait for [Timer.Resume].
	Paused bool
}

// Timer is the handle of a timer. Once that has ended, and for the zero Timer, its
// methods do nothing.
type Timer struct{ t *timer }

// Schedule calls f as timing says, counting from now; begun during a tick, it gets
// none of that tick's time. It never drifts, and after a long tick it fires once for
// every interval that passed. f is given the interval or delay that it waited for or,
// with no interval, the tick's dt.
func (o *Owner) Schedule(timing Timing, f func(dt float64)) Timer {
	const call = "scheduler: Schedule"
	must.Seconds(call, timing.Interval)
	must.Seconds(call, timing.Delay)
	must.Count(call, timing.Times)
	must.Have(call, f != nil, "function")

	t := &timer{
		owner: o, index: int32(len(o.timers)), order: process.NextOrder(), callback: f,
		first: timing.Delay, interval: gametime.Length(timing.Interval),
		times: timing.Times, paused: timing.Paused,
	}
	if t.first == 0 {
		t.first = t.interval
	}
	if len(o.timers) == 0 {
		o.timerOrder = t.order
	}
	t.ownerOrder = o.timerOrder
	o.timers = append(o.timers, t)
	if timing.Key != "" {
		t.key = new(timing.Key)
		if old := o.keyed[timing.Key]; old != nil {
			t.order = old.order
			old.cancel()
		}
		if o.keyed == nil {
			o.keyed = map[string]*timer{}
		}
		o.keyed[timing.Key] = t
	}
	t.sync()
	return Timer{t}
}

// ScheduleOnce calls f once, after delay seconds, or in the next tick if that is zero.
func (o *Owner) ScheduleOnce(delay float64, f func()) Timer {
	must.Seconds("scheduler: ScheduleOnce", delay)
	must.Have("scheduler: ScheduleOnce", f != nil, "function")
	return o.Schedule(Timing{Delay: delay, Times: 1}, func(float64) { f() })
}

// Cancel ends the timer at once, even while it is catching up.
func (h Timer) Cancel() {
	if h.Active() {
		h.t.cancel()
	}
}

// Pause holds the timer, which keeps the time it has counted.
func (h Timer) Pause() { h.setPaused(true) }

// Resume undoes [Timer.Pause].
func (h Timer) Resume() { h.setPaused(false) }

// Paused reports whether the timer waits for [Timer.Resume]. Its owner's pause plays no part.
func (h Timer) Paused() bool { return h.Active() && h.t.paused }

// Active reports whether the timer has yet to end. A paused one has not ended.
func (h Timer) Active() bool { return h.t != nil && h.t.owner != nil }

func (h Timer) setPaused(paused bool) {
	if h.Active() {
		h.t.paused = paused
		h.t.sync()
	}
}

// timer fills two cache lines, of which the queue touches only the first.
type timer struct {
	timerGroup *timerGroup
	prev, next *timer
	order      uint64
	ownerOrder uint64 // a copy of owner.timerOrder
	index      int32  // in owner.timers

	armed   bool // it has counted from some moment
	waiting bool // it is in timerPhase.arming
	due     bool // it is in timerPhase.due
	paused  bool

	owner *Owner  // nil once ended
	key   *string // nil if it has none

	clock *Clock // nil unless it is counting
	// start is when it began by the clock's forward time or, while it has no clock,
	// minus the time that it has counted.
	start           float64
	first, interval float64
	calls, times    int
	callback        func(float64)
	carried         float64 // left over from the delay of an every-tick timer
}

// sync starts or stops the count to match the timer and its owner.
func (t *timer) sync() {
	var clock *Clock
	if t.owner != nil && !t.paused {
		clock = t.owner.runningClock()
	}
	if clock == t.clock {
		return
	}
	if t.clock != nil {
		t.clock.queue.remove(t)
		t.start -= t.clock.forward.Total
		t.clock = nil
	}
	if clock == nil {
		return
	}
	if phase := &t.owner.scheduler.timers; !t.armed && phase.holdNew {
		phase.hold(t)
		return
	}
	t.clock, t.armed = clock, true
	t.start += clock.forward.Total
	if !t.due {
		clock.queue.add(t)
	}
}

func (t *timer) cancel() {
	o := t.owner
	o.timers[len(o.timers)-1].index = t.index
	o.timers = removeAt(o.timers, int(t.index))
	if t.key != nil {
		delete(o.keyed, *t.key)
	}
	t.owner, t.callback = nil, nil
	t.sync()
}

func (t *timer) everyTick() bool { return t.interval == 0 && (t.calls > 0 || t.first == 0) }

// deadline is worked out from the start each time, so that no error builds up.
func (t *timer) deadline() float64 {
	if t.everyTick() {
		return math.Inf(-1)
	}
	return t.start + t.first + float64(t.calls)*t.interval
}

// catchUp makes every call that is owed.
func (t *timer) catchUp() {
	if t.clock != nil && t.everyTick() {
		dt := t.carried + max(t.clock.delta, 0)
		t.carried = 0
		t.call(dt)
		return
	}
	for calls := 0; t.clock != nil && !t.everyTick(); calls++ {
		late := t.clock.forward.Total - t.deadline()
		switch {
		case late < -gametime.Tolerance:
			return
		case calls == gametime.MostRepeats:
			t.start += late + t.interval
			return
		case t.calls > 0:
			t.call(t.interval)
		default:
			t.carried = max(late, 0)
			t.call(t.first)
		}
	}
}

func (t *timer) call(dt float64) {
	t.calls++
	t.callback(dt)
	t.endIfSpent()
}

func (t *timer) endIfSpent() {
	if t.calls == t.times && t.times > 0 && t.owner != nil {
		t.cancel()
	}
}
