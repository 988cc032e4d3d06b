package effect_test

import (
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

var everywhere = geom.R(-200, -200, 400, 400)

func TestClipCutsAtTheContentSize(t *testing.T) {
	r := start(t)
	window := group(r.scene, geom.R(20, 30, 40, 20))
	node.SetClip(window, true)
	box := r.box(window, everywhere, red)
	if r.click(21, 31) != box || r.click(19, 31) != nil {
		t.Error("a press should hit the box only inside the clip")
	}
	r.shows(spot{20, 30, red}, spot{59, 49, red}, spot{19, 30, black}, spot{20, 29, black}, spot{60, 49, black}, spot{59, 50, black})
	node.SetClip(window, false)
	r.shows(spot{5, 5, red})
}

func TestClipsTurnAndNest(t *testing.T) {
	for _, angles := range [][2]float64{{0, 0}, {90, 0}, {30, 0}, {0, 30}, {45, -45}, {20, 50}} {
		r := start(t)
		outer := group(r.scene, geom.R(50, 50, 60, 50))
		outer.SetAnchor(geom.V(0.5, 0.5))
		outer.SetRotation(angles[0])
		r.box(outer, everywhere, red)
		inner := group(outer, geom.R(20, 20, 80, 20))
		inner.SetRotation(angles[1])
		r.box(inner, everywhere, green)
		node.SetClip(outer, true)
		node.SetClip(inner, true)
		r.shows(spot{2, 2, black}, spot{97, 50, black})
		r.hitsWhatItShows()
	}
}

func TestTurnedClipKeepsBlendModes(t *testing.T) {
	r := start(t)
	r.box(r.scene, everywhere, red)
	window := group(r.scene, geom.R(50, 20, 30, 30))
	window.SetRotation(-45)
	node.SetClip(window, true)
	r.box(window, everywhere, green).SetBlend(render.BlendAdd)
	r.shows(spot{50, 40, color.RGBA{255, 255, 0, 255}}, spot{32, 22, red})
}

func TestGlobalZStaysInsideAClip(t *testing.T) {
	r := start(t)
	window := group(r.scene, geom.R(0, 0, 60, 60))
	r.box(window, geom.R(20, 20, 80, 80), green).SetGlobalZ(5)
	r.box(window, everywhere, red)
	cover := r.box(r.scene, geom.R(40, 40, 40, 40), blue)
	node.SetClip(window, true)
	r.shows(spot{10, 10, red}, spot{30, 30, green}, spot{50, 50, blue}, spot{90, 90, black})
	r.hitsWhatItShows()

	cover.SetGlobalZ(1)
	window.SetGlobalZ(2)
	r.shows(spot{10, 10, red}, spot{50, 50, green}, spot{70, 70, blue})
	r.hitsWhatItShows()

	node.SetClip(window, false)
	r.shows(spot{10, 90, red}, spot{70, 70, green})
	r.hitsWhatItShows()
}

func TestClippingAllocatesNothing(t *testing.T) {
	r := start(t)
	window := group(r.scene, geom.R(20, 30, 40, 20))
	node.SetClip(window, true)
	r.box(window, everywhere, red).SetGlobalZ(1)
	testenv.NoAllocs(t, "a frame", func() {
		window.SetRotation(window.Rotation() + 45)
		r.Director().Draw(nil)
	})
}
