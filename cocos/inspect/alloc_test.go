package inspect_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestAClosedInspectorAllocatesNothing(t *testing.T) {
	r := newRig(t)
	addBox(r.scene, "box", geom.R(0, 0, 50, 50))
	r.TapKey(input.KeyF2)
	frame := func() {
		r.Click(geom.V(700, 400))
		r.PressKey(input.KeySpace)
		r.ReleaseKey(input.KeySpace)
		r.Director().Draw(nil)
	}
	frame()
	testenv.NoAllocs(t, "a frame", frame)
}
