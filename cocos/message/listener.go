package message

import (
	"sync"
	"sync/atomic"
)

// Listener is one registered function. Any goroutine may call its methods, and so
// may the listener itself, except for Lock.
type Listener struct {
	typed   any // a func(Message[T]), or nil
	untyped func(Any)
	claim   func(*Bus) // checks the payload type against the bus's
	inFrame bool

	live       *atomic.Pointer[Listener] // this listener while it is live
	running    sync.Mutex                // held during a call, and by Lock
	missed     atomic.Int64
	missedSeen int64 // how much of missed the listener has seen; guarded by running

	setup     sync.Mutex // taken before the bus's mutex; guards the rest
	bus       *Bus       // nil while dormant
	slot      slot
	cancelled bool
}

// Listen adds a bus listener for a set of categories or types. It runs as one added
// by [Topic.Listen] does.
func (b *Bus) Listen(filter Filter, priority Priority, listen func(Any)) *Listener {
	l := new(Listener)
	l.prepareUntyped(priority, filter, listen)
	l.attach(b)
	return l
}

func (l *Listener) prepare(priority Priority, filter *Filter, noFunction bool) {
	if noFunction {
		panic("message: the listener's function is nil; pass the function to call")
	}
	priority.check()
	l.live = new(atomic.Pointer[Listener])
	l.slot.live, l.slot.priority, l.slot.filter = l.live, priority, filter
}

func (l *Listener) prepareUntyped(priority Priority, filter Filter, listen func(Any)) {
	l.prepare(priority, filter.frozen(), listen == nil)
	l.untyped, l.slot.filterMayChange = listen, true
}

// SetPriority changes the priority, from the next message on.
func (l *Listener) SetPriority(priority Priority) {
	priority.check()
	l.updateSlot(func(s *slot) { s.priority = priority })
}

// SetFilter changes what the listener hears, from the next message on. It panics for
// a topic's listener, whose function takes only that topic's payload.
func (l *Listener) SetFilter(filter Filter) {
	if l.untyped == nil {
		panic("message: SetFilter: this listener belongs to one topic; make it with Bus.Listen or message.InFrame")
	}
	frozen := filter.frozen()
	l.updateSlot(func(s *slot) { s.filter = frozen })
}

// Lock waits for a call in progress and prevents further ones until Unlock, so that
// the caller can use the listener's data. The bus does not wait: it skips the
// listener and counts what it missed. A listener is already locked during its own
// call, and must not lock itself.
func (l *Listener) Lock() { l.running.Lock() }

// Unlock undoes Lock.
func (l *Listener) Unlock() { l.running.Unlock() }

// Missed returns how many messages the listener has lost in all, by being locked or
// because the frame fell behind.
func (l *Listener) Missed() int { return int(l.missed.Load()) }

// Cancel removes the listener for good. It does not wait for a call in progress on
// another goroutine; follow it with Lock for that.
func (l *Listener) Cancel() {
	l.setup.Lock()
	defer l.setup.Unlock()
	l.cancelled = true
	l.leave()
}

func (l *Listener) miss() { l.missed.Add(1) }

func (l *Listener) takeMissed() int {
	missed := l.missed.Load() - l.missedSeen
	l.missedSeen += missed
	return int(missed)
}

func (l *Listener) attach(b *Bus) {
	if l.claim != nil {
		l.claim(b)
	}
	l.setup.Lock()
	defer l.setup.Unlock()
	if l.cancelled || l.bus == b {
		return
	}
	l.leave()
	l.bus = b
	l.live.Store(l)
	l.editListeners(func(r *listenerList) {
		b.serial++
		l.slot.since = b.serial
		r.add(l.slot)
	})
}

// leave runs with setup held.
func (l *Listener) leave() {
	if l.bus == nil {
		return
	}
	l.live.Store(nil)
	l.editListeners(func(r *listenerList) { r.remove(l.slot) })
	l.bus = nil
}

func (l *Listener) updateSlot(change func(*slot)) {
	l.setup.Lock()
	defer l.setup.Unlock()
	if l.bus == nil {
		change(&l.slot)
		return
	}
	l.editListeners(func(r *listenerList) {
		r.remove(l.slot)
		change(&l.slot)
		r.add(l.slot)
	})
}

func (l *Listener) editListeners(edit func(*listenerList)) {
	b := l.bus
	b.mu.Lock()
	defer b.mu.Unlock()
	if l.inFrame {
		edit(&b.inFrame)
	} else {
		edit(&b.onBus)
	}
	b.version.Add(1)
}
