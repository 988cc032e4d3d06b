package audio

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Voice controls one playing of an effect or of music. It is a small value that may be
// copied or ignored. Once the playing is over, and for the zero Voice, changes do
// nothing and questions give zero. A NaN or infinite number panics, as does a
// negative length of time.
type Voice struct {
	engine *Engine
	state  *voice
	use    uint64
}

// with runs f under the lock if the voice has not been freed.
func (v Voice) with(f func(*voice)) {
	if v.engine == nil {
		return
	}
	v.engine.mu.Lock()
	defer v.engine.mu.Unlock()
	if v.state.use == v.use {
		f(v.state)
	}
}

// whileLive is with, for a voice that has not ended.
func (v Voice) whileLive(f func(*voice)) {
	v.with(func(s *voice) {
		if !s.ended {
			f(s)
		}
	})
}

// Playing reports whether the voice is neither over nor paused. The game being in the
// background does not count as a pause.
func (v Voice) Playing() (playing bool) {
	v.with(func(s *voice) { playing = s.running() })
	return playing
}

// Paused reports whether the voice waits for [Voice.Resume] or [Engine.ResumeEffects].
func (v Voice) Paused() (paused bool) {
	v.whileLive(func(s *voice) { paused = !s.running() })
	return paused
}

// Pause holds the voice where it is, and any fade with it.
func (v Voice) Pause() { v.whileLive(func(s *voice) { v.engine.cut(s); s.paused = true }) }

// Resume ends [Voice.Pause].
func (v Voice) Resume() { v.whileLive(func(s *voice) { s.paused = false }) }

// Stop ends the voice now, with no click and no finish callback.
func (v Voice) Stop() { v.with(func(s *voice) { v.engine.stop(s) }) }

// FadeOut stops the voice after it has died away over some seconds, or at once if it is
// paused. As with [Voice.Stop], the finish callbacks added so far are dropped.
func (v Voice) FadeOut(seconds float64) {
	seconds = validSeconds("audio: FadeOut", seconds)
	v.with(func(s *voice) { v.engine.dismiss(s, 0, seconds) })
}

// OnFinish adds a callback for when the voice ends of itself: it plays to its end, gives
// way to a newer voice, or its file proves damaged. The callback runs once, on a later
// tick, unless the voice is stopped or its context cancelled first.
func (v Voice) OnFinish(f func()) (h event.Handle) {
	must.Have("audio: OnFinish", f != nil, "callback")
	v.with(func(s *voice) {
		if s.onFinish == nil {
			s.onFinish = new(event.List[func()])
		}
		h = s.onFinish.Add(f)
	})
	return h
}

// Volume returns the voice's own volume, as far as [Voice.FadeTo] has brought it.
func (v Voice) Volume() (volume float64) {
	v.whileLive(func(s *voice) { volume = s.volume.value })
	return volume
}

// SetVolume scales the voice's amplitude: 0 is silent, and 1 as recorded.
func (v Voice) SetVolume(volume float64) { v.FadeTo(0, validVolume("audio: SetVolume", volume)) }

// FadeTo moves the volume evenly to a new one over some seconds. The voice plays on,
// even at 0.
func (v Voice) FadeTo(seconds, volume float64) {
	seconds, volume = validSeconds("audio: FadeTo", seconds), validVolume("audio: FadeTo", volume)
	v.whileLive(func(s *voice) { s.volume.aim(volume, seconds) })
}

// SetPan moves the voice between -1, only the left speaker, and 1, only the right.
func (v Voice) SetPan(pan float64) {
	pan = validPan("audio: SetPan", pan)
	v.whileLive(func(s *voice) { s.pan = pan })
}

// SetPitch scales speed and pitch together, from 1/16 to 16: 2 is an octave up.
func (v Voice) SetPitch(pitch float64) {
	pitch = validPitch("audio: SetPitch", pitch)
	v.whileLive(func(s *voice) { s.pitch = pitch })
}

// Elapsed returns the second of the file that is being mixed. What is heard comes
// later by the device's delay, a twentieth to a tenth of a second on a desktop.
func (v Voice) Elapsed() (seconds float64) {
	v.whileLive(func(s *voice) { seconds = s.position })
	return seconds
}

// Seek jumps to a second of the file. Before the start it goes to the start, and
// past the end it finishes or wraps into its loop.
func (v Voice) Seek(seconds float64) {
	seconds = validSeconds("audio: Seek", max(seconds, 0))
	v.whileLive(func(s *voice) {
		v.engine.cut(s)
		s.position = seconds
		s.jumps++
		s.wrap()
	})
}
