package effect_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

func TestAGroupFadesAndBlendsAsOne(t *testing.T) {
	for blend, want := range map[render.Blend]color.RGBA{
		render.BlendNormal:   {50, 178, 50, 255},
		render.BlendAdd:      {100, 228, 100, 255},
		render.BlendMultiply: {50, 100, 50, 255},
	} {
		r := start(t)
		r.box(r.scene, geom.R(0, 0, 100, 100), color.Gray{Y: 100})
		both := group(r.scene, geom.Rect{})
		r.box(both, geom.R(10, 10, 40, 40), red)
		r.box(both, geom.R(30, 30, 40, 40), green)
		both.SetOpacity(0.5)
		node.AddEffect(both, effect.Group(blend))
		r.shows(spot{40, 40, want}, spot{60, 60, want}, spot{90, 90, color.RGBA{100, 100, 100, 255}})
	}
}

func TestAVignetteDarkensTowardsTheCornersOfTheView(t *testing.T) {
	r := start(t)
	r.box(r.scene, geom.R(0, 0, 70, 100), white)
	node.AddEffect(r.scene, effect.Vignette())
	for _, p := range []geom.Vec{{X: 50, Y: 50}, {X: 10, Y: 50}, {X: 65, Y: 95}, {X: 0, Y: 0}} {
		away := p.Add(geom.V(0.5, 0.5)).Dist(geom.V(50, 50)) / math.Hypot(50, 50)
		part := min(max((away-0.4)/0.8, 0), 1)
		level := uint8(255 * (1 - part*part*(3-2*part)))
		r.shows(spot{p.X, p.Y, color.RGBA{level, level, level, 255}})
	}
}

func TestGradingHasItsSumsAndItsTable(t *testing.T) {
	r, own := start(t), color.RGBA{200, 100, 40, 255}
	r.box(r.scene, geom.R(0, 0, 100, 100), own)
	grade := effect.Grade()
	node.AddEffect(r.scene, grade)
	r.shows(spot{50, 50, own})
	grade.Set("Brightness", 0.5)
	grade.Set("Contrast", 0.5)
	r.shows(spot{50, 50, color.RGBA{114, 89, 74, 255}})
	grade.Set("Saturation", 0)
	r.shows(spot{50, 50, color.RGBA{93, 93, 93, 255}})

	// This table turns red to green, green to blue and blue to red.
	table := image.NewRGBA(image.Rect(0, 0, 16, 4))
	for i := range 64 {
		table.Set(i%16, i/16, color.RGBA{uint8(i % 16 / 4 * 85), uint8(i % 4 * 85), uint8(i / 16 * 85), 255})
	}
	for _, name := range []string{"Brightness", "Contrast", "Saturation"} {
		grade.Set(name, 1)
	}
	grade.SetTexture(1, texture.FromImage(table))
	r.shows(spot{50, 50, color.RGBA{40, 200, 100, 255}})
}

func TestBloomSpillsWhatIsBrightByAGaussian(t *testing.T) {
	for _, radius := range []float64{0, 1.5, 5, 12} {
		r, dim := start(t), color.RGBA{B: 100, A: 255}
		r.box(r.scene, geom.R(0, 0, 100, 100), dim)
		r.box(r.scene, geom.R(0, 0, 48, 100), red)
		bloom := effect.Bloom(0.5, radius)
		bloom.Set(effect.Amount, 0.8)
		node.AddEffect(r.scene, bloom)
		for _, x := range []float64{49, 53, 60, 90} {
			spill := 0.8 * 255 * math.Erfc((x+0.5-48)/radius/math.Sqrt2) / 2
			r.shows(spot{x, 50, color.RGBA{uint8(spill + 0.5), 0, 100, 255}})
		}
	}
}
