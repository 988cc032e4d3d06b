//go:build !race

package light_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
)

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	r := start(t)
	carousel := node.AddAt(r.world, node.New(), geom.V(100, 100))
	for i := range 20 {
		at := geom.V(60, 0).Rotate(float64(i) * 18)
		rock := node.AddAt(carousel, sprite.NewFromFrame(mappedFrames["whole"](t)), at)
		node.AddEffect(rock, light.Glow(0.1))
		r.world.AddCaster(rock, collide.Circle(geom.Vec{}, 5))
		r.lamp(at.Mul(1.5).Add(geom.V(100, 100)), 80).SetSoftness(4)
	}
	frame := func() {
		carousel.SetRotation(carousel.Rotation() + 3)
		r.Tick()
		r.world.BrightnessAt(geom.V(100, 100))
		r.Director().Draw(nil)
	}
	for range 240 {
		frame()
	}
	if n := testing.AllocsPerRun(100, frame); n != 0 {
		t.Errorf("a frame allocates %v times, want 0", n)
	}
	if got := r.Director().Stats().Batches; got != 3 {
		t.Errorf("there are %d batches, want one each for the colours, the surfaces and their product", got)
	}
}
