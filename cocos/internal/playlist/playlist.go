// Package playlist has what sprites and skeletons share in playing animations by name: a state,
// the one-shots that play over it, and a history for rewinding.
package playlist

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/internal/must"
)

// Rounding lets six ticks of a sixtieth reach what starts at a tenth.
const Rounding = 1e-7

// List is what has been asked to play.
type List struct {
	State string
	// Shots holds the one-shot that is shown, if any, and then those that wait.
	Shots Queue
	// Waiting says that the state is shown to the end of its loop before the first of the shots.
	Waiting bool
}

// Once returns the list that shows a one-shot and then a state.
func Once(shot, state string) List { return List{State: state, Shots: Queue{}.with(shot)} }

// InOneShot reports whether a one-shot is shown.
func (l *List) InOneShot() bool { return l.Shots.Length > 0 && !l.Waiting }

// Shown returns the name of the one-shot that is shown, or else the state.
func (l *List) Shown() string {
	if l.InOneShot() {
		return l.Shots.First
	}
	return l.State
}

// Add puts a one-shot after the others, or else at the end of the state's loop.
func (l *List) Add(shot string) {
	l.Waiting = !l.InOneShot()
	l.Shots = l.Shots.with(shot)
}

// Next returns the list once what is shown has ended.
func (l *List) Next() List {
	if l.Waiting {
		return List{State: l.State, Shots: l.Shots}
	}
	return List{State: l.State, Shots: l.Shots.Rest()}
}

// LoopEnd returns when a state that loops gives way, given the time and the seconds of one loop.
// That is never, unless a one-shot is waiting.
func (l *List) LoopEnd(time, loop float64) float64 {
	switch {
	case !l.Waiting:
		return math.Inf(1)
	case loop > 0:
		return (math.Floor((time+Rounding)/loop) + 1) * loop
	}
	return 0
}

// Queue is a list of names that allocates nothing while it has only one. It is never changed in
// place, so a [History] can share it.
type Queue struct {
	Length int
	First  string
	rest   []string
}

func (q Queue) with(name string) Queue {
	if q.Length == 0 {
		return Queue{Length: 1, First: name}
	}
	return Queue{q.Length + 1, q.First, append(slices.Clip(q.rest), name)}
}

// Rest returns the queue without its first name.
func (q Queue) Rest() Queue {
	if q.Length <= 1 {
		return Queue{}
	}
	return Queue{q.Length - 1, q.rest[0], q.rest[1:]}
}

// CheckSpeed refuses a speed that is negative or not finite.
func CheckSpeed(call string, speed float64) {
	must.Finite(call, speed)
	if speed < 0 {
		panic(call + ": the speed is negative; to rewind, give the node a negative time scale")
	}
}
