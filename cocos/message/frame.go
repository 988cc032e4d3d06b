package message

import (
	"slices"
	"sort"
	"time"
)

// turn is one message's place in a frame.
type turn struct {
	serial    uint64
	typeQueue typeQueue
	index     int
}

type bySerial []turn

func (s *bySerial) Len() int           { return len(*s) }
func (s *bySerial) Less(i, j int) bool { return (*s)[i].serial < (*s)[j].serial }
func (s *bySerial) Swap(i, j int)      { (*s)[i], (*s)[j] = (*s)[j], (*s)[i] }

// frameScratch is reused by each frame. The game goroutine owns it.
type frameScratch struct {
	typeQueues []typeQueue
	turns      bySerial
	keys       map[uint64]bool
}

// DeliverFrame gives the frame listeners, in order, the messages that have got past
// the bus listeners since the last call. What they post waits for the next call. A
// host calls it once a tick on the game goroutine. It never waits for the bus's
// goroutine; on a manual bus, it calls [Bus.Flush] first.
// It reports whether there were any messages.
func (b *Bus) DeliverFrame() (delivered bool) {
	if !b.framing.CompareAndSwap(false, true) {
		return false // called from a frame listener
	}
	defer b.framing.Store(false)
	if b.manual {
		b.Flush()
	}
	// A frame listener that closes the bus leaves the last frame to this call.
	for b.deliverBacklog() {
		delivered = true
	}
	return delivered || len(b.frame.typeQueues) > 0
}

// deliverBacklog reports whether the bus was closed meanwhile.
func (b *Bus) deliverBacklog() bool {
	f := &b.frame
	b.mu.Lock()
	wasClosed := b.closed
	f.typeQueues, b.backlogLanes = b.backlogLanes, f.typeQueues[:0]
	for _, l := range f.typeQueues {
		l.takeFrame()
	}
	b.mu.Unlock()
	if len(f.typeQueues) == 0 {
		return false
	}

	f.turns = f.turns[:0]
	for _, l := range f.typeQueues {
		f.turns = l.listFrame(f.turns)
	}
	if len(f.typeQueues) > 1 {
		sort.Sort(&f.turns)
	}
	for _, t := range f.turns {
		t.typeQueue.deliverInFrame(t.index)
	}
	for _, l := range f.typeQueues {
		l.endFrame()
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	return b.closed && !wasClosed
}

// keepForFrame runs with the bus's mutex held. Each type has a backlog of its own, so
// that a flood of tracker samples cannot push out a button press.
func (q *queue[T]) keepForFrame(at time.Time, payload *T) {
	b := q.bus
	if !q.demand.update(b, q.typ).inFrame {
		return
	}
	if len(q.backlog) == 0 {
		b.backlogLanes = append(b.backlogLanes, q)
	}
	if len(q.backlog) < b.frameCapacity {
		q.fill(extend(&q.backlog), at, payload)
		return
	}
	lost := &q.backlog[q.oldest]
	for _, s := range q.demand.receivers {
		if l := s.live.Load(); l != nil && !s.latest && lost.serial >= s.since {
			l.miss()
		}
	}
	q.fill(lost, at, payload)
	q.oldest = (q.oldest + 1) % len(q.backlog)
}

func (q *queue[T]) takeFrame() {
	q.frame, q.backlog = q.backlog, q.frame
	q.frameOldest, q.oldest = q.oldest, 0
	q.frameKey = q.key
}

func (q *queue[T]) listFrame(turns []turn) []turn {
	first := len(turns)
	for n := range q.frame {
		i := (q.frameOldest + n) % len(q.frame)
		turns = append(turns, turn{q.frame[i].serial, q, i})
	}
	q.markOutdated(turns[first:])
	return turns
}

func (q *queue[T]) markOutdated(turns []turn) {
	if q.frameKey == nil {
		for _, t := range turns[:len(turns)-1] {
			q.frame[t.index].outdated = true
		}
		return
	}
	seen := q.bus.frame.keys
	clear(seen)
	for _, t := range slices.Backward(turns) {
		it := &q.frame[t.index]
		key := q.frameKey(it.payload)
		it.outdated, seen[key] = seen[key], true
	}
}

func (q *queue[T]) deliverInFrame(index int) { q.offerInFrame(&q.frame[index]) }

func (q *queue[T]) offerInFrame(it *item[T]) {
	slots := q.frameRoute.update(q.bus, &q.bus.inFrame, q.typ)
	q.frameRoute.iterating++
	q.offer(slots, it)
	q.frameRoute.iterating--
}

func (q *queue[T]) endFrame() {
	clear(q.frame)
	q.frame = q.frame[:0]
}

// deliverAtOnce delivers and pops the top of the atOnce stack.
func (q *queue[T]) deliverAtOnce() (consumed bool) {
	depth := len(q.atOnce) - 1
	held := &q.atOnce[depth]
	q.offerInFrame(held)
	consumed = held.consumed
	held.serial = 0 // a nested call may have moved the stack
	clear(q.atOnce[depth:])
	q.atOnce = q.atOnce[:depth]
	return consumed
}
