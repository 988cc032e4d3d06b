// Package speaker shares the process's one sound output between players.
package speaker

import (
	"io"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/audio"
)

// UsualRate is the frames a second that the engine mixes at.
const UsualRate = 44100

var opening sync.Mutex

// Device is the sound output.
type Device interface {
	// SampleRate returns the frames a second that the device takes.
	SampleRate() int
	// Play reads little-endian float32 stereo from source, on another goroutine, until the
	// result is closed. An error from source may end the game, so it must give none.
	Play(source io.Reader) (io.Closer, error)
	// Err returns why the device could not start or has been lost, or nil.
	Err() error
}

// Open returns the output that a host game or an earlier call opened, or else opens it at
// [UsualRate].
func Open() (Device, error) {
	opening.Lock()
	defer opening.Unlock()
	if context := audio.CurrentContext(); context != nil {
		return ebitengineDevice{context}, nil
	}
	return openOwn()
}

type ebitengineDevice struct{ *audio.Context }

// Err has nothing to tell, as Ebitengine keeps its device's errors to itself.
func (ebitengineDevice) Err() error { return nil }
