package audio

import (
	"cmp"
	"context"
	"fmt"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
)

// maxMusicVoices bounds the pieces that are fading out beside the current one.
const maxMusicVoices = 4

// PlayOptions says how to play an effect.
type PlayOptions struct {
	_ grow.Room

	// Volume scales the sound's amplitude. Nil means 1, as recorded, and new(0.0) is silent.
	Volume *float64
	// Pan runs from -1, only the left speaker, to 1, only the right.
	Pan float64
	// Pitch scales speed and pitch together: 2 is an octave up. Zero means 1.
	Pitch float64
	// Loop repeats the sound until it is stopped.
	Loop bool
	// FadeIn is the seconds that it takes to rise from silence.
	FadeIn float64
	// Start is the second to begin at.
	Start float64
	// Bus names the bus to play on. Empty means [EffectsBus].
	Bus string
	// Limit is the most voices that this sound may have, the new one included; its
	// oldest give way. Zero leaves only the limit of [Engine.SetMaxVoices].
	Limit int
	// Context, such as a scene's or a node's, stops the voice when it is cancelled,
	// with no callback. Nil lets the voice outlive them.
	Context context.Context
}

// MusicOptions says how to play music.
type MusicOptions struct {
	_ grow.Room

	// Volume scales the music's amplitude. Nil means 1, as recorded, and new(0.0) is silent.
	Volume *float64
	// Fade is the seconds over which this music rises and any before it dies away.
	Fade float64
	// Start is the second to begin at.
	Start float64
	// Bar makes the change wait for the next bar line of the music that is playing, to the
	// sample. It is the seconds in a bar of that music, whose bars count from the start of
	// its file. Until then the new voice stays at its start. Zero changes at once.
	Bar float64
	// Bus names the bus to play on. Empty means [MusicBus].
	Bus string
	// Once plays to the end of the file and finishes, instead of looping.
	Once bool
	// LoopStart and LoopEnd are the seconds between which it repeats; what comes before
	// is heard once. A zero LoopEnd means the end. With both zero, the loop that the
	// file marks is used, or else the whole, as it is for a loop under 0.05 seconds.
	LoopStart, LoopEnd float64
	// Context, such as a scene's, stops the music when it is cancelled, with no
	// callback. Nil lets the music outlive it.
	Context context.Context
}

// Play plays an effect once, as recorded, over whatever else is playing. A nil sound,
// as a failed load gives, plays nothing.
func (e *Engine) Play(sound *Sound) Voice { return e.PlayWith(sound, PlayOptions{}) }

