package cocostest

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"os"
	"testing"

	"github.com/gocos/gocos/cocos/internal/host"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/internal/display"
	"github.com/gocos/gocos/internal/testkit/gputest"
)

// Main runs a package's tests where they can draw, if there is a display, and exits.
// Call it from TestMain. On a Linux machine with no display, run go test under xvfb-run.
func Main(m *testing.M) { gputest.Main(m) }

// Screenshot draws the game and returns the pixels of the screen, or of the game's region.
// The package's TestMain must call [Main]. With no display it skips the test, or fails it if
// GOCOS_TEST_STRICT=1 or GOCOS_UPDATE_GOLDEN=1 is in the environment.
func (g *Game) Screenshot() *image.RGBA {
	g.tb.Helper()
	g.needGraphics()
	gputest.Drawing.Lock()
	defer gputest.Drawing.Unlock()
	whole, region, _ := g.director.Internals(host.Key{}).Screen()
	frame := cmp.Or(region, whole)
	screen := ebiten.NewImageWithOptions(whole, &ebiten.NewImageOptions{Unmanaged: true})
	defer screen.Deallocate()
	screen.Fill(color.Black)
	g.director.Draw(screen)
	all := gputest.Read(screen)
	picture := image.NewRGBA(image.Rectangle{Max: frame.Size()})
	draw.Draw(picture, picture.Rect, all, frame.Min, draw.Src)
	return picture
}

func (g *Game) needGraphics() {
	g.tb.Helper()
	const noDisplay = "cocostest: drawing needs a display; on Linux, run xvfb-run -a go test"
	switch {
	case ebiten.MaxImageSize() != 0:
	case display.Available():
		g.tb.Fatal("cocostest: drawing needs this in the package: func TestMain(m *testing.M) { cocostest.Main(m) }")
	case updating() || os.Getenv("GOCOS_TEST_STRICT") != "":
		g.tb.Fatal(noDisplay)
	default:
		g.tb.Skip(noDisplay)
	}
}
