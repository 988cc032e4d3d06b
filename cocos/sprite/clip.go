package sprite

import (
	"math"

	"github.com/gocos/gocos/cocos/internal/playlist"
	"github.com/gocos/gocos/cocos/texture"
)

const rounding = playlist.Rounding

// clip is the animation that an [Animated] shows, and its place in that. Times are since it began.
type clip struct {
	animation *texture.Animation
	loop      float64 // the seconds of one
	end       float64 // infinite while it goes on for ever
	index     int
	stepFrom  float64
	// unannounced says that the step has had no callback, and ended that the end has.
	unannounced, ended bool
	// catchingUp says that the time may be steps ahead of what is shown.
	catchingUp bool
}

// begin shows the first step of what is playing. Its callback waits for the next update.
func (a *Animated) begin() {
	a.ended, a.unannounced = false, true
	a.takeClip()
}

// takeClip looks up what is playing, for the way that the sprite faces, and shows it at the time.
func (a *Animated) takeClip() {
	if found, mirrored := a.find(a.Playing()); found != nil { // or else a reload has taken it away
		a.animation, a.mirrored = found, mirrored
	}
	a.loop = 0
	for _, step := range a.animation.Steps {
		a.loop += step.Seconds
	}
	a.findEnd()
	a.seek()
}

func (a *Animated) findEnd() {
	loops := float64(a.animation.Loops)
	if a.list.InOneShot() || loops > 0 {
		a.end = max(loops, 1) * a.loop
	} else {
		a.end = a.list.LoopEnd(a.time, a.loop)
	}
	a.due = math.Inf(-1)
}

// seek shows the step of the time, with no callback.
func (a *Animated) seek() {
	steps := a.animation.Steps
	now := a.time
	if a.catchingUp { // so that a callback which turns the sprite skips no step
		now = min(now, a.stepFrom)
	}
	now = max(min(now+rounding, a.end-rounding), 0)
	a.index, a.stepFrom = 0, 0
	if a.loop > 0 {
		a.stepFrom = math.Floor(now/a.loop) * a.loop
	}
	for a.loop > 0 && a.index < len(steps)-1 && now >= a.stepFrom+steps[a.index].Seconds {
		a.stepFrom += steps[a.index].Seconds
		a.index++
	}
	a.showStep()
}

func (a *Animated) advance(dt float64) {
	dt *= a.speed
	a.time += dt
	switch {
	case dt < 0:
		a.rewind()
	case a.time >= a.due && dt > 0:
		a.catchingUp = true
		caughtUp := a.catchUp()
		a.catchingUp = false
		if !caughtUp {
			a.seek()
		}
	}
}

// catchUp goes through all that the time has passed, unless that is very many steps.
func (a *Animated) catchUp() (caughtUp bool) {
	const mostSteps = 1000
	for range mostSteps {
		steps := a.animation.Steps
		next := a.stepFrom + steps[a.index].Seconds
		if a.loop == 0 {
			next = a.end
		}
		last := next >= a.end-rounding
		switch {
		case a.unannounced:
			a.announce()
		case a.time+rounding < next:
			a.due = next - rounding
			return true
		case !last:
			a.index, a.stepFrom, a.unannounced = (a.index+1)%len(steps), next, true
			a.showStep()
		case a.ended && a.list.Shots.Length == 0:
			a.due = math.Inf(1)
			return true
		default:
			a.finish()
		}
	}
	return false
}

func (a *Animated) announce() {
	a.unannounced = false
	if a.onFrame.Len() == 0 {
		return
	}
	e := FrameEvent{Name: a.Playing(), Index: a.index, Step: a.animation.Steps[a.index]}
	for f := range a.onFrame.All() {
		f(e)
	}
}

// finish goes on to what follows, with the time that is left over.
func (a *Animated) finish() {
	e, tell := EndEvent{Name: a.Playing()}, !a.ended && (a.list.InOneShot() || a.animation.Loops > 0)
	spare := max(a.time-a.end, 0)
	if a.ended {
		spare = 0 // it has stood at its end for some time
	}
	a.ended = true
	if a.list.Shots.Length > 0 {
		a.time -= spare
		a.change(a.list.Next())
		a.time = spare
	}
	for f := range a.onEnd.All() {
		if tell {
			f(e)
		}
	}
}

// rewind goes back through what was played before. Past that, a loop runs backwards.
func (a *Animated) rewind() {
	before := a.Playing()
	for a.time < 0 && a.history.Len() > 0 {
		owed := a.time
		a.playing = a.history.Pop()
		a.time += owed
	}
	a.unannounced = false
	if before != a.Playing() {
		a.takeClip()
	}
	a.findEnd()
	if a.time < 0 && a.loop > 0 && math.IsInf(a.end, 1) {
		a.time -= math.Floor(a.time/a.loop) * a.loop
	}
	a.time = max(a.time, 0)
	a.ended = a.time >= a.end
	a.seek()
}
