package audio

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"sync"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/process/speaker"
)

// ErrNoDevice is what [Engine.Err] wraps when no sound device could be opened.
var ErrNoDevice = errors.New("audio: no sound device")

// patience is how many seconds of ticks may pass without the device reading before
// sound follows game time. It covers a device's start.
const patience = 0.5

// Options configures an [Engine].
type Options struct {
	// Headless opens no device. Sound follows the time given to [Engine.Tick], and
	// [Engine.Played] tells what was played.
	Headless bool

	// Logger hears, once, that there is no device, and of music that turns out to be
	// damaged as it plays. Nil means [slog.Default].
	Logger *slog.Logger
}

// Engine mixes a game's effects and music. A Director has one, and several can share
// the device. It and its voices belong to the game goroutine, except for
// [Engine.Suspend] and [Engine.Resume].
type Engine struct {
	loader  *asset.Loader
	options Options
	opened  bool // whether the device has been tried
	output  io.Closer
	err     error
	music   Voice
	history history

	mu        sync.Mutex // the mixer takes it only briefly, never while it decodes
	closed    bool
	suspended bool
	unheard   float64 // seconds of ticks since the device last read
	volumes   struct{ master, music, effects float64 }
	maxVoices int
	voices    []*voice // oldest first
	spare     []*voice
	tails     []job // voices that were cut short, to be eased out
}

// NewEngine returns an engine that loads through loader. It opens no device until
// something is played.
func NewEngine(loader *asset.Loader, options Options) *Engine {
	options.Logger = cmp.Or(options.Logger, slog.Default())
	e := &Engine{loader: loader, options: options, opened: options.Headless, maxVoices: 32}
	e.volumes.master, e.volumes.music, e.volumes.effects = 1, 1, 1
	return e
}

// Err returns why the game is silent, wrapping [ErrNoDevice], or nil. It is nil until
// something has been played, and always when headless.
func (e *Engine) Err() error { return e.err }

func (e *Engine) open() {
	if e.opened {
		return
	}
	e.opened = true
	device, err := speaker.Open(sampleRate)
	if err == nil {
		e.output, err = device.Play(newMixer(e, device.SampleRate()))
	}
	if err != nil {
		e.err = fmt.Errorf("%w: %w", ErrNoDevice, err)
		e.options.Logger.Warn("there is no sound device, so the game runs silently", "error", err)
	}
}

// Tick runs the callbacks of voices that have finished; the Director calls it once a
// tick, with unscaled seconds. While no device is reading, as when headless or before
// a browser's first click, it also moves every voice on by dt.
// It reports whether it ran any callback.
func (e *Engine) Tick(dt float64) (called bool) {
	e.history.now += dt
	e.follow(dt)
	for {
		v, ok := e.nextFinished()
		if !ok {
			return called
		}
		if v.err != nil {
			e.options.Logger.Error("cannot play music to its end", "path", v.clip.info.Path, "error", v.err)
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

func (e *Engine) follow(dt float64) {
	e.mu.Lock()
	defer e.mu.Unlock()
	var silent float64
	switch {
	case e.suspended:
	case e.output == nil || e.unheard > patience:
		silent = dt
	default:
		if e.unheard += dt; e.unheard > patience {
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
		v.due = v.ended
	}
}

// nextFinished frees the oldest voice whose callbacks are due, and returns a copy of it.
func (e *Engine) nextFinished() (finished voice, ok bool) {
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
func (e *Engine) Suspend() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.suspended = true
	for _, v := range e.voices {
		e.cut(v)
	}
}

// Resume ends [Engine.Suspend]. Voices that the game itself paused stay paused. Any
// goroutine may call it.
func (e *Engine) Resume() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.suspended = false
}

// Close stops all sound, with no more callbacks, and lets go of the device; the
// Director calls it. Playing afterwards does nothing, and so does closing again.
func (e *Engine) Close() {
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
