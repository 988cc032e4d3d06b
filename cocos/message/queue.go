package message

import (
	"fmt"
	"time"
)

// cacheLine keeps what senders write apart from what the bus's goroutine uses.
type cacheLine [64]byte

// queue holds one bus's messages of one type. Each buffer that is filled
// under the bus's mutex has a twin that is read without it.
type queue struct {
	bus     *Bus
	typ     Type
	payload any // a nil pointer to the payload's type
	_       cacheLine

	// Guarded by the bus's mutex.
	key     any
	waiting buffer
	backlog buffer // for the next frame; a ring once it is full
	oldest  int    // in backlog
	demand  demand

	_ cacheLine

	// Owned by whoever delivers to bus listeners.
	batch    buffer
	next     int
	busRoute route

	// Owned by the game goroutine.
	frame       buffer
	frameOldest int
	frameKey    any
	atOnce      buffer // a stack, as a listener may itself call Deliver
	frameRoute  route
}

// stampAndLock is lockQueue for a new message. A game's own clock is called outside
// the mutex, as it may do anything.
func (t *topic) stampAndLock(b *Bus) (*queue, time.Time) {
	if b.now != nil {
		now := b.now()
		return t.lockQueue(b), now
	}
	q := t.lockQueue(b)
	return q, b.quickNow()
}

// lockQueue returns the topic's queue, with the bus's mutex held.
func (t *topic) lockQueue(b *Bus) *queue {
	t.check()
	b.mu.Lock()
	q := b.recent
	if q == nil || q.typ != t.typ {
		q = t.queueOn(b)
		b.recent = q
	}
	if q.payload != t.payload {
		b.mu.Unlock()
		name := func(pointer any) string { return fmt.Sprintf("%T", pointer)[1:] }
		panic(fmt.Sprintf("message: type %v already carries %s, so it cannot carry %s; give one of the topics another number",
			t.typ, name(q.payload), name(t.payload)))
	}
	if q.key == nil && t.key != nil {
		q.key = t.key
	}
	return q
}

func (t *topic) queueOn(b *Bus) *queue {
	q := b.typeQueues[t.typ]
	if q == nil {
		q = &queue{bus: b, typ: t.typ, payload: t.payload}
		for _, buffer := range [...]*buffer{&q.waiting, &q.backlog, &q.batch, &q.frame, &q.atOnce} {
			buffer.payloads = t.newPayloads()
		}
		b.typeQueues[t.typ] = q
	}
	return q
}

// post runs with the bus's mutex held, which the caller keeps until it has put the payload in its place.
func (q *queue) post(at time.Time, busOnly bool) (place, error) {
	b := q.bus
	if b.closed {
		return place{}, ErrClosed
	}
	// With nothing ahead of it and no bus listener, its delivery is over already.
	if !b.busy && !q.demand.update(b, q.typ).onBus {
		if busOnly {
			return place{}, nil
		}
		return q.keepForFrame(at), nil
	}
	if len(b.waiting) >= b.capacity {
		return place{}, ErrFull
	}
	if len(q.waiting.envelopes) == 0 {
		b.waitingLanes = append(b.waitingLanes, q)
	}
	added := q.stamp(&q.waiting, q.waiting.extend(), at)
	q.waiting.envelopes[added.index].busOnly = busOnly
	b.waiting = append(b.waiting, q)
	if !b.busy {
		b.wake()
	}
	return added, nil
}

// stamp runs with the bus's mutex held.
func (q *queue) stamp(in *buffer, index int, at time.Time) place {
	q.bus.serial++
	e := &in.envelopes[index]
	e.time, e.serial = at, q.bus.serial
	return place{in.payloads, index}
}

func (q *queue) takeBatch() { q.batch, q.waiting, q.next = q.waiting, q.batch, 0 }

func (q *queue) deliverNext() {
	b, index := q.bus, q.next
	q.next++
	q.offer(q.busRoute.update(b, &b.onBus, q.typ), &q.batch, index)
	e := &q.batch.envelopes[index]
	if e.consumed || e.busOnly {
		return
	}
	// A listener may have changed who is in the frame.
	q.busRoute.update(b, &b.onBus, q.typ)
	if q.busRoute.inFrame {
		b.mu.Lock()
		if kept := q.keepForFrame(e.time); kept.payloads != nil {
			kept.payloads.copyFrom(q.batch.payloads, index, kept.index)
		}
		b.mu.Unlock()
	}
}

// offer calls the listeners in turn, until one consumes the message.
func (q *queue) offer(slots []slot, in *buffer, index int) {
	e := &in.envelopes[index]
	for i := range slots {
		s := &slots[i]
		l := s.live.Load()
		if l == nil || e.serial < s.since || s.latest && e.outdated {
			continue
		}
		if !l.running.TryLock() {
			l.miss()
			continue
		}
		q.call(l, e, place{in.payloads, index})
		if e.consumed {
			return
		}
	}
}

// call runs a listener whose lock is held, and unlocks it.
func (q *queue) call(l *Listener, e *envelope, at place) {
	defer func() {
		l.running.Unlock()
		if value := recover(); value != nil {
			q.bus.reportPanic(q.typ, value)
		}
	}()
	// Looking again under the lock is what lets Cancel and then Lock end all calls.
	if l.live.Load() != nil {
		at.payloads.call(l, Header{q.typ, e.time, l.takeMissed(), e, e.serial}, at.index)
	}
}
