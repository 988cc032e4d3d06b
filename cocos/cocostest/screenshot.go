package cocostest

import (
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/internal/gputest"
)

// Main runs a package's tests where they can draw, if there is a display, and exits.
// Call it from TestMain. On a Linux machine with no display, run go test under xvfb-run.
func Main(m *testing.M) { gputest.Main(m) }

// Screenshot draws the game and returns the screen's pixels. Where [Main] found no
// display, or was not called, it skips the test.
func (g *Game) Screenshot() *image.RGBA {
	g.tb.Helper()
	gputest.Need(g.tb)
	gputest.Drawing.Lock()
	defer gputest.Drawing.Unlock()
	size := g.director.FrameSize()
	screen := ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	defer screen.Deallocate()
	screen.Fill(color.Black)
	g.director.Draw(screen)
	return gputest.Read(screen)
}
