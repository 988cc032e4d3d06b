package message

import (
	"fmt"
	"slices"
	"time"
)

// typeQueue is a queue, whatever its payload type.
type typeQueue interface {
	payloadType() string
	// These run with the bus's mutex held.
	takeBatch()
	takeFrame()
	// These run without it.
	deliverNext()
	endBatch()
	listFrame(turns []turn) []turn
	deliverInFrame(index int)
	endFrame()
}

// cacheLine keeps what senders write apart from what the bus's goroutine uses.
type cacheLine [64]byte

// queue holds one bus's messages of one type, unboxed. Each buffer that is filled
// under the bus's mutex has a twin that is read without it.
type queue[T any] struct {
	bus *Bus
	typ Type
	_   cacheLine

	// Guarded by the bus's mutex.
	key     func(T) uint64
	waiting []item[T]
	backlog []item[T] // for the next frame; a ring once it is full
	oldest  int       // in backlog
	demand  demand

	_ cacheLine

	// Owned by whoever delivers to bus listeners.
	batch    []item[T]
	next     int
	busRoute route

	// Owned by the game goroutine.
	frame       []item[T]
	frameOldest int
	frameKey    func(T) uint64
	atOnce      []item[T] // a stack, as a listener may itself call Deliver
	frameRoute  route
}

// stampAndLock is lockQueue for a new message. A game's own clock is called outside
// the mutex, as it may do anything.
func (t Topic[T]) stampAndLock(b *Bus) (*queue[T], time.Time) {
	if b.now != nil {
		now := b.now()
		return t.lockQueue(b), now
	}
	q := t.lockQueue(b)
	return q, b.quickNow()
}

// lockQueue returns the topic's queue, with the bus's mutex held.
func (t Topic[T]) lockQueue(b *Bus) *queue[T] {
	typ := t.Type()
	b.mu.Lock()
	if q, ok := b.recent.(*queue[T]); ok && q.typ == typ && (t.key == nil || q.key != nil) {
		return q
	}
	found := b.typeQueues[typ]
	if found == nil {
		found = &queue[T]{bus: b, typ: typ}
		b.typeQueues[typ] = found
	}
	q, ok := found.(*queue[T])
	if !ok {
		b.mu.Unlock()
		panic(fmt.Sprintf("message: type %v already carries %s, so it cannot carry %s; give one of the topics another number",
			typ, found.payloadType(), q.payloadType()))
	}
	if q.key == nil {
		q.key = t.key
	}
	b.recent = q
	return q
}

func (*queue[T]) payloadType() string { return fmt.Sprintf("%T", new(T))[1:] }

// post runs with the bus's mutex held.
func (q *queue[T]) post(at time.Time, payload *T, busOnly bool) error {
	b := q.bus
	if b.closed {
		return ErrClosed
	}
	// With nothing ahead of it and no bus listener, its delivery is over already.
	if !b.busy && !q.demand.update(b, q.typ).onBus {
		if !busOnly {
			q.keepForFrame(at, payload)
		}
		return nil
	}
	if len(b.waiting) >= b.capacity {
		return ErrFull
	}
	if len(q.waiting) == 0 {
		b.waitingLanes = append(b.waitingLanes, q)
	}
	it := extend(&q.waiting)
	q.fill(it, at, payload)
	it.busOnly = busOnly
	b.waiting = append(b.waiting, q)
	if !b.busy {
		b.wake()
	}
	return nil
}

// extend adds an item, which is zero because buffers are cleared as they are emptied.
// Filling it in place is much faster than copying one that has just been built.
func extend[T any](items *[]item[T]) *item[T] {
	n := len(*items)
	if n == cap(*items) {
		*items = slices.Grow(*items, 1)
	}
	*items = (*items)[:n+1]
	return &(*items)[n]
}

// fill runs with the bus's mutex held.
func (q *queue[T]) fill(it *item[T], at time.Time, payload *T) {
	q.bus.serial++
	it.time, it.serial, it.payload = at, q.bus.serial, *payload
}

func (q *queue[T]) takeBatch() { q.batch, q.waiting, q.next = q.waiting, q.batch, 0 }

func (q *queue[T]) deliverNext() {
	b, it := q.bus, &q.batch[q.next]
	q.next++
	q.offer(q.busRoute.update(b, &b.onBus, q.typ), it)
	if it.consumed || it.busOnly {
		return
	}
	// A listener may have changed who is in the frame.
	q.busRoute.update(b, &b.onBus, q.typ)
	if q.busRoute.inFrame {
		b.mu.Lock()
		q.keepForFrame(it.time, &it.payload)
		b.mu.Unlock()
	}
}

func (q *queue[T]) endBatch() {
	clear(q.batch)
	q.batch = q.batch[:0]
}

// offer calls the listeners in turn, until one consumes the message.
func (q *queue[T]) offer(slots []slot, it *item[T]) {
	for i := range slots {
		s := &slots[i]
		l := s.live.Load()
		if l == nil || it.serial < s.since || s.latest && it.outdated {
			continue
		}
		if !l.running.TryLock() {
			l.miss()
			continue
		}
		q.call(l, it)
		if it.consumed {
			return
		}
	}
}

// call runs a listener whose lock is held, and unlocks it.
func (q *queue[T]) call(l *Listener, it *item[T]) {
	defer func() {
		l.running.Unlock()
		if value := recover(); value != nil {
			q.bus.reportPanic(q.typ, value)
		}
	}()
	// Looking again under the lock is what lets Cancel and then Lock end all calls.
	if l.live.Load() == nil {
		return
	}
	missed := l.takeMissed()
	if l.untyped != nil {
		l.untyped(Any{Header{q.typ, it.time, missed, &it.envelope, it.serial}, &it.payload})
		return
	}
	listen := l.typed.(func(Message[T]))
	listen(Message[T]{Header{q.typ, it.time, missed, &it.envelope, it.serial}, it.payload})
}
