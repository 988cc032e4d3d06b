package skeleton

import "slices"

// course is what a layer has been asked to play.
type course struct {
	state string
	// shots holds the one-shot that is shown, if any, and then those that wait.
	shots queue
	// waiting says that the state is shown to the end of its loop before the first of the shots.
	waiting bool
}

func (c *course) inOneShot() bool { return c.shots.length > 0 && !c.waiting }

func (c *course) name() string {
	if c.inOneShot() {
		return c.shots.first
	}
	return c.state
}

// playing is where a layer is among its animations. Times are since the animation began.
type playing struct {
	time float64
	// animation is the one of the course, or one that a cue has put in its place, or nil.
	animation *animation
	// replaced says that a cue has done so.
	replaced bool
	// sought says that the game has chosen its time, so even its start has been shown.
	sought bool
	// held says that an action played it, and left it at the time heldAt.
	held   bool
	heldAt float64
	// loops is 0 for ever, and ownLoops says that the game has set it.
	loops    int
	ownLoops bool
	// fadeIn is the time by which it has wholly taken over from what was playing before.
	fadeIn float64
	// end is infinite while it goes on for ever.
	end   float64
	ended bool
	// The next moment is the one of this index, in this loop.
	moment int
	loop   float64
	// cued takes the animation's place on the next tick.
	cued *animation
	course
}

// queue is a list of names that allocates nothing while it has only one. It is never changed in
// place, so history can share it.
type queue struct {
	length int
	first  string
	rest   []string
}

func (q queue) with(name string) queue {
	if q.length == 0 {
		return queue{length: 1, first: name}
	}
	return queue{q.length + 1, q.first, append(slices.Clip(q.rest), name)}
}

func (q queue) next() queue {
	if q.length <= 1 {
		return queue{}
	}
	return queue{q.length - 1, q.rest[0], q.rest[1:]}
}

// A rewind goes back through this many changes of animation.
const mostRemembered = 16

// history is a stack that forgets its oldest. It has all its room from the start, so that no change
// of state allocates.
type history struct {
	ring       *[mostRemembered]playing
	top, count int
}

func (h *history) push(p playing) {
	h.top = (h.top + 1) % mostRemembered
	h.ring[h.top], h.count = p, min(h.count+1, mostRemembered)
}

// back returns the entry that has so many newer ones.
func (h *history) back(newer int) *playing {
	return &h.ring[(h.top+mostRemembered-newer)%mostRemembered]
}

func (h *history) pop() playing {
	p := h.ring[h.top]
	h.top, h.count = (h.top+mostRemembered-1)%mostRemembered, h.count-1
	return p
}
