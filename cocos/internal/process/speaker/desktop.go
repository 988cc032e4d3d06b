//go:build !js && !android && !ios && !ebitenginevmguest

package speaker

import (
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// openOwn uses the sound server or Oto directly, because Ebitengine ends the game when its device is missing or lost.
var openOwn = sync.OnceValues(func() (Device, error) {
	if server := openServer(); server != nil {
		return server, nil
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: UsualRate, ChannelCount: 2, Format: oto.FormatFloat32LE})
	if err != nil {
		return nil, err
	}
	// A missing device shows at once. A slow one must not hold up the game.
	select {
	case <-ready:
	case <-time.After(20 * time.Millisecond):
	}
	return otoDevice{context}, nil
})

type otoDevice struct{ *oto.Context }

func (otoDevice) SampleRate() int { return UsualRate }

func (d otoDevice) Play(source io.Reader) (io.Closer, error) {
	if err := d.Err(); err != nil {
		return nil, err
	}
	ahead := newReadAhead(source, UsualRate, boundsFor(runtime.GOOS, true))
	player := d.NewPlayer(ahead)
	ahead.control(func(frames int) { player.SetBufferSize(frames * frameBytes) })
	player.Play()
	return otoPlayer{player, ahead}, nil
}

type otoPlayer struct {
	player *oto.Player
	ahead  *readAhead
}

// Close is needed because Oto's own does nothing.
func (p otoPlayer) Close() error {
	p.ahead.control(nil)
	p.player.PauseAndStopReading()
	return nil
}
