package message

import (
	"cmp"
	"slices"
	"sync/atomic"
)

// slot is a listener's place on a bus. Copies of it linger in routes, so it reaches
// the listener only through a pointer that is cleared when the listener leaves.
type slot struct {
	live            *atomic.Pointer[Listener]
	filter          *Filter
	since           uint64 // the first serial it may hear; also its rank within a priority
	priority        Priority
	latest          bool
	filterMayChange bool // its filter can change
}

// listenerList holds the live listeners of one kind, in calling order.
type listenerList []slot

func (r listenerList) find(s slot) int {
	i, _ := slices.BinarySearchFunc(r, s, func(a, b slot) int {
		return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.since, b.since))
	})
	return i
}

func (r *listenerList) add(s slot) { *r = slices.Insert(*r, r.find(s), s) }

func (r *listenerList) remove(s slot) {
	i := r.find(s)
	*r = slices.Delete(*r, i, i+1)
}

// appendReceivers appends the slots whose filter matches.
func (r listenerList) appendReceivers(slots []slot, t Type) []slot {
	for _, s := range r {
		if s.filter.matches(t) {
			slots = append(slots, s)
		}
	}
	return slots
}

// mayHear reports whether a listener hears the type, or could come to by changing
// its filter part way through a frame.
func (r listenerList) mayHear(t Type) bool {
	return slices.ContainsFunc(r, func(s slot) bool { return s.filterMayChange || s.filter.matches(t) })
}

// demand remembers who wants one type. The bus's mutex guards it.
type demand struct {
	version   uint64
	onBus     bool
	inFrame   bool
	receivers []slot // in the frame
}

func (d *demand) update(b *Bus, t Type) *demand {
	if version := b.version.Load(); d.version != version {
		d.version = version
		d.onBus = slices.ContainsFunc(b.onBus, func(s slot) bool { return s.filter.matches(t) })
		d.inFrame = b.inFrame.mayHear(t)
		d.receivers = b.inFrame.appendReceivers(d.receivers[:0], t)
	}
	return d
}

// route is one goroutine's copy of the listeners of one type, so that delivering
// takes no lock until a listener changes.
type route struct {
	version   uint64
	slots     []slot
	inFrame   bool
	iterating int // loops under way over slots
}

func (r *route) update(b *Bus, from *listenerList, t Type) []slot {
	if r.version != b.version.Load() {
		r.rebuild(b, from, t)
	}
	return r.slots
}

func (r *route) rebuild(b *Bus, from *listenerList, t Type) {
	if r.iterating > 0 {
		r.slots = nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	r.version = b.version.Load()
	r.slots = from.appendReceivers(r.slots[:0], t)
	r.inFrame = b.inFrame.mayHear(t)
}
