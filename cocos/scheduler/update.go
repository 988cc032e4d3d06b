package scheduler

import (
	"cmp"
	"slices"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/process"
)

// ScheduleUpdate calls f every tick with the seconds that passed on the owner's
// clock. Lower priorities go first. One added while updates are running starts with
// the next tick.
func (o *Owner) ScheduleUpdate(priority int, f func(dt float64)) event.Handle {
	const afterSystems = 1 << 63
	return o.addUpdate(rank{priority, afterSystems | process.NextOrder()}, f)
}

// ScheduleSystem is ScheduleUpdate for something that moves many objects, as physics
// does: it runs before the plain updates of its priority.
func (o *Owner) ScheduleSystem(priority int, f func(dt float64)) event.Handle {
	return o.addUpdate(rank{priority, process.NextOrder()}, f)
}

func (o *Owner) addUpdate(r rank, f func(float64)) event.Handle {
	must.Have("scheduler: ScheduleUpdate", f != nil, "function")
	u := &update{owner: o, index: len(o.updates), callback: f, slot: &slot{rank: r}}
	o.updates = append(o.updates, u)
	u.sync()
	return event.NewHandle(u)
}

type rank struct {
	priority int
	order    uint64
}

// update is an owner's record of a per-frame callback.
type update struct {
	owner    *Owner // nil once cancelled
	index    int    // in owner.updates
	callback func(float64)
	slot     *slot
}

// call is all that a tick touches of an update.
type call struct {
	callback func(float64) // nil if the slot is to be dropped
	clock    *Clock        // nil if it is not to run
}

// slot is an update's place in a list. An emptied one keeps its place until
// the next tick, so that moving a node does not disturb the list.
type slot struct {
	call
	list  *updateList
	index int // in list.calls, or -1 until it is admitted
	rank
}

func (s *slot) set(c call) {
	s.call = c
	if s.list != nil && s.index >= 0 {
		s.list.calls[s.index] = c
	}
}

func (u *update) sync() {
	s := u.owner.scheduler
	if s == nil || (u.slot.list != nil && u.slot.list != &s.updates) {
		u.slot.empty()
		if s == nil {
			return
		}
		u.slot = &slot{rank: u.slot.rank}
	}
	if u.slot.list == nil {
		u.slot.list, u.slot.index = &s.updates, -1
		s.updates.arrivals = append(s.updates.arrivals, u.slot)
	}
	u.slot.set(call{u.callback, u.owner.runningClock()})
}

func (u *update) Cancel() {
	o := u.owner
	if o == nil {
		return
	}
	o.updates[len(o.updates)-1].index = u.index
	o.updates = removeAt(o.updates, u.index)
	u.slot.empty()
	*u = update{}
}

func (s *slot) empty() {
	s.set(call{})
	if s.list != nil {
		s.list.emptied = true
	}
}

// updateList is a scheduler's slots in running order. It changes only as a tick begins.
type updateList struct {
	slots    []*slot
	calls    []call // copies of theirs, side by side, so that a tick reads a third of the memory
	arrivals []*slot
	emptied  bool
}

func (l *updateList) run() {
	changed := l.admit()
	if l.emptied {
		l.emptied = false
		changed = min(changed, l.dropEmptied())
	}
	clear(l.calls[changed:])
	l.calls = l.calls[:changed]
	for _, s := range l.slots[changed:] {
		s.index = len(l.calls)
		l.calls = append(l.calls, s.call)
	}
	calls := l.calls
	for i := range calls {
		if c := &calls[i]; c.clock != nil {
			c.callback(c.clock.delta)
		}
	}
}

// dropEmptied returns the index of the first slot that it changed.
func (l *updateList) dropEmptied() (changed int) {
	changed = slices.IndexFunc(l.slots, func(s *slot) bool { return s.callback == nil })
	if changed < 0 {
		return len(l.slots)
	}
	kept := slices.DeleteFunc(l.slots[changed:], func(s *slot) bool {
		if s.callback == nil {
			s.list = nil
		}
		return s.callback == nil
	})
	l.slots = l.slots[:changed+len(kept)]
	return changed
}

// admit merges the arrivals in from the back, moving each old slot at most once. It returns the index
// of the first slot that it changed.
func (l *updateList) admit() (changed int) {
	slices.SortFunc(l.arrivals, compareSlots)
	end := len(l.slots)
	l.slots = append(l.slots, l.arrivals...)
	for i, arrival := range slices.Backward(l.arrivals) {
		at, _ := slices.BinarySearchFunc(l.slots[:end], arrival, compareSlots)
		copy(l.slots[at+i+1:], l.slots[at:end])
		l.slots[at+i], end = arrival, at
	}
	clear(l.arrivals)
	l.arrivals = l.arrivals[:0]
	return end
}

func compareSlots(a, b *slot) int {
	return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.order, b.order))
}
