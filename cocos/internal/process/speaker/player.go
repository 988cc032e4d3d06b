//go:build !js && !ebitenginevmguest

package speaker

import (
	"io"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"
)

func (d ebitengineDevice) Play(source io.Reader) (io.Closer, error) {
	ahead := newReadAhead(source, d.SampleRate(), boundsFor(runtime.GOOS, false))
	player, err := d.NewPlayerF32(ahead)
	if err != nil {
		return nil, err
	}
	ahead.control(func(frames int) {
		player.SetBufferSize(time.Duration(frames) * time.Second / time.Duration(d.SampleRate()))
	})
	player.Play()
	return ebitenginePlayer{player, ahead}, nil
}

type ebitenginePlayer struct {
	player *audio.Player
	ahead  *readAhead
}

// Close leaves the player to be collected.
func (p ebitenginePlayer) Close() error {
	p.ahead.control(nil)
	p.player.PauseAndStopReading()
	return nil
}
