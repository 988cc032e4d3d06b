//go:build js || ebitenginevmguest

package speaker

import (
	"io"
	"time"
)

// Play reads a fixed time ahead, since a browser always takes 2048 frames at once.
func (d ebitengineDevice) Play(source io.Reader) (io.Closer, error) {
	player, err := d.NewPlayerF32(source)
	if err != nil {
		return nil, err
	}
	player.SetBufferSize(60 * time.Millisecond)
	player.Play()
	return player, nil
}
