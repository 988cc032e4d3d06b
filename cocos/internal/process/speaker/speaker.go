// Package speaker shares the process's one audio context between players.
package speaker

import (
	"io"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"
)

// readAhead is about the least that plays without gaps.
const readAhead = 60 * time.Millisecond

// UsualRate is the frames a second that the engine mixes at.
const UsualRate = 44100

var creating sync.Mutex

// Device is the sound output.
type Device struct{ context *audio.Context }

// Open returns the output that a host game or an earlier call opened, or else opens it
// at the given rate. It looks for a device first, because Ebitengine ends the game if
// a context has none.
func Open(sampleRate int) (Device, error) {
	creating.Lock()
	defer creating.Unlock()
	if context := audio.CurrentContext(); context != nil {
		return Device{context}, nil
	}
	if err := probe(); err != nil {
		return Device{}, err
	}
	return Device{audio.NewContext(sampleRate)}, nil
}

// SampleRate returns the frames a second that the device takes.
func (d Device) SampleRate() int { return d.context.SampleRate() }

// Play reads little-endian float32 stereo from source, on another goroutine, until the
// result is closed. An error from source would end the game, so it must give none.
func (d Device) Play(source io.Reader) (io.Closer, error) {
	player, err := d.context.NewPlayerF32(source)
	if err != nil {
		return nil, err
	}
	player.SetBufferSize(readAhead)
	player.Play()
	return player, nil
}
