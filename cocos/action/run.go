package action

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/finish"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Run is the handle of an action that was set going. Once the run has ended, changing
// it does nothing. The zero Run counts as stopped.
type Run struct{ run *run }

// Status says how far a [Run] has got.
type Status uint8

// The statuses of a run. It leaves Running once, and never comes back.
const (
	Running  Status = iota // under way, paused, or waiting for its node to enter a scene
	Finished               // played to its end
	Stopped                // stopped, or its node was removed
)

// String returns the status in lower case.
func (s Status) String() string { return [...]string{"running", "finished", "stopped"}[s] }

// Status returns how far the run has got.
func (h Run) Status() Status {
	if h.run == nil {
		return Stopped
	}
	return h.run.status
}

// OnEnd calls f once, with Finished or Stopped, when the run ends, or at once if it
// already has.
func (h Run) OnEnd(f func(Status)) event.Handle {
	must.Have("action: Run.OnEnd", f != nil, "function")
	if status := h.Status(); status != Running {
		f(status)
		return event.Handle{}
	}
	if h.run.onEnd == nil {
		h.run.onEnd = new(event.List[func(Status)])
	}
	return h.run.onEnd.Add(f)
}

// Stop ends the run, leaving its target as it is.
func (h Run) Stop() {
	if h.live() {
		h.run.stop()
	}
}

// SetSpeed multiplies the run's time: 0 holds it, and below 0 it rewinds.
func (h Run) SetSpeed(speed float64) Run {
	must.Finite("action: Run.SetSpeed", speed)
	if h.live() {
		h.run.runner.uncache()
		h.run.speed = speed
	}
	return h
}

// Speed returns what SetSpeed set, at first 1.
func (h Run) Speed() float64 {
	if h.run == nil {
		return 1
	}
	return h.run.speed
}

// SetTag gives the run a number to find or stop it by. Several may share one.
func (h Run) SetTag(tag int) Run {
	if h.live() {
		h.run.tag, h.run.tagged = tag, true
	}
	return h
}

// Tag returns what SetTag set, and whether it was called.
func (h Run) Tag() (tag int, ok bool) {
	if h.run == nil {
		return 0, false
	}
	return h.run.tag, h.run.tagged
}

// Action returns the action that was set going.
func (h Run) Action() Action {
	if h.run == nil {
		return Action{}
	}
	return h.run.action
}

// Keep makes the run stay with its node after it has finished, counting time, so that
// it can still be rewound or sought. It reports that it finished only the first time.
// Stop it to let it go.
func (h Run) Keep() Run {
	if h.live() {
		h.run.kept = true
	}
	return h
}

// Elapsed returns the seconds of the action that have been played.
func (h Run) Elapsed() float64 {
	if h.live() {
		h.run.runner.uncache()
	}
	switch r := h.run; {
	case r == nil:
		return 0
	case r.player == nil:
		return min(r.seekTo, r.action.seconds)
	default:
		return min(r.player.time(), r.action.seconds)
	}
}

// Seek plays or rewinds the run to a time, at once, even while its node is paused.
// Callbacks that it passes going forwards fire. From inside the run's own callback, it
// takes effect when that has returned, and on a run that is waiting for its node to enter
// a scene, when the node does.
func (h Run) Seek(seconds float64) {
	must.Seconds("action: Run.Seek", seconds)
	if r := h.run; h.live() {
		r.runner.uncache()
		r.seekTo, r.seeking = seconds, true
		if !r.advancing && r.player != nil {
			r.seekNow()
		}
	}
}

func (h Run) live() bool { return h.run != nil && h.run.runner != nil }

type run struct {
	runner *Runner // nil once it has left it
	player player  // nil until begun
	speed  float64
	tick   uint64 // the tick that it last had time from, or was begun in

	fresh      bool // no tick has reached it yet
	advancing  bool
	seeking    bool
	kept       bool
	tagged     bool
	status     Status
	chainDepth uint8 // how many runs, each begun by the one before, led to it in its tick

	own         playback // what player points to, unless it is a script
	action      Action
	seekTo      float64
	tag         int
	onEnd       *event.List[func(Status)]
	scriptOwner *Manager // which will stop a script at Close
}

func (r *run) begin() {
	if r.player != nil {
		return
	}
	if r.action.scripted() {
		r.player = r.action.script.start(r.runner.target)
		return
	}
	r.own.start(r.action, r.runner.target)
	r.player = &r.own
}

// stopIfUnbegun ends a run whose target turned out to lack what the action needs.
func (r *run) stopIfUnbegun() {
	if r.player == nil {
		r.stop()
	}
}

func (r *run) seekNow() {
	defer r.abandon()
	r.advance(r.takeSeek())
}

// abandon cancels a run whose advance was cut short by a panic, as it cannot go on from
// half-way through a step.
func (r *run) abandon() {
	if r.advancing {
		r.advancing = false
		if r.runner != nil {
			r.leave()
		}
		r.end(Stopped)
	}
}

func (r *run) takeSeek() (dt float64) {
	r.seeking = false
	return r.seekTo - r.player.time()
}

func (r *run) advance(dt float64) {
	r.advancing = true
	_, done := r.player.advance(dt)
	r.finishAdvance(done)
}

func (r *run) finishAdvance(done bool) {
	// A callback that seeks to before itself may fire again, so only one is heeded.
	if r.seeking && r.runner != nil {
		_, done = r.player.advance(r.takeSeek())
	}
	r.advancing = false

	switch {
	case r.runner == nil && done: // stopped by its own last callback
		r.end(Finished)
	case r.runner == nil:
		r.end(Stopped)
	case done && !r.kept:
		r.leave()
		r.end(Finished)
	case done && r.status == Running:
		r.runner.running--
		r.report(Finished)
	}
}

func (r *run) stop() {
	r.runner.uncache()
	r.leave()
	if r.advancing {
		r.player.halt()
	} else {
		r.end(Stopped)
	}
}

func (r *run) leave() {
	runner := r.runner
	r.runner = nil
	if r.status == Running {
		runner.running--
	}
	runner.noteLeft()
}

func (r *run) end(status Status) {
	if r.scriptOwner != nil {
		r.scriptOwner.scripts.remove(r)
	}
	if r.player != nil {
		r.player.release()
	}
	if r.status == Running {
		r.report(status)
	}
}

func (r *run) report(status Status) {
	r.status = status
	if listeners := r.onEnd; listeners != nil {
		r.onEnd = nil
		waiting := listeners.Cursor()
		finish.Resuming(func() {
			for f, ok := waiting.Next(); ok; f, ok = waiting.Next() {
				f(status)
			}
		})
	}
}
