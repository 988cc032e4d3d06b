// Package gputest runs tests inside a live Ebitengine game, where images can be
// drawn to and read back.
package gputest

import (
	"fmt"
	"image"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/internal/display"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// Main runs the tests inside a game's first Update, or plainly where there is no
// display, and exits with their status.
func Main(m *testing.M) {
	// Fuzzing workers would each open a window.
	if !display.Available() || slices.Contains(os.Args, "-test.fuzzworker") {
		os.Exit(m.Run())
	}
	host := &host{m: m}
	ebiten.SetWindowSize(64, 64)
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGameWithOptions(host, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		fmt.Fprintln(os.Stderr, "cannot start the graphics for the tests:", err)
		os.Exit(1)
	}
	os.Exit(host.status)
}

type host struct {
	m      *testing.M
	status int
}

func (h *host) Update() error {
	h.status = h.m.Run()
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image)         {}
func (*host) Layout(w, h int) (int, int) { return w, h }

// Need skips the test unless [Main] found a display.
func Need(tb testing.TB) {
	tb.Helper()
	if ebiten.MaxImageSize() == 0 {
		testenv.Missing(tb, "a display, and a TestMain that calls cocostest.Main")
	}
}

// Read copies an image back from the GPU.
func Read(img *ebiten.Image) *image.RGBA {
	pixels := image.NewRGBA(img.Bounds())
	img.ReadPixels(pixels.Pix)
	return pixels
}

// Drawing is held by a test while it draws, as parallel tests share the one GPU.
var Drawing sync.Mutex
