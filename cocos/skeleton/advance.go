package skeleton

import (
	"math"
	"sort"

	"github.com/gocos/gocos/cocos/internal/playlist"
)

const (
	// longest is the most seconds that a tick counts for, so that the next still moves the time on.
	longest = 1e9
	// mostMoments is how many events and changes one tick goes through. The rest are skipped.
	mostMoments = 10_000
)

// change plays a list from its start.
func (l *Layer) change(next playlist.List) {
	l.begin(next, l.find(next.Shown()))
	l.skeleton.settle()
}

// begin fades to an animation from whatever is shown.
func (l *Layer) begin(next playlist.List, a *animation) {
	s := l.skeleton
	isBase := l == &s.base
	if l.driven.isOver() {
		l.leaveAction()
	}
	// What has had no tick was never seen, but a new layer still fades in from nothing.
	if l.time > 0 || l.sought || l.held || !isBase && l.history.Len() == 0 {
		l.history.Push(l.playing)
	}
	fade := l.fade
	switch {
	case l.speed == 0 || l.history.Len() == 0:
		fade = 0
	case isBase && s.mirrored != s.model.mirrors(s.heading, next.Shown()):
		fade = 0 // What it would fade from would face the wrong way.
	case fade >= 0:
	case a != nil:
		fade = a.fade
	case l.animation != nil:
		fade = l.animation.fade
	}
	l.playing = playing{list: next, animation: a, fadeIn: max(fade, 0), end: math.Inf(1)}
	l.loops, l.replaced = l.loopsOf(a), a != l.find(next.Shown())
	l.changes++
	l.findEnd()
	if isBase {
		s.turn()
		asked := next.Shown()
		if l.replaced {
			asked = ""
		}
		s.leadNested(a, asked)
	}
}

func (l *Layer) loopsOf(a *animation) int {
	switch {
	case a == nil:
		return 0
	case l.ownLoops:
		return l.loops
	case l.list.InOneShot():
		return max(a.loops, 1)
	}
	return a.loops
}

func (l *Layer) findEnd() {
	seconds := 0.0
	if l.animation != nil {
		seconds = l.animation.seconds
	}
	if l.loops > 0 || l.list.InOneShot() && l.animation == nil {
		l.end = float64(l.loops) * seconds
	} else {
		l.end = l.list.LoopEnd(l.time, seconds)
	}
	l.due = math.Inf(-1)
}

// findPlace goes to the time without telling of anything on the way.
func (l *Layer) findPlace() {
	l.findEnd()
	l.ended = l.ended && l.time >= l.end
	l.moment, l.loop = 0, 0
	a := l.animation
	if a == nil || l.time == 0 {
		return
	}
	if a.seconds > 0 {
		l.loop = math.Floor((l.time + rounding) / a.seconds)
	}
	now := l.time + rounding - l.loop*a.seconds
	l.moment = sort.Search(len(a.moments), func(i int) bool { return a.moments[i].time > now })
}

func (l *Layer) advance(dt float64) {
	dt = scaled(dt, l.speed)
	l.reminded = l.reminded || dt < 0
	if l.driven.isOver() {
		l.driven.since = max(l.driven.since+dt, 0)
	}
	if l.driven.animation != nil || dt == 0 {
		return
	}
	if l.cued != nil && dt > 0 {
		next := l.cued
		l.cued = nil
		l.begin(l.list, next)
	}
	l.time += dt
	if dt < 0 {
		l.rewind()
	} else if l.time >= l.due {
		l.catchUp()
	}
}

func scaled(dt, speed float64) float64 { return min(max(dt*speed, -longest), longest) }

// nextMoment returns the one that has yet to be told, and when it is due, or nil.
func (l *Layer) nextMoment() (*moment, float64) {
	a := l.animation
	if a == nil || len(a.moments) == 0 {
		return nil, 0
	}
	if l.moment == len(a.moments) {
		l.moment, l.loop = 0, l.loop+1
	}
	start := l.loop * a.seconds
	if l.loop > 0 && (a.seconds == 0 || start >= l.end-rounding) {
		return nil, 0
	}
	next := &a.moments[l.moment]
	return next, start + next.time
}

// catchUp goes through all that the time has passed, until a callback changes course.
func (l *Layer) catchUp() {
	for range mostMoments {
		next, due := l.nextMoment()
		if next == nil {
			due = l.end
		}
		switch {
		case l.time+rounding < due:
			l.due = due - rounding
			return
		case next != nil:
			l.moment++
			if !l.tell(next) {
				return
			}
		case l.cued != nil || l.ended && l.list.Shots.Length == 0:
			l.due = math.Inf(1)
			return
		case !l.finish():
			return
		}
	}
	l.findPlace()
}

// tell carries out a moment, and reports whether the layer is still on its course.
func (l *Layer) tell(m *moment) bool {
	s, before := l.skeleton, l.changes
	switch {
	case m.event != nil:
		s.invalidate()
		for f := range s.onEvent.All() {
			f(*m.event)
		}
	case m.slot >= 0:
		s.cueNested(m.slot, m.play)
	case l.driven.animation == nil:
		l.cued = s.model.animation(m.play)
	}
	return l.changes == before
}

// finish goes on to what follows, with the time that is left over. It reports whether the layer is
// still on that course after the callbacks.
func (l *Layer) finish() bool {
	e := EndEvent{Name: l.list.Shown()}
	if l != &l.skeleton.base {
		e.Layer = l
	}
	tell, spare := !l.ended && (l.list.InOneShot() || l.loops > 0), max(l.time-l.end, 0)
	if l.ended {
		spare = 0 // It has stood at its end for some time.
	}
	l.ended = true
	if l.list.Shots.Length > 0 {
		next := l.list.Next()
		l.time -= spare
		l.begin(next, l.find(next.Shown()))
		l.time = spare
	}
	before := l.changes
	if tell {
		l.skeleton.invalidate()
		for f := range l.skeleton.onEnd.All() {
			f(e)
		}
	}
	return l.changes == before
}

// rewind goes back through what was played before. Past that, a loop runs backwards.
func (l *Layer) rewind() {
	for l.time < -rounding && l.history.Len() > 0 {
		owed := l.time
		l.playing = l.history.Pop()
		l.time += owed
		l.loops = l.loopsOf(l.animation)
	}
	l.skeleton.turn()
	if a := l.animation; l.time < -rounding && a != nil && a.seconds > 0 && l.loops == 0 {
		l.time -= math.Floor(l.time/a.seconds) * a.seconds
	}
	if l.time < rounding {
		l.time = 0
	}
	l.cued = nil
	l.changes++
	l.findPlace()
	l.recue()
}

// recue brings back a cue to change animation that a rewind has stopped just after.
func (l *Layer) recue() {
	if l.animation == nil || l.time == 0 {
		return
	}
	for i, m := range l.animation.moments {
		if m.event == nil && m.slot < 0 && (i < l.moment || l.loop > 0) {
			l.cued = l.skeleton.model.animation(m.play)
		}
	}
}
