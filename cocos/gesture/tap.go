package gesture

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Taps in a row may be this many slops apart.
const tapSpread = 3

// Tap is a short press that stayed in place.
type Tap struct {
	Point
	// Count is 1, or its place in a row of quick taps on one spot.
	Count int
}

type pastTap struct {
	position geom.Vec
	time     float64
	count    int
}

// OnTap calls f at the release of every tap, without waiting to see if another follows.
func (r *Recognizer) OnTap(f func(Tap)) event.Handle {
	must.Have("gesture: OnTap", f != nil, "function")
	return r.onTap.Add(f)
}

// OnDoubleTap calls f for every second tap of a row.
func (r *Recognizer) OnDoubleTap(f func(Tap)) event.Handle {
	must.Have("gesture: OnDoubleTap", f != nil, "function")
	return r.onTap.Add(func(t Tap) {
		if t.Count%2 == 0 {
			f(t)
		}
	})
}

// OnLongPress calls f once a press has stayed in place for long enough, while it is still
// down. A drag may follow it.
func (r *Recognizer) OnLongPress(f func(Point)) event.Handle {
	must.Have("gesture: OnLongPress", f != nil, "function")
	return r.onLongPress.Add(f)
}

func (r *Recognizer) isLong(c contact) bool {
	return r.state.Time()-c.since >= r.options.LongPress-gametime.Tolerance
}

func (r *Recognizer) tap(c contact) {
	if !c.direct || r.isLong(c) {
		return
	}
	last, count := r.lastTap, 1
	if c.since-last.time <= r.options.DoubleTap+gametime.Tolerance && c.at.Position.Dist(last.position) <= tapSpread*r.options.Slop {
		count += last.count
	}
	r.lastTap = pastTap{c.at.Position, r.state.Time(), count}
	announce(&r.onTap, Tap{c.at, count})
}

func (r *Recognizer) awaitLongPress() {
	if r.onLongPress.Len() == 0 {
		return
	}
	r.waiting = r.state.OnTick(func() {
		if r.stage == still && r.contacts[0].direct && r.isLong(r.contacts[0]) && !r.state.Suspended() {
			r.stage = held
			announce(&r.onLongPress, r.contacts[0].at)
		}
	})
}
