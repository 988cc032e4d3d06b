package scheduler

import (
	"container/heap"
	"math"
	"slices"
)

// timerQueue holds a clock's waiting timers, soonest first. Timers begun together
// stay together as one entry, so a crowd of them costs the heap no more than one.
type timerQueue struct {
	timerGroups cohortHeap
	recent      [8]*timerGroup // by a hash of the deadline; a miss only costs another group
	spare       []*timerGroup
}

// timerGroup is a list of timers with one deadline.
type timerGroup struct {
	deadline    float64
	first, last *timer
	count       int
	index       int // in the heap
}

func (q *timerQueue) add(t *timer) {
	deadline := t.deadline()
	const goldenRatio = 0x9e3779b97f4a7c15
	recent := &q.recent[math.Float64bits(deadline)*goldenRatio>>61]
	c := *recent
	if c == nil || c.first == nil || c.deadline != deadline {
		c = q.newCohort(deadline)
		*recent, c.first = c, t
	} else {
		c.last.next = t
	}
	t.timerGroup, t.prev, c.last = c, c.last, t
	c.count++
}

func (q *timerQueue) newCohort(deadline float64) *timerGroup {
	var c *timerGroup
	if last := len(q.spare) - 1; last >= 0 {
		c, q.spare = q.spare[last], q.spare[:last]
	} else {
		c = new(timerGroup)
	}
	c.deadline = deadline
	heap.Push(&q.timerGroups, c)
	return c
}

func (q *timerQueue) remove(t *timer) {
	c := t.timerGroup
	if c == nil {
		return
	}
	if t.prev != nil {
		t.prev.next = t.next
	} else {
		c.first = t.next
	}
	if t.next != nil {
		t.next.prev = t.prev
	} else {
		c.last = t.prev
	}
	t.timerGroup, t.prev, t.next = nil, nil, nil
	c.count--
	if c.first == nil {
		q.drop(c)
	}
}

func (q *timerQueue) drop(c *timerGroup) {
	heap.Remove(&q.timerGroups, c.index)
	c.first, c.last, c.count = nil, nil, 0
	q.spare = append(q.spare, c)
}

// takeDue moves the timers whose deadline is not after now to the end of due.
func (q *timerQueue) takeDue(now float64, due []dueTimer) []dueTimer {
	for len(q.timerGroups) > 0 && q.timerGroups[0].deadline <= now {
		c := q.timerGroups[0]
		start := len(due)
		due = slices.Grow(due, c.count)[:start+c.count]
		c.take(due[start:])
		q.drop(c)
	}
	return due
}

// take works from both ends of the list, so as to wait for two timers' memory at once.
func (c *timerGroup) take(into []dueTimer) {
	front, back := c.first, c.last
	for i, j := 0, len(into)-1; i <= j; i, j = i+1, j-1 {
		next, prev := front.next, back.prev
		front.take(&into[i])
		back.take(&into[j])
		front, back = next, prev
	}
}

func (t *timer) take(into *dueTimer) {
	into.ownerOrder, into.order, into.timer = t.ownerOrder, t.order, t
	t.timerGroup, t.prev, t.next, t.due = nil, nil, nil, true
}

// cohortHeap implements [heap.Interface].
type cohortHeap []*timerGroup

func (h *cohortHeap) Len() int           { return len(*h) }
func (h *cohortHeap) Less(i, j int) bool { return (*h)[i].deadline < (*h)[j].deadline }

func (h *cohortHeap) Swap(i, j int) {
	all := *h
	all[i], all[j] = all[j], all[i]
	all[i].index, all[j].index = i, j
}

func (h *cohortHeap) Push(item any) {
	c := item.(*timerGroup)
	c.index = len(*h)
	*h = append(*h, c)
}

func (h *cohortHeap) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}
