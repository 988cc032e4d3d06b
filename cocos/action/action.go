package action

import (
	"math"

	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Action is a change over time. The zero Action does nothing and takes no time.
//
// A duration must be finite and not negative, or the call that is given it panics.
// One under a microsecond counts as zero.
type Action struct {
	step    step
	seconds float64
	states  int     // how many entries of playback.states it uses
	script  *script // in place of step, where the length is not known beforehand
}

// Seconds returns the seconds that a takes. It is +Inf if a is endless, or holds a
// [Script].
func (a Action) Seconds() float64 { return a.seconds }

// unplayed is the local time of a step that has begun but has not yet been applied.
var unplayed = math.Inf(-1)

// step is the shared, immutable part of an action of known length. What differs from
// run to run is in p.states, from index at.
//
// Times are local to the step, and leave the range from 0 to its length only where an
// ease overshoots. Each call's from is the to of the call before, which lets most
// combinations do without any state.
type step interface {
	// prepare appends the step's states.
	prepare(p *playback, on target)
	// begin reads the start values.
	begin(p *playback, at int)
	// seek moves forwards or backwards.
	seek(p *playback, at int, from, to float64)
	// undo goes back to before begin, and so to the end of the lap before.
	undo(p *playback, at int, from float64)
	// reverse returns the opposite action, or panics if there is none.
	reverse() Action
	// describe returns what [Action.String] does.
	describe() string
}

// stepOrRest returns the step, which for the zero Action is a rest of no time.
func (a Action) stepOrRest() step {
	if a.step == nil {
		return rest(0)
	}
	return a.step
}

func (a Action) endless() bool { return math.IsInf(a.seconds, 1) }

// length checks a duration given to the named constructor.
func length(name string, seconds float64) float64 {
	if !(seconds >= 0 && seconds <= math.MaxFloat64) {
		must.Seconds("action: "+name, seconds)
	}
	return gametime.Length(seconds)
}

// progress returns the fraction of its length that a step has covered.
func progress(t, seconds float64) float64 {
	if seconds == 0 {
		return 1
	}
	return t / seconds
}

// snap returns end if t is within rounding of it.
func snap(t, end float64) float64 {
	if math.Abs(t-end) <= gametime.Tolerance {
		return end
	}
	return t
}

// Reverse returns the opposite of a: a By action goes the other way, a Sequence runs
// from last to first, and an Ease retraces its curve. An action that heads for a fixed
// value has no opposite, and Reverse panics: use [Yoyo] to go there and back.
func Reverse(a Action) Action {
	if a.script != nil {
		panic("action: Reverse: a Script has no reverse; write the way back as a script of its own, or Yoyo the actions it plays")
	}
	return a.stepOrRest().reverse()
}

// opposite calls reversed, which is nil if the named action has no reverse.
func opposite(name string, reversed func() Action) Action {
	if reversed == nil {
		panic("action: Reverse: " + name + " has no reverse; use Yoyo to play it there and back")
	}
	return reversed()
}
