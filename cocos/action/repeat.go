package action

import (
	"math"

	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Repeat plays a the given number of times in all, reading its start values afresh
// for each lap.
func Repeat(a Action, times int) Action {
	must.Count("action: Repeat", times)
	switch {
	case times == 0:
		return Action{}
	case a.scripted():
		return Script(func(s *Actor) {
			for lap := range times {
				s.coroutine.last = lap == times-1
				s.Play(a)
			}
		})
	case a.endless():
		return a
	}
	r := &repeat{step: a.stepOrRest(), lap: a.seconds, lastLap: int64(times) - 1}
	return Action{step: r, seconds: a.seconds * float64(times), states: a.states}
}

// RepeatForever plays a again and again. If a takes no time it is played once a tick,
// and cannot be rewound.
func RepeatForever(a Action) Action {
	forever := Action{seconds: math.Inf(1), states: a.states}
	switch {
	case a.scripted():
		return scriptedLoop(a)
	case a.endless():
		return a
	case a.seconds == 0:
		forever.step = everyTick{a.stepOrRest()}
	default:
		forever.step = &repeat{step: a.step, lap: a.seconds, lastLap: endlessLaps}
	}
	return forever
}

const endlessLaps = 1 << 62

type repeat struct {
	step
	lap     float64
	lastLap int64
}

// locate returns the lap that t falls in, and the time within it.
func (r *repeat) locate(t float64) (int64, float64) {
	switch {
	case t == unplayed:
		return 0, t
	case r.lap == 0:
		return r.lastLap, 0
	}
	lap := r.lastLap
	if laps := (t + gametime.Tolerance) / r.lap; laps < float64(lap) {
		lap = max(int64(laps), 0)
	}
	return lap, snap(snap(t-float64(lap)*r.lap, 0), r.lap)
}

func (r *repeat) seek(p *playback, at int, from, to float64) {
	lap, from := r.locate(from)
	goal, to := r.locate(to)
	if goal-lap > gametime.MostRepeats {
		lap = goal - gametime.MostRepeats
		p.bar(p.at)
	}
	for ; lap < goal; lap++ {
		r.step.seek(p, at, from, r.lap)
		if !p.stillRunning(r.lap) {
			return
		}
		r.begin(p, at)
		from = unplayed
	}
	r.step.seek(p, at, r.undoLaps(p, at, from, lap-goal), to)
}

// undoLaps goes back to the end of an earlier lap, and returns the time within it.
func (r *repeat) undoLaps(p *playback, at int, from float64, laps int64) float64 {
	for range min(laps, gametime.MostRepeats) {
		r.step.undo(p, at, from)
		from = r.lap
	}
	return from
}

func (r *repeat) undo(p *playback, at int, from float64) {
	lap, from := r.locate(from)
	r.undoLaps(p, at, from, lap+1)
}

func (r *repeat) reverse() Action {
	if r.lastLap == endlessLaps {
		return RepeatForever(r.step.reverse())
	}
	return Repeat(r.step.reverse(), int(r.lastLap+1))
}

// everyTick repeats a step of no length.
type everyTick struct{ step }

func (everyTick) begin(*playback, int)         {}
func (everyTick) undo(*playback, int, float64) {}
func (e everyTick) reverse() Action            { return RepeatForever(e.step.reverse()) }

func (e everyTick) seek(p *playback, at int, from, to float64) {
	if to > from {
		p.bar(p.at)
		e.step.begin(p, at)
		e.step.seek(p, at, unplayed, 0)
	}
}
