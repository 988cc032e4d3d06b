package render_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/gputest"
)

func TestStampsLookLikeAQuadEach(t *testing.T) {
	gputest.Need(t)
	pixels := image.NewRGBA(image.Rect(0, 0, 8, 8))
	for i := range 64 {
		pixels.SetRGBA(i%8, i/8, color.RGBA{uint8(i % 8 * 32), uint8(i / 8 * 32), 0x80, 0xff})
	}
	random := rand.New(rand.NewPCG(1, 2))
	stamps := make([]render.Stamp, 1500) // several slices, and some off the target
	for i := range stamps {
		stamps[i] = render.Stamp{
			X: random.Float32()*300 - 150, Y: random.Float32()*300 - 150, Scale: random.Float32()*3 - 1,
			Rotation: random.Float32()*2000 - 1000, Tint: render.Color{R: 1, G: random.Float32(), B: 1, A: 0.8},
		}
	}
	at := render.Placement{Transform: geom.Affine{A: 1.2, B: 0.3, C: 0.1, D: -0.9, TX: 64, TY: 64}, Tint: render.Color{R: 1, G: 1, B: 0.5, A: 0.9}}
	draw := func(f func(*render.Canvas)) []byte {
		var c render.Canvas
		screen := ebiten.NewImage(128, 128)
		c.SetTarget(render.Target{Image: screen, Clip: screen.Bounds()})
		f(&c)
		c.Flush()
		return gputest.Read(screen).Pix
	}
	for _, rotated := range []bool{false, true} {
		q := render.Quad{Src: render.Box{X0: 1, Y0: 2, X1: 8, Y1: 7}, Dst: render.Box{X0: -2, Y0: 1, X1: 9, Y1: 6}, Rotated: rotated}
		q.Image = render.NewImage(pixels)
		got := draw(func(c *render.Canvas) { c.Stamps(&q, stamps, &at) })
		want := draw(func(c *render.Canvas) {
			for _, s := range stamps {
				own := geom.Scaling(float64(s.Scale), float64(s.Scale)).Then(geom.Rotation(float64(s.Rotation))).Then(geom.Translation(geom.V(float64(s.X), float64(s.Y))))
				c.Quad(&q, &render.Placement{Transform: own.Then(at.Transform), Tint: s.Tint.Mul(at.Tint)})
			}
		})
		differ, drawn := 0, 0
		for i := range got {
			if max(got[i], want[i])-min(got[i], want[i]) > 2 {
				differ++
			}
			drawn += int(min(want[i], 1))
		}
		if differ > 40 || drawn < len(want)/3 {
			t.Errorf("rotated %v: %d of %d drawn channels differ", rotated, differ, drawn)
		}
	}
}
