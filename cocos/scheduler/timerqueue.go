package scheduler

import (
	"container/heap"
	"math"
)

// timerQueue holds a clock's waiting timers, soonest first. Timers begun together
// stay together as one entry, so a crowd of them costs the heap no more than one.
type timerQueue struct {
	cohorts cohortHeap
	recent  [8]*cohort // by a hash of the deadline; a miss only costs another cohort
	spare   []*cohort
}

// cohort is a list of timers with one deadline.
type cohort struct {
	deadline    float64
	first, last *timer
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
	t.cohort, t.prev, c.last = c, c.last, t
}

func (q *timerQueue) newCohort(deadline float64) *cohort {
	var c *cohort
	if last := len(q.spare) - 1; last >= 0 {
		c, q.spare = q.spare[last], q.spare[:last]
	} else {
		c = new(cohort)
	}
	c.deadline = deadline
	heap.Push(&q.cohorts, c)
	return c
}

func (q *timerQueue) remove(t *timer) {
	c := t.cohort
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
	t.cohort, t.prev, t.next = nil, nil, nil
	if c.first == nil {
		q.drop(c)
	}
}

func (q *timerQueue) drop(c *cohort) {
	heap.Remove(&q.cohorts, c.index)
	c.first, c.last = nil, nil
	q.spare = append(q.spare, c)
}

// takeDue moves the timers whose deadline is not after now to the end of due.
func (q *timerQueue) takeDue(now float64, due []dueTimer) []dueTimer {
	for len(q.cohorts) > 0 && q.cohorts[0].deadline <= now {
		c := q.cohorts[0]
		for t := c.first; t != nil; {
			due = append(due, dueTimer{t.owner.timerOrder, t.order, t})
			next := t.next
			t.cohort, t.prev, t.next, t.due = nil, nil, nil, true
			t = next
		}
		q.drop(c)
	}
	return due
}

// cohortHeap implements [heap.Interface].
type cohortHeap []*cohort

func (h *cohortHeap) Len() int           { return len(*h) }
func (h *cohortHeap) Less(i, j int) bool { return (*h)[i].deadline < (*h)[j].deadline }

func (h *cohortHeap) Swap(i, j int) {
	all := *h
	all[i], all[j] = all[j], all[i]
	all[i].index, all[j].index = i, j
}

func (h *cohortHeap) Push(item any) {
	c := item.(*cohort)
	c.index = len(*h)
	*h = append(*h, c)
}

func (h *cohortHeap) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}
