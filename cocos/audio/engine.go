package audio

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"sync"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/internal/process/speaker"
)

// ErrNoDevice is what [Engine.Err] wraps when the sound device is missing or lost.
var ErrNoDevice = errors.New("audio: no sound device")

// Engine mixes a game's effects and music. A Director has one, and several can share
// the device. It and its voices belong to the game goroutine.
type Engine struct {
	loader      *asset.Loader
	headless    bool
	logger      *slog.Logger
	opened      bool // whether the device has been tried
	device      speaker.Device
	output      io.Closer
	err         error
	music       Voice
	stops       int  // calls of StopEffects
	pauses      int  // calls of PauseEffects
	paused      bool // the latest of those has not been undone
	history     history
	due         []Voice // those whose callbacks this tick is to run
	namesakes   map[string]int
	overrideEnd func(path string, older int, ended bool) bool

	mu        sync.Mutex // the mixer takes it only briefly, never while it decodes
	closed    bool
	suspended bool
	sinceRead float64 // seconds of ticks since the device last read
	volumes   struct{ master, music, effects float64 }
	maxVoices int
	voices    queue
	sounding  map[group]queue // the voices that have not ended
	spare     []*voice
	tails     []job  // voices that were cut short, to be eased out
	buses     []*bus // each after its parent
	busNames  []string
}

// NewEngine is the engine's own: a game gets its Engine from the Director.
func NewEngine(_ host.Key, loader *asset.Loader, logger *slog.Logger, headless bool) (*Engine, Driver) {
	e := &Engine{loader: loader, logger: logger, headless: headless, opened: headless, maxVoices: 32}
	e.sounding, e.namesakes = map[group]queue{}, map[string]int{}
	e.volumes.master, e.volumes.music, e.volumes.effects = 1, 1, 1
	e.buses, e.busNames = []*bus{{volume: &e.volumes.music}, {volume: &e.volumes.effects}}, []string{MusicBus, EffectsBus}
	return e, Driver{engine: e}
}

// Err returns why the game is silent, wrapping [ErrNoDevice], or nil. It is nil until
// something has been played, and always when headless.
func (e *Engine) Err() error { return e.err }

// Now returns the unscaled seconds of all ticks so far. Sound keeps to this time while the
// game is paused or slowed, and a recorded play repeats it.
func (e *Engine) Now() float64 { return e.history.now }

func (e *Engine) open() {
	if e.opened {
		return
	}
	e.opened = true
	var err error
	e.device, err = speaker.Open()
	if err == nil {
		e.output, err = e.device.Play(newMixer(e, e.device.SampleRate()))
	}
	e.noteDeviceError(err)
}

func (e *Engine) noteDeviceError(err error) {
	if err != nil && e.err == nil {
		e.err = fmt.Errorf("%w: %w", ErrNoDevice, err)
		e.logger.Warn("there is no sound device, so the game runs silently", "error", err)
	}
}
