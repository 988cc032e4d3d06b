// Package action describes change over time: moves, fades, and whatever is built
// from them with [Sequence], [Spawn], [Repeat] and [Ease].
//
// An [Action] is an immutable value, so one can run on a thousand nodes at once.
// Running it gives a [Run], which holds the speed and tag, and can seek or stop.
//
//	pulse := action.ScaleBy(0.3, 2)
//	run := hero.RunAction(action.RepeatForever(action.Sequence(pulse, action.Reverse(pulse))))
//	run.SetSpeed(0.5)
//
// Start values are read when an action's turn comes. Time left over from one action
// flows into the next, so the outcome does not depend on the frame rate. Actions that
// move a node add up; any other overwrites its property, and the last to run wins.
//
// A negative time scale or speed plays a run backwards as far as its start, without
// firing callbacks. See [Run.Keep] for runs that have finished.
//
// The package knows its targets only by the methods each action needs, so with a
// [Runner] it animates any object. [Define] makes new kinds of action, and [Script]
// writes a cut-scene as a plain function.
package action
