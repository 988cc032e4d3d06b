package audio

import "github.com/gocos/gocos/cocos/internal/host"

// deviceTimeout is how many seconds of ticks may pass without the device reading before
// sound follows game time. It covers a device's start.
const deviceTimeout = 0.5

// Driver is the engine's own: it is how a Director keeps an [Engine] in step with the game.
type Driver struct {
	_      host.Key
	engine *Engine
}

// Tick runs the callbacks of voices that have finished; the Director calls it once a
// tick, with unscaled seconds. While no device is reading, as when headless or before
// a browser's first click, it also moves every voice on by dt.
// It reports whether it ran any callback.
func (d Driver) Tick(dt float64) (called bool) {
	e := d.engine
	e.history.now += dt
	if deaf := e.follow(dt); deaf && e.device != nil && e.err == nil {
		e.noteDeviceError(e.device.Err())
	}
	for _, due := range e.due {
		v, ok := e.takeFinished(due)
		if !ok {
			continue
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
	return called
}

// follow reports whether sound is following game time.
func (e *Engine) follow(dt float64) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	var silent float64
	switch {
	case e.suspended:
	case e.output == nil || e.sinceRead > deviceTimeout:
		silent = dt
	default:
		e.sinceRead += dt
		if e.sinceRead > deviceTimeout {
			silent = e.sinceRead
		}
	}
	for v := range e.eachVoice {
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
			e.setEnded(v, v.advance(silent))
		}
	}
	e.listDue()
	return silent > 0
}

// listDue notes the voices that ended before this tick, so that callbacks which play cannot
// chain for ever.
func (e *Engine) listDue() {
	e.due = e.due[:0]
	clear(e.namesakes)
	for v := range e.eachVoice {
		if path := v.clip.info.Path; e.overrideEnd != nil {
			e.setEnded(v, e.overrideEnd(path, e.namesakes[path], v.ended))
			e.namesakes[path]++
		}
		if v.ended {
			e.due = append(e.due, Voice{e, v, v.use})
		}
	}
}

// TapEnds gives override the last word in each tick on whether a voice has ended, for recording
// and replaying. It is given the voice's file and the number of older voices of that file. It
// must not call the engine.
func (d Driver) TapEnds(override func(path string, older int, ended bool) bool) {
	d.engine.overrideEnd = override
}

// takeFinished frees a voice, unless a callback has stopped it, and returns a copy of it.
func (e *Engine) takeFinished(due Voice) (finished voice, ok bool) {
	due.with(func(v *voice) {
		finished, ok = *v, true
		e.stop(v)
	})
	return finished, ok
}

// Suspend holds all sound where it is, for the time that the game is in the background;
// the Director calls it. Any goroutine may, and it needs no tick to take effect.
func (d Driver) Suspend() {
	e := d.engine
	e.mu.Lock()
	defer e.mu.Unlock()
	e.suspended = true
	for v := range e.eachVoice {
		e.cut(v)
	}
}

// Resume ends Suspend. Voices that the game itself paused stay paused. Any
// goroutine may call it.
func (d Driver) Resume() {
	e := d.engine
	e.mu.Lock()
	defer e.mu.Unlock()
	e.suspended = false
}

// Close stops all sound, with no more callbacks, and lets go of the device; the
// Director calls it. Playing afterwards does nothing, and so does closing again.
func (d Driver) Close() {
	e := d.engine
	e.mu.Lock()
	e.closed, e.opened = true, true
	for v := range e.eachVoice {
		e.stop(v)
	}
	e.tails = nil
	e.mu.Unlock()

	if e.output != nil {
		e.output.Close() // it waits for the mixer, so the lock must be free
		e.output = nil
	}
}
