package cocos

import (
	"errors"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/render"
)

// Screenshot draws the game as it is now and returns the pixels, at the frame's size and
// without the stats overlay. Call it from any of the game's callbacks but those that draw.
// It waits for the GPU, so encode the picture on another goroutine. With no window it fails.
func (d *Director) Screenshot() (*image.RGBA, error) {
	if ebiten.MaxImageSize() == 0 {
		return nil, errors.New("cocos: Screenshot: there is no window to draw with; call it while the game runs on a display")
	}
	frame := d.view.fitNow().frame
	screen := ebiten.NewImageWithOptions(frame, &ebiten.NewImageOptions{Unmanaged: true})
	defer screen.Deallocate()
	screen.Fill(color.Black)
	d.drawGame(screen)
	d.picture.canvas.SetTarget(render.Target{})
	d.picture.canvas.TakeCounts()

	pixels := image.NewRGBA(image.Rectangle{Max: frame.Size()})
	screen.ReadPixels(pixels.Pix)
	return pixels, nil
}
