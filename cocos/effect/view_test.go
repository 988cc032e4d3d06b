package effect_test

import (
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestHUDIgnoresTheCameraAndLiesOnTop(t *testing.T) {
	r := start(t)
	r.box(r.scene.HUD(), geom.R(0, 90, 30, 10), red)
	r.box(r.scene, everywhere, blue).SetGlobalZ(9)
	r.scene.Camera().SetPosition(geom.V(-30, 10))
	r.scene.Camera().SetZoom(2)
	r.scene.Camera().SetRotation(30)
	r.shows(spot{0, 90, red}, spot{29, 99, red}, spot{30, 95, blue})
	r.hitsWhatItShows()
}

func TestParallaxScalesTheCamerasMovement(t *testing.T) {
	r := start(t)
	far := group(r.scene, geom.Rect{})
	node.SetParallax(far, geom.V(0.5, 1))
	r.box(far, geom.R(50, 20, 10, 10), red).SetGlobalZ(1)
	node.SetParallax(r.box(far, geom.R(50, 40, 10, 10), green), geom.V(0.5, 1))
	node.SetParallax(r.box(r.scene, geom.R(50, 60, 10, 10), blue), geom.Vec{})
	r.scene.Camera().SetPosition(geom.V(90, 60))
	r.shows(spot{30, 10, red}, spot{29, 10, black}, spot{40, 30, green}, spot{39, 30, black}, spot{50, 60, blue}, spot{49, 60, black})
	r.hitsWhatItShows()

	r.scene.Camera().SetZoom(1.5)
	r.shows(spot{50, 60, blue}, spot{59, 69, blue}, spot{60, 69, black})
	r.scene.Camera().SetRotation(20)
	far.SetScale(1.2)
	r.hitsWhatItShows()
}

func TestSplitScreenWithAMinimap(t *testing.T) {
	r := start(t)
	one, two := r.box(r.scene, geom.R(0, 0, 80, 20), red), r.box(r.scene, geom.R(200, 0, 80, 20), green)
	r.box(r.scene.HUD(), geom.R(40, 0, 20, 10), blue)
	left, right := r.scene.Camera(), r.scene.AddCamera(geom.R(0.5, 0, 0.5, 1))
	left.SetViewport(geom.R(0, 0, 0.5, 1))
	left.Follow(one, node.Follow{})
	right.Follow(two, node.Follow{})
	r.Tick()
	r.shows(spot{24, 50, black}, spot{25, 50, red}, spot{49, 50, red}, spot{50, 50, black}, spot{75, 50, green}, spot{45, 5, blue}, spot{55, 5, blue})
	r.hitsWhatItShows()

	mini := r.scene.AddCamera(geom.R(0.3, 0.5, 0.4, 0.4))
	mini.SetBackground(black)
	mini.SetZoom(0.1)
	mini.SetPosition(geom.V(150, 0))
	mini.SetHidden(one, true)
	r.shows(spot{40, 55, black}, spot{38, 70, black}, spot{58, 70, green}, spot{27, 55, red})
	r.hitsWhatItShows()
	if r.scene.CameraAt(geom.V(40, 55)) != mini {
		t.Error("the minimap should be on top")
	}
	mini.Remove()
	right.SetEnabled(false)
	r.shows(spot{40, 55, red}, spot{75, 50, black})
	r.hitsWhatItShows()
}

func TestSortByYPutsTheLowerInFront(t *testing.T) {
	r := start(t)
	node.SetSortByY(r.scene, true)
	near := r.box(r.scene, geom.R(10, 10, 40, 40), red)
	r.box(r.scene, geom.R(20, 20, 40, 40), green)
	r.shows(spot{30, 40, red})
	near.SetPosition(geom.V(10, 30))
	r.shows(spot{30, 40, green})
	near.SetLocalZ(1)
	r.shows(spot{30, 40, red})
}

func TestPressesFollowTheOrderOfDrawing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	r := start(t)
	nodes := []node.Noder{r.scene}
	for i := range 90 {
		area := geom.R(random.Float64()*50-10, random.Float64()*50-10, 50, 50)
		box := r.box(nodes[random.IntN(len(nodes))], area, color.RGBA{uint8(20 + i%10*20), uint8(i / 10 * 20), 0, 255})
		nodes = append(nodes, box)
		switch other := nodes[1+random.IntN(len(nodes)-1)].AsNode(); random.IntN(7) {
		case 0:
			node.SetClip(other, !node.Clips(other))
		case 1, 2:
			other.SetGlobalZ(float64(random.IntN(5) - 2))
		case 3:
			node.SetSortByY(other.Parent(), true)
		case 4:
			other.SetLocalZ(random.IntN(3) - 1)
		case 5:
			other.Detach()
			r.scene.AddChild(other)
		}
		if i%6 == 5 {
			r.hitsWhatItShows()
		}
	}
}

func TestCamerasAllocateNothing(t *testing.T) {
	r := start(t)
	node.SetSortByY(r.scene, true)
	hero := r.box(r.scene, geom.R(0, 0, 10, 10), red)
	node.SetParallax(r.box(r.scene, everywhere, blue), geom.V(0.5, 0.5))
	r.box(r.scene.HUD(), geom.R(0, 0, 10, 10), green)
	r.scene.AddCamera(geom.R(0, 0, 0.5, 0.5)).Follow(hero, node.Follow{Smoothing: 0.1})
	testenv.NoAllocs(t, "a tick and a frame", func() {
		r.scene.Camera().Shake(node.Shake{Seconds: 0.1, Distance: 5})
		r.Tick()
		r.Director().Draw(nil)
	})
}
