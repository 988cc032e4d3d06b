package gallery_test

import (
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestASteadyFrameOfEverySceneDoesNotAllocate(t *testing.T) {
	for _, name := range append(gallery.Names(), "") {
		t.Run(name, func(t *testing.T) {
			g := open(t, name)
			// Beginning an action allocates, and this script begins one after another.
			if script, ok := node.Find[node.Noder](g.Director().RunningScene(), "Script"); ok {
				script.AsNode().StopAllActions()
			}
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
