package ui

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/portable"
)

// axis is the motion of a scroll view one way, in points and seconds.
type axis struct {
	at, most float64
	speed    float64
	held     bool
	pulled   float64 // since the last tick
	tick     float64 // how long that was
	gliding  bool
	target   float64
}

const (
	friction   = 2.5  // how fast a fling dies away, per second
	stiffness  = 18.0 // of the spring that glides and bounces
	smoothing  = 0.04 // the seconds of a drag that its speed is taken from
	stillSpeed = 8.0
)

func (a *axis) setRange(content, view float64) {
	const rounding = 0.01
	most := content - view
	if most < rounding {
		most = 0
	}
	if most != a.most {
		a.most, a.at, a.target = most, clamp(a.at, 0, most), clamp(a.target, 0, most)
	}
}

func (a *axis) jump(to float64) { a.at, a.speed, a.gliding = clamp(to, 0, a.most), 0, false }

func (a *axis) glide(to float64) { a.target, a.gliding = clamp(to, 0, a.most), true }

// bound returns where the axis is heading, or else is.
func (a *axis) bound() float64 {
	if a.gliding {
		return a.target
	}
	return a.at
}

func (a *axis) hasRoom(toward float64) bool {
	return toward < 0 && a.bound() > 0 || toward > 0 && a.bound() < a.most
}

// nudge glides further, and reports whether there was room to.
func (a *axis) nudge(by float64) bool {
	room := a.hasRoom(by)
	if room {
		a.glide(a.bound() + by)
	}
	return room
}

// reveal glides to show a stretch in a view of some length, or at least its start.
func (a *axis) reveal(from, to, view float64) {
	if want := min(max(a.bound(), to-view), from); want != a.bound() {
		a.glide(want)
	}
}

func (a *axis) coasting() bool {
	const tooFastToAim = 150
	return math.Abs(a.speed) > tooFastToAim
}

func (a *axis) grab() { a.held, a.gliding, a.speed, a.pulled = true, false, 0, 0 }

func (a *axis) sample() {
	a.speed, a.pulled = geom.Lerp(a.pulled/a.tick, a.speed, portable.Exp(-a.tick/smoothing)), 0
}

// release counts a move that came with it, which on a slow frame is most of a flick, but
// not the twitch of a finger that had stopped.
func (a *axis) release() {
	a.held = false
	if a.pulled != 0 && a.tick > 0 {
		a.sample()
	}
	if !a.coasting() {
		a.speed = 0
	}
}

// pull follows a drag. Past an end it gives less and less, and never half the view.
func (a *axis) pull(by, view float64) {
	if a.most == 0 || view <= 0 {
		return
	}
	limit, before := view/2, a.at
	inside := clamp(a.at, 0, a.most)
	over := clamp(a.at-inside, -0.99*limit, 0.99*limit)
	free := inside + 2*over/(1-math.Abs(over)/limit) + by
	inside = clamp(free, 0, a.most)
	over = (free - inside) / 2
	a.at = inside + over/(1+math.Abs(over)/limit)
	a.pulled += a.at - before
}

// advance reports whether the axis moved.
func (a *axis) advance(dt float64) bool {
	before := a.at
	switch {
	case dt <= 0:
	case a.held:
		a.tick = dt
		a.sample()
	case a.gliding:
		a.spring(dt)
	case a.at < 0 || a.at > a.most:
		a.glide(a.at)
		a.spring(dt)
	case math.Abs(a.speed) < stillSpeed:
		a.speed = 0
	default:
		left := portable.Exp(-friction * dt)
		a.at, a.speed = a.at+a.speed*(1-left)/friction, a.speed*left
	}
	return a.at != before
}

// spring solves a critically damped spring exactly, so any length of tick is stable.
func (a *axis) spring(dt float64) {
	away, left := a.at-a.target, portable.Exp(-stiffness*dt)
	drive := a.speed + stiffness*away
	a.at, a.speed = a.target+(away+drive*dt)*left, (a.speed-stiffness*drive*dt)*left
	if math.Abs(a.at-a.target) < 0.25 && math.Abs(a.speed) < stillSpeed {
		a.jump(a.target)
	}
}
