package audio

import (
	"cmp"
	"context"
	"math"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/grow"
)

// instant absorbs the rounding in a sum of ticks, in seconds.
const instant = 1e-9

// voice is the state behind a Voice. It moves on in the same way whether the device or
// game time drives it. Engine.mu guards it.
type voice struct {
	_ grow.Room // spares every game the code that would compare two

	use      uint64 // counts reuses, which makes old handles stale
	source   *source
	bus      *bus
	ctx      context.Context
	onFinish *event.List[func()]

	isMusic, looping   bool
	loopStart, loopEnd float64 // as asked for, in seconds
	pan, pitch         float64
	volume, fade       ramp
	paused, held       bool // by itself, and with all effects

	// A change of music on a bar line is timed by both pieces.
	wait               float64 // seconds until the new one starts
	leaveIn, leaveOver float64 // seconds until the old one fades out, if not zero, and how long that takes

	clip     *clip
	loop     span    // empty unless it repeats
	stream   *stream // of music; only the mixer looks inside
	position float64 // in seconds
	jumps    int     // counts the moves that the stream has not made itself
	heard    bool    // whether the last block held it, at these gains
	gains    [2]float32

	links [linkCount]link
	ended bool // see Engine.setEnded
	err   error
}

func (v *voice) running() bool { return !v.ended && !v.paused && !v.held }

func (v *voice) cancelled() bool { return v.ctx != nil && v.ctx.Err() != nil }

// load takes up the source's present clip.
func (v *voice) load() {
	v.clip, v.stream = v.source.clip, nil
	if v.looping {
		v.loop = v.clip.loop(v.loopStart, v.loopEnd)
	}
	v.wrap()
}

// advance reports whether the voice has come to its end.
func (v *voice) advance(seconds float64) (over bool) {
	waited := min(v.wait, seconds)
	v.wait -= waited
	seconds -= waited
	if v.leaveIn > 0 {
		v.leaveIn -= seconds
		if v.leaveIn <= 0 {
			v.fadeOut(v.leaveOver)
		}
	}
	v.position += seconds * v.pitch
	v.wrap()
	v.volume.advance(seconds)
	v.fade.advance(seconds)
	playedOut := v.loop.end == 0 && v.position >= v.clip.seconds()-instant
	return playedOut || v.fade == ramp{}
}

// fadeOut never draws out a fade that is under way.
func (v *voice) fadeOut(seconds float64) {
	if v.fade.target > 0 || seconds < v.fade.remaining {
		v.fade.aim(0, seconds)
	}
}

// untilBar returns the seconds to the next bar line. The end of the loop or of the file is one too.
func (v *voice) untilBar(bar float64) float64 {
	end := float64(cmp.Or(v.loop.end, v.clip.frames)) / float64(v.clip.rate)
	return max(min(math.Ceil((v.position-instant)/bar)*bar, end)-v.position, 0) / v.pitch
}

func (v *voice) wrap() {
	rate := float64(v.clip.rate)
	start, end := float64(v.loop.start)/rate, float64(v.loop.end)/rate
	if end == 0 {
		v.position = min(v.position, v.clip.seconds())
	} else if v.position >= end {
		v.position = start + math.Mod(v.position-start, end-start)
	}
}

// ramp is a value that moves evenly to a target.
type ramp struct{ value, target, remaining float64 }

func steady(value float64) ramp { return ramp{value, value, 0} }

func fadingIn(seconds float64) (r ramp) {
	r.aim(1, seconds)
	return r
}

func (r *ramp) aim(target, seconds float64) {
	r.target, r.remaining = target, seconds
	r.advance(0)
}

func (r *ramp) advance(seconds float64) {
	if seconds >= r.remaining-instant {
		*r = steady(r.target)
		return
	}
	r.value += (r.target - r.value) * seconds / r.remaining
	r.remaining -= seconds
}

// The methods below expect Engine.mu to be held.

// cut eases a voice out over one more block, where stopping dead would click. The voice
// itself stays where it was. A copy in each caller would add to the size of every game.
//
//go:noinline
func (e *Engine) cut(v *voice) {
	if v.heard && !v.ended {
		e.tails = append(e.tails, v.job())
		v.jumps++
	}
	v.heard = false
}

// dismiss has a voice die away over some seconds, after a wait. One that is not sounding stops at once.
func (e *Engine) dismiss(v *voice, wait, seconds float64) {
	if wait+seconds == 0 || !v.running() || v.wait > 0 {
		e.stop(v)
		return
	}
	v.onFinish, v.leaveIn, v.leaveOver = nil, wait, seconds
	if wait == 0 {
		v.fadeOut(seconds)
	}
}

// stop frees a voice.
func (e *Engine) stop(v *voice) {
	e.cut(v)
	e.setEnded(v, true)
	e.voices.remove(v, amongAll)
	*v = voice{use: v.use + 1}
	e.spare = append(e.spare, v)
}
