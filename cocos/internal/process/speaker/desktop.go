//go:build !js && !android && !ios && !ebitenginevmguest

package speaker

import (
	"io"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// openOwn uses Oto directly, because Ebitengine ends the game when its device is missing or lost.
var openOwn = sync.OnceValues(func() (Device, error) {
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
	const frameBytes = 8
	player := d.NewPlayer(source)
	player.SetBufferSize(frameBytes * int(UsualRate*readAhead/time.Second))
	player.Play()
	return otoPlayer{player}, nil
}

type otoPlayer struct{ *oto.Player }

// Close is needed because Oto's own does nothing.
func (p otoPlayer) Close() error {
	p.PauseAndStopReading()
	return nil
}
