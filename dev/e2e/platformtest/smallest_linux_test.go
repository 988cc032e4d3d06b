package platformtest

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"

	"github.com/gocos/gocos/dev/browsers"
	"github.com/gocos/gocos/dev/desktop"
	"github.com/gocos/gocos/dev/platform"
	"github.com/gocos/gocos/dev/staticsite"
)

func TestTheSmallestGameIsASmallDownloadFromPythonsServerAndRuns(t *testing.T) {
	platform.Need(t)
	built := staticsite.Build(t, staticsite.SmallestGame)
	file, err := os.Open(source(t, staticsite.SmallestGame+"/assets/hero.png"))
	must(t, err)
	defer file.Close()
	hero, err := png.Decode(file)
	must(t, err)
	middle := hero.At(hero.Bounds().Dx()/2, hero.Bounds().Dy()/2)

	inEachBrowser(t, func(t *testing.T, b *browsers.Browser) {
		server := staticsite.Serve(t, built)
		page := b.Open(desktop.New(t, 1), server.URL, image.Pt(800, 480))
		widths := map[int]bool{}
		desktop.Until(t, "the hero to pulse on black", func() bool {
			shown := page.Screenshot()
			if isNear(shown.At(400, 240), middle) && isNear(shown.At(10, 10), color.Black) {
				widths[litPixels(shown, 240)] = true
			}
			return len(widths) >= 3
		})
		t.Logf("http.server sent %d bytes", server.Sent())
		if server.Sent() >= staticsite.Limit {
			t.Errorf("want under %d", staticsite.Limit)
		}
	})
}

func isNear(a, b color.Color) bool {
	const tolerance = 16 << 8
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	return max(ar, br)-min(ar, br) < tolerance && max(ag, bg)-min(ag, bg) < tolerance && max(ab, bb)-min(ab, bb) < tolerance
}

// litPixels counts those of a row that are not black.
func litPixels(picture image.Image, y int) (count int) {
	for x := range picture.Bounds().Dx() {
		if !isNear(picture.At(x, y), color.Black) {
			count++
		}
	}
	return count
}