// PlayWith is [Engine.Play] with options. It panics if one is NaN or infinite, if a
// time is negative, or if there is no such bus.
func (e *Engine) PlayWith(sound *Sound, o PlayOptions) Voice {
	const call = "audio: PlayWith"
	v := voice{
		volume:   steady(optionalVolume(call, o.Volume)),
		fade:     fadingIn(validSeconds(call, o.FadeIn)),
		pan:      validPan(call, o.Pan),
		pitch:    validPitch(call, cmp.Or(o.Pitch, 1)),
		position: validSeconds(call, o.Start),
		bus:      e.bus(call, cmp.Or(o.Bus, EffectsBus)),
		looping:  o.Loop,
		ctx:      o.Context,
	}
	if sound == nil || !e.prepare(&v, &sound.source) {
		return Voice{}
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if o.Limit > 0 {
		e.evict(o.Limit-1, group{source: v.source})
	}
	e.evict(e.maxVoices-1, group{})
	return e.start(&v)
}

// PlayMusic loops music from its start, in place of any that is playing. Nil music, as
// a failed load gives, only stops that.
func (e *Engine) PlayMusic(music *Music) Voice { return e.PlayMusicWith(music, MusicOptions{}) }

// PlayMusicWith is [Engine.PlayMusic] with options. It panics if one is NaN or
// infinite, if a time is negative, if the loop ends before it starts, or if there is no such bus.
func (e *Engine) PlayMusicWith(music *Music, o MusicOptions) Voice {
	const call = "audio: PlayMusicWith"
	v := voice{
		isMusic:   true,
		volume:    steady(optionalVolume(call, o.Volume)),
		fade:      fadingIn(validSeconds(call, o.Fade)),
		pitch:     1,
		position:  validSeconds(call, o.Start),
		bus:       e.bus(call, cmp.Or(o.Bus, MusicBus)),
		looping:   !o.Once,
		loopStart: validSeconds(call, o.LoopStart),
		loopEnd:   validSeconds(call, o.LoopEnd),
		ctx:       o.Context,
	}
	if v.loopEnd > 0 && v.loopEnd <= v.loopStart {
		panic(fmt.Sprintf("%s: LoopEnd (%v) is not after LoopStart (%v); give both in seconds from the start of the file", call, o.LoopEnd, o.LoopStart))
	}
	must.Seconds(call, o.Bar)
	ready := music != nil && e.prepare(&v, &music.source)

	e.mu.Lock() // once for both pieces, so that no block is mixed between them
	defer e.mu.Unlock()
	for old := range e.eachVoice {
		// A piece that an earlier change has told to leave is still the one to keep time by.
		if (Voice{e, old, old.use}) != e.music && old.leaveIn <= 0 {
			continue
		}
		if o.Bar > instant && old.running() && old.wait == 0 {
			v.wait = old.untilBar(o.Bar)
		}
		e.dismiss(old, v.wait, o.Fade)
	}
	e.music = Voice{}
	if ready {
		e.evict(maxMusicVoices-1, group{isMusic: true})
		e.music = e.start(&v)
	}
	return e.music
}

// Music returns the voice of the latest music, through which to pause, fade or stop it.
func (e *Engine) Music() Voice { return e.music }

// prepare does the part of starting a voice that needs no lock, and reports whether it is to play.
func (e *Engine) prepare(v *voice, s *source) bool {
	if s.clip == nil {
		panic("audio: the Sound or Music is empty; get it from LoadSound, LoadMusic or a group")
	}
	if e.closed || v.cancelled() {
		return false
	}
	v.source = s
	e.open()
	if e.headless {
		e.history.add(v)
	}
	v.load()
	return true
}

// start expects Engine.mu to be held.
func (e *Engine) start(settings *voice) Voice {
	var v *voice
	if n := len(e.spare); n > 0 {
		v, e.spare = e.spare[n-1], e.spare[:n-1]
	} else {
		v = new(voice)
	}
	settings.use, settings.ended = v.use, true
	*v = *settings
	e.voices.push(v, amongAll)
	e.setEnded(v, false)
	return Voice{e, v, v.use}
}

// SetMaxVoices sets how many effects can play at once, 32 at first. Past that the oldest
// gives way, one that does not loop if there is any. It panics if n is less than 1.
func (e *Engine) SetMaxVoices(n int) {
	if n < 1 {
		panic(fmt.Sprintf("audio: SetMaxVoices: %d is less than 1; use SetEffectsVolume(0) for silence", n))
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.maxVoices = n
	e.evict(n, group{})
}

// PauseEffects holds the effects that are playing now, as a pause menu needs. Those
// played afterwards, such as the menu's own, are heard.
func (e *Engine) PauseEffects() {
	e.pauses++
	e.paused = true
	e.eachEffect(func(v *voice) { e.cut(v); v.held = true })
}

// ResumeEffects ends [Engine.PauseEffects]. A voice paused by itself stays paused.
func (e *Engine) ResumeEffects() {
	e.paused = false
	e.eachEffect(func(v *voice) { v.held = false })
}

// StopEffects does [Voice.Stop] to every effect.
func (e *Engine) StopEffects() {
	e.stops++
	e.eachEffect(e.stop)
}

// Placeholder stands for an effect that began with no voice, as one out of earshot does in package spatial.
// It tells what has since been done to all effects.
type Placeholder struct {
	engine        *Engine
	stops, pauses int
}

// NewPlaceholder returns a Placeholder that begins now.
func NewPlaceholder(e *Engine) Placeholder { return Placeholder{e, e.stops, e.pauses} }

// Stopped reports whether [Engine.StopEffects] has ended it.
func (s Placeholder) Stopped() bool { return s.engine.stops != s.stops }

// Paused reports whether [Engine.PauseEffects] holds it.
func (s Placeholder) Paused() bool { return s.engine.paused && s.engine.pauses != s.pauses }

func (e *Engine) eachEffect(f func(*voice)) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for v := range e.eachVoice {
		if !v.isMusic {
			f(v)
		}
	}
}

// within also keeps NaN out of the mix, where it would silence everything.
func within(call string, v, low, high float64) float64 {
	must.Finite(call, v)
	return min(max(v, low), high)
}

func validVolume(call string, v float64) float64 { return within(call, v, 0, 16) }
func validPan(call string, v float64) float64    { return within(call, v, -1, 1) }
func validPitch(call string, v float64) float64  { return within(call, v, 1.0/16, 16) }

func optionalVolume(call string, v *float64) float64 {
	if v == nil {
		return 1
	}
	return validVolume(call, *v)
}

func validSeconds(call string, v float64) float64 {
	must.Seconds(call, v)
	return v
}
