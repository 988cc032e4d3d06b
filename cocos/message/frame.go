package message

import (
	"slices"
	"sort"
	"time"
)

// turn is one message's place in a frame.
type turn struct {
	serial uint64
	queue  *queue
	index  int
}

type bySerial []turn

func (s *bySerial) Len() int           { return len(*s) }
func (s *bySerial) Less(i, j int) bool { return (*s)[i].serial < (*s)[j].serial }
func (s *bySerial) Swap(i, j int)      { (*s)[i], (*s)[j] = (*s)[j], (*s)[i] }

// frameScratch is reused by each frame. The game goroutine owns it.
type frameScratch struct {
	typeQueues []*queue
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
		t.queue.offerInFrame(&t.queue.frame, t.index)
	}
	for _, l := range f.typeQueues {
		l.frame.truncate(0)
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	return b.closed && !wasClosed
}

// keepForFrame runs with the bus's mutex held. Each type has a backlog of its own, so
// that a flood of tracker samples cannot push out a button press.
func (q *queue) keepForFrame(at time.Time) place {
	b, held := q.bus, len(q.backlog.envelopes)
	if !q.demand.update(b, q.typ).inFrame {
		return place{}
	}
	if held == 0 {
		b.backlogLanes = append(b.backlogLanes, q)
	}
	if held < b.frameCapacity {
		return q.stamp(&q.backlog, q.backlog.extend(), at)
	}
	lost := q.oldest
	for _, s := range q.demand.receivers {
		if l := s.live.Load(); l != nil && !s.latest && q.backlog.envelopes[lost].serial >= s.since {
			l.miss()
		}
	}
	q.oldest = (lost + 1) % held
	return q.stamp(&q.backlog, lost, at)
}

func (q *queue) takeFrame() {
	q.frame, q.backlog = q.backlog, q.frame
	q.frameOldest, q.oldest = q.oldest, 0
	q.frameKey = q.key
}

func (q *queue) listFrame(turns []turn) []turn {
	first, envelopes := len(turns), q.frame.envelopes
	for n := range envelopes {
		i := (q.frameOldest + n) % len(envelopes)
		turns = append(turns, turn{envelopes[i].serial, q, i})
	}
	q.markOutdated(turns[first:])
	return turns
}

func (q *queue) markOutdated(turns []turn) {
	envelopes := q.frame.envelopes
	if q.frameKey == nil {
		for _, t := range turns[:len(turns)-1] {
			envelopes[t.index].outdated = true
		}
		return
	}
	seen := q.bus.frame.keys
	clear(seen)
	for _, t := range slices.Backward(turns) {
		key := q.frame.payloads.key(q.frameKey, t.index)
		envelopes[t.index].outdated, seen[key] = seen[key], true
	}
}

func (q *queue) offerInFrame(in *buffer, index int) {
	slots := q.frameRoute.update(q.bus, &q.bus.inFrame, q.typ)
	q.frameRoute.iterating++
	q.offer(slots, in, index)
	q.frameRoute.iterating--
}

// deliverAtOnce delivers and pops the top of the atOnce stack.
func (q *queue) deliverAtOnce() (consumed bool) {
	depth := len(q.atOnce.envelopes) - 1
	held := &q.atOnce.envelopes[depth]
	q.offerInFrame(&q.atOnce, depth)
	consumed = held.consumed
	held.serial = 0 // a nested call may have moved the stack
	q.atOnce.truncate(depth)
	return consumed
}
