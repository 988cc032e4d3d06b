package render_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/render"
)

func TestAWrappedSubImageShowsWhatItHoldsWhenDrawn(t *testing.T) {
	got := paint(t, 4, 4, func(c *render.Canvas, at *render.Placement) {
		source := ebiten.NewImage(16, 16)
		part := source.SubImage(image.Rect(8, 4, 12, 8)).(*ebiten.Image)
		wrapped := render.WrapImage(part)
		source.Fill(red)
		part.Fill(green)
		c.Quad(whole(wrapped), at)
	})
	wantPixels(t, got, func(int, int) color.RGBA { return green })
}
