package message

import (
	"cmp"
	"slices"
	"sync/atomic"
)

// seat is a listener's place on a bus. Copies of it linger in routes, so it reaches
// the listener only through a pointer that is cleared when the listener leaves.
type seat struct {
	occupant *atomic.Pointer[Listener]
	filter   *Filter
	since    uint64 // the first serial it may hear; also its rank within a priority
	priority Priority
	latest   bool
	roaming  bool // its filter can change
}

// roster holds the live listeners of one kind, in calling order.
type roster []seat

func (r roster) find(s seat) int {
	i, _ := slices.BinarySearchFunc(r, s, func(a, b seat) int {
		return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.since, b.since))
	})
	return i
}

func (r *roster) add(s seat) { *r = slices.Insert(*r, r.find(s), s) }

func (r *roster) remove(s seat) {
	i := r.find(s)
	*r = slices.Delete(*r, i, i+1)
}

// appendHearers appends the seats whose filter matches.
func (r roster) appendHearers(seats []seat, t Type) []seat {
	for _, s := range r {
		if s.filter.matches(t) {
			seats = append(seats, s)
		}
	}
	return seats
}

// mayHear reports whether a listener hears the type, or could come to by changing
// its filter part way through a frame.
func (r roster) mayHear(t Type) bool {
	return slices.ContainsFunc(r, func(s seat) bool { return s.roaming || s.filter.matches(t) })
}

// demand remembers who wants one type. The bus's mutex guards it.
type demand struct {
	version uint64
	onBus   bool
	inFrame bool
	hearers []seat // in the frame
}

func (d *demand) update(b *Bus, t Type) *demand {
	if version := b.version.Load(); d.version != version {
		d.version = version
		d.onBus = slices.ContainsFunc(b.onBus, func(s seat) bool { return s.filter.matches(t) })
		d.inFrame = b.inFrame.mayHear(t)
		d.hearers = b.inFrame.appendHearers(d.hearers[:0], t)
	}
	return d
}

// route is one goroutine's copy of the listeners of one type, so that delivering
// takes no lock until a listener changes.
type route struct {
	version uint64
	seats   []seat
	inFrame bool
	walks   int // loops under way over seats
}

func (r *route) update(b *Bus, from *roster, t Type) []seat {
	if r.version != b.version.Load() {
		r.rebuild(b, from, t)
	}
	return r.seats
}

func (r *route) rebuild(b *Bus, from *roster, t Type) {
	if r.walks > 0 {
		r.seats = nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	r.version = b.version.Load()
	r.seats = from.appendHearers(r.seats[:0], t)
	r.inFrame = b.inFrame.mayHear(t)
}
