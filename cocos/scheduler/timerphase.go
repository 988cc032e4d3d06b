package scheduler

import (
	"sort"

	"github.com/gocos/gocos/cocos/internal/gametime"
)

// timerPhase is the part of a tick that fires timers.
type timerPhase struct {
	// While holdNew is set the tick's time has yet to reach the timers. New ones wait
	// in arming until it has, so that they get none of it.
	holdNew bool
	arming  []*timer
	due     dueTimers
}

// dueTimer carries its sort keys, so that sorting does not visit the timers.
type dueTimer struct {
	ownerOrder, order uint64
	timer             *timer
}

func (p *timerPhase) run(clocks []*Clock) {
	for _, clock := range clocks {
		if clock.delta >= 0 {
			clock.forward.Add(clock.delta)
			p.due = clock.queue.takeDue(clock.forward.Total+gametime.Tolerance, p.due)
		}
	}
	p.armAll()

	p.due.sort()
	for _, entry := range p.due {
		entry.timer.catchUp()
		entry.timer.requeue()
	}
	clear(p.due)
	p.due = p.due[:0]
}

func (t *timer) requeue() {
	t.due = false
	if t.clock != nil {
		t.clock.queue.add(t)
	}
}

// finish does what is left undone if a panic has cut the tick short. Timers that missed
// their turn fire in the next.
func (p *timerPhase) finish() {
	p.armAll()
	for _, entry := range p.due {
		if t := entry.timer; t.due {
			t.endIfSpent()
			t.requeue()
		}
	}
	clear(p.due)
	p.due = p.due[:0]
}

// dueTimers fire by their owners' order, and then by their own.
type dueTimers []dueTimer

func (d *dueTimers) Len() int      { return len(*d) }
func (d *dueTimers) Swap(i, j int) { (*d)[i], (*d)[j] = (*d)[j], (*d)[i] }

func (d *dueTimers) Less(i, j int) bool {
	a, b := &(*d)[i], &(*d)[j]
	return a.ownerOrder < b.ownerOrder || (a.ownerOrder == b.ownerOrder && a.order < b.order)
}

// sort first looks whether there is any need, as timers that fire together stay in order.
func (d *dueTimers) sort() {
	for i := 1; i < len(*d); i++ {
		if d.Less(i, i-1) {
			sort.Sort(d)
			return
		}
	}
}

func (p *timerPhase) hold(t *timer) {
	if !t.waiting {
		t.waiting = true
		p.arming = append(p.arming, t)
	}
}

func (p *timerPhase) armAll() {
	p.holdNew = false
	for _, t := range p.arming {
		t.waiting = false
		t.sync()
	}
	clear(p.arming)
	p.arming = p.arming[:0]
}
