package audio

import "slices"

// patience is how many seconds of ticks may pass without the device reading before
// sound follows game time. It covers a device's start.
const patience = 0.5

// driver is the controls of an [Engine], which a Director works.
type driver struct{ *Engine }

// Tick runs the callbacks of voices that have finished; the Director calls it once a
// tick, with unscaled seconds. While no device is reading, as when headless or before
// a browser's first click, it also moves every voice on by dt.
// It reports whether it ran any callback.
func (e driver) Tick(dt float64) (called bool) {
	e.history.now += dt
	e.follow(dt)
	for {
		v, ok := e.nextFinished()
		if !ok {
			return called
		}
		if v.err != nil {
			e.logger.Error("cannot play music to its end", "path", v.clip.info.Path, "error", v.err)
		}
		if v.onFinish == nil {
			continue
		}
		for f := range v.onFinish.All() {
			if !v.cancelled() && !e.closed {
				f()
				called = true
			}
		}
	}
}

func (e driver) follow(dt float64) {
	e.mu.Lock()
	defer e.mu.Unlock()
	var silent float64
	switch {
	case e.suspended:
	case e.output == nil || e.unheard > patience:
		silent = dt
	default:
		e.unheard += dt
		if e.unheard > patience {
			silent = e.unheard
		}
	}
	for _, v := range slices.Backward(e.voices) {
		if v.cancelled() {
			e.stop(v)
			continue
		}
		if v.clip != v.source.clip {
			e.cut(v)
			v.load()
		}
		if silent > 0 && v.running() {
			v.heard = false
			v.jumps++
			v.advance(silent)
		}
	}
	for i, v := range e.voices {
		if e.judgeEnd != nil {
			v.ended = e.judgeEnd(v.clip.info.Path, namesakes(v, e.voices[:i]), v.ended)
		}
		v.due = v.ended
	}
}

func namesakes(v *voice, among []*voice) (count int) {
	for _, other := range among {
		if other.clip.info.Path == v.clip.info.Path {
			count++
		}
	}
	return count
}

// TapEnds gives judge the last word in each tick on whether a voice has ended, for recording
// and replaying. It is given the voice's file and the number of older voices of that file. It
// must not call the engine.
func (e driver) TapEnds(judge func(path string, older int, ended bool) bool) { e.judgeEnd = judge }

// nextFinished frees the oldest voice whose callbacks are due, and returns a copy of it.
func (e driver) nextFinished() (finished voice, ok bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, v := range e.voices {
		if v.due {
			finished = *v
			e.stop(v)
			return finished, true
		}
	}
	return finished, false
}

// Suspend holds all sound where it is, for the time that the game is in the background;
// the Director calls it. Any goroutine may, and it needs no tick to take effect.
func (e driver) Suspend() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.suspended = true
	for _, v := range e.voices {
		e.cut(v)
	}
}

// Resume ends Suspend. Voices that the game itself paused stay paused. Any
// goroutine may call it.
func (e driver) Resume() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.suspended = false
}

// Close stops all sound, with no more callbacks, and lets go of the device; the
// Director calls it. Playing afterwards does nothing, and so does closing again.
func (e driver) Close() {
	e.mu.Lock()
	e.closed, e.opened = true, true
	for _, v := range slices.Backward(e.voices) {
		e.stop(v)
	}
	e.tails = nil
	e.mu.Unlock()

	if e.output != nil {
		e.output.Close() // it waits for the mixer, so the lock must be free
		e.output = nil
	}
}
