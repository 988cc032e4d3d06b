package spatial

import (
	"context"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

const (
	// holdersEdge keeps two voices that are about as loud from taking turns.
	holdersEdge = 1.25
	// entrySeconds is the fade of a voice that comes in part-way.
	entrySeconds = 0.03
)

// Voice is one playing of an effect at a node. It may be ignored. What it reports follows the
// ticks, not the device, so a recorded play repeats it.
type Voice struct {
	emitter Emitter
	clip    *audio.Sound
	options audio.PlayOptions
	life    context.Context // the node's
	volume  float64
	over    bool
	effect  audio.Placeholder
	held    bool // by PauseEffects, as of the latest tick

	began           float64 // on the engine's clock
	since, position float64 // a time on that clock, and the second of the sound at that time

	at        geom.Vec
	present   bool // whether the node is in play
	gain, pan float64
	level     float64 // here, as a pointer to it would otherwise allocate
	voiced    bool
	voice     audio.Voice
}

// Playing reports whether the voice has yet to end, in earshot or not.
func (v *Voice) Playing() bool { return !v.over }

// Heard reports whether it has one of the engine's voices: it is in earshot, and among the loudest.
func (v *Voice) Heard() bool { return v.voiced }

// Stop ends the voice now, with no click.
func (v *Voice) Stop() {
	v.release()
	v.over = true
}

// SetVolume sets the volume at no distance, as [audio.Voice.SetVolume] does.
func (v *Voice) SetVolume(volume float64) {
	must.Finite("spatial: SetVolume", volume)
	v.volume = min(max(volume, 0), 16)
}

// SetPitch scales speed and pitch together, as [audio.Voice.SetPitch] does.
func (v *Voice) SetPitch(pitch float64) {
	must.Finite("spatial: SetPitch", pitch)
	v.position, v.since = v.elapsed(), v.now()
	v.options.Pitch = min(max(pitch, 1.0/16), 16)
	v.voice.SetPitch(pitch)
}

func (v *Voice) now() float64 { return v.emitter.listener.engine.Now() }

// elapsed returns the second of the sound, not wrapped into its loop.
func (v *Voice) elapsed() float64 { return v.position + float64((v.now()-v.since)*v.options.Pitch) }

// expire ends the voice if its time has come, and reports whether it is over.
func (v *Voice) expire() bool {
	if !v.over && v.effect.Paused() {
		if !v.held {
			v.position = v.elapsed()
		}
		v.since = v.now()
	}
	v.held = v.effect.Paused()
	switch {
	case v.over:
	case v.effect.Stopped(), v.options.Context != nil && v.options.Context.Err() != nil:
		v.Stop()
	case v.options.Loop:
		// The engine ends a loop only when told to, or at its limit on voices.
		if v.life.Err() != nil || (v.voiced && !v.voice.Playing() && !v.voice.Paused()) {
			v.Stop()
		}
	case v.elapsed() >= v.clip.Info().Seconds:
		v.over, v.voiced = true, false // the device may be behind, so its voice is left to play out
	}
	return v.over
}

// place works out the gain and the pan.
func (v *Voice) place() {
	l, n := v.emitter.listener, v.emitter.node
	inScene := v.life.Err() == nil && n.Scene() == l.scene
	if inScene {
		v.at = n.WorldPosition()
	}
	// Under an overlay no node is active, and what was sounding goes on.
	v.present = inScene && (n.Active() || (v.present && !l.scene.Active()))
	v.gain = 0
	if l.scene.Running() && (v.present || !v.options.Loop) {
		v.gain, v.pan = l.hear(v.at, v.emitter.near, v.emitter.radius)
	}
}

func (v *Voice) rank() float64 {
	if v.voiced {
		return v.gain * v.volume * holdersEdge
	}
	return v.gain * v.volume
}

// sound gives the engine's voice its volume and pan, taking one if need be.
func (v *Voice) sound() {
	v.level = v.gain * v.volume
	pan := v.pan + v.options.Pan
	if v.voiced {
		v.voice.SetVolume(v.level)
		v.voice.SetPan(pan)
		return
	}
	if v.held {
		return
	}
	o := v.options
	o.Volume, o.Pan, o.Start = &v.level, pan, v.elapsed()
	if age := v.now() - v.began; age > 0 {
		o.FadeIn = max(o.FadeIn-age, entrySeconds)
	}
	v.voice, v.voiced = v.emitter.listener.engine.PlayWith(v.clip, o), true
}

func (v *Voice) release() {
	v.voice.Stop()
	v.voice, v.voiced = audio.Voice{}, false
}
