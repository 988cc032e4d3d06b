package audio

// A voice is in three queues at once, each through a link of its own.
const (
	amongAll = iota
	amongItsKind
	amongItsSound
	linkCount
)

type link struct{ older, newer *voice }

// queue is a linked list of voices, so that any of them can leave at once.
type queue struct {
	oldest, newest *voice
	length         int
}

func (q *queue) push(v *voice, through int) {
	v.links[through] = link{older: q.newest}
	if q.newest != nil {
		q.newest.links[through].newer = v
	} else {
		q.oldest = v
	}
	q.newest = v
	q.length++
}

func (q *queue) remove(v *voice, through int) {
	l := v.links[through]
	if l.older != nil {
		l.older.links[through].newer = l.newer
	} else {
		q.oldest = l.newer
	}
	if l.newer != nil {
		l.newer.links[through].older = l.older
	} else {
		q.newest = l.older
	}
	q.length--
}

// group is voices that give way to each other in order of age.
type group struct {
	source  *source // nil for every sound
	isMusic bool
	lasting bool // effects that loop, which give way last
}

// The methods below expect Engine.mu to be held.

// eachVoice yields the voices, oldest first. The one yielded may be stopped.
func (e *Engine) eachVoice(yield func(*voice) bool) {
	for v := e.voices.oldest; v != nil; {
		newer := v.links[amongAll].newer
		if !yield(v) {
			return
		}
		v = newer
	}
}

// setEnded keeps the groups to the voices that have not ended.
func (e *Engine) setEnded(v *voice, ended bool) {
	if ended == v.ended {
		return
	}
	v.ended = ended
	for through := amongItsKind; through < linkCount; through++ {
		g := group{isMusic: v.isMusic, lasting: v.looping && !v.isMusic}
		if through == amongItsSound {
			g.source = v.source
		}
		q := e.sounding[g]
		if ended {
			q.remove(v, through)
		} else {
			q.push(v, through)
		}
		e.sounding[g] = q
		if q.length == 0 {
			delete(e.sounding, g)
		}
	}
}

// evict ends the oldest voices of a group, and then its loops, until only keep are left.
func (e *Engine) evict(keep int, g group) {
	loops := g
	loops.lasting = true
	for range e.sounding[g].length + e.sounding[loops].length - keep {
		victim := e.sounding[g].oldest
		if victim == nil {
			victim = e.sounding[loops].oldest
		}
		if victim.onFinish == nil {
			e.stop(victim)
		} else {
			e.cut(victim)
			e.setEnded(victim, true)
		}
	}
}
