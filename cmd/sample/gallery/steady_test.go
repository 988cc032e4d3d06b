package gallery_test

import (
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/internal/testenv"
)

func TestASteadyFrameOfEverySceneDoesNotAllocate(t *testing.T) {
	for _, name := range append(gallery.Names(), "") {
		t.Run(name, func(t *testing.T) {
			g := open(t, name)
			frame := func() {
				g.Tick()
				g.Director().Draw(nil)
			}
			for range 300 {
				frame()
			}
			testenv.NoAllocs(t, "a frame", frame)
		})
	}
}
