package render_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/gputest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestMain(m *testing.M) { gputest.Main(m) }

var (
	red   = color.RGBA{R: 255, A: 255}
	green = color.RGBA{G: 255, A: 255}
)

func ExampleCanvas() {
	var c render.Canvas
	c.SetTarget(render.Target{Clip: image.Rect(0, 0, 100, 100)}) // no image: it only counts
	at := render.Placement{Transform: geom.Identity(), Tint: render.ColorOf(color.White)}
	for x := 0.0; x < 200; x += 10 {
		c.Quad(&render.Quad{Dst: render.BoxOf(geom.R(x, 0, 8, 8))}, &at)
	}
	c.Flush()
	fmt.Printf("%+v\n", c.TakeCounts())
	// Output: {Batches:1 Vertices:40}
}

func filled(w, h int, c color.Color) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

func noise(w, h int) *image.RGBA {
	random := rand.New(rand.NewPCG(uint64(w), uint64(h)))
	img := filled(w, h, color.Black)
	for i := range img.Pix {
		if i%4 != 3 {
			img.Pix[i] = uint8(random.Uint32())
		}
	}
	return img
}

func whole(img *render.Image) *render.Quad {
	return &render.Quad{Image: img, Src: img.Box(), Dst: img.Box()}
}

// paint draws on a w by h picture whose origin is at the bottom left.
func paint(t *testing.T, w, h int, f func(*render.Canvas, *render.Placement)) *image.RGBA {
	t.Helper()
	gputest.Need(t)
	target := ebiten.NewImage(w, h)
	var c render.Canvas
	c.SetTarget(render.Target{Image: target, Clip: target.Bounds()})
	f(&c, &render.Placement{Transform: geom.Affine{A: 1, D: -1, TY: float64(h)}, Tint: render.ColorOf(nil)})
	c.Flush()
	return gputest.Read(target)
}

func near(a, b color.RGBA) bool {
	within := func(x, y uint8) bool { return max(x, y)-min(x, y) <= 1 }
	return within(a.R, b.R) && within(a.G, b.G) && within(a.B, b.B) && within(a.A, b.A)
}

func wantPixels(t *testing.T, got *image.RGBA, want func(x, y int) color.RGBA) {
	t.Helper()
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			if !near(got.RGBAAt(x, y), want(x, y)) {
				t.Fatalf("pixel (%d, %d) = %v, want %v", x, y, got.RGBAAt(x, y), want(x, y))
			}
		}
	}
}

func TestEveryFilterIsExactAtFullSize(t *testing.T) {
	for _, filter := range []render.Filter{render.FilterLinear, render.FilterNearest, render.FilterMipmap} {
		for _, w := range []int{13, 300} {
			source := noise(w, 9)
			wantPixels(t, paint(t, w, 9, func(c *render.Canvas, at *render.Placement) {
				q := whole(render.NewImage(source))
				q.Filter = filter
				c.Quad(q, at)
			}), source.RGBAAt)
		}
	}
}

func TestFramesDoNotBleed(t *testing.T) {
	sheet := filled(12, 12, red)
	draw.Draw(sheet, image.Rect(4, 4, 8, 8), image.NewUniform(green), image.Point{}, draw.Src)
	for _, filter := range []render.Filter{render.FilterLinear, render.FilterNearest} {
		for _, scale := range []float64{0.3, 1.37, 9.1} {
			got := paint(t, 80, 80, func(c *render.Canvas, at *render.Placement) {
				at.Transform = geom.Scaling(scale, scale).Then(geom.Rotation(17)).Then(geom.Translation(geom.V(5.5, 30.3)))
				c.Quad(&render.Quad{
					Image: render.NewImage(sheet), Src: render.Box{X0: 4, Y0: 4, X1: 8, Y1: 8},
					Dst: render.Box{X1: 4, Y1: 4}, Style: render.Style{Filter: filter},
				}, at)
			})
			drawn := 0
			wantPixels(t, got, func(x, y int) color.RGBA {
				if got.RGBAAt(x, y).A == 0 {
					return color.RGBA{}
				}
				drawn++
				return green
			})
			if drawn == 0 {
				t.Errorf("nothing drawn at scale %v", scale)
			}
		}
	}
}

func TestRotatedAndMirroredQuads(t *testing.T) {
	stored := noise(3, 5)
	wantPixels(t, paint(t, 5, 3, func(c *render.Canvas, at *render.Placement) {
		img := render.NewImage(stored)
		c.Quad(&render.Quad{Image: img, Src: img.Box(), Dst: render.Box{X1: 5, Y1: 3}, Rotated: true}, at)
	}), func(x, y int) color.RGBA { return stored.RGBAAt(2-y, x) })

	wantPixels(t, paint(t, 3, 5, func(c *render.Canvas, at *render.Placement) {
		q := whole(render.NewImage(stored))
		q.Dst.X0, q.Dst.X1 = q.Dst.X1, q.Dst.X0
		c.Quad(q, at)
	}), func(x, y int) color.RGBA { return stored.RGBAAt(2-x, y) })
}

func TestBlendModes(t *testing.T) {
	under, over := color.RGBA{100, 200, 50, 255}, color.RGBA{51, 102, 255, 255}
	for blend, want := range map[render.Blend]color.RGBA{
		render.BlendNormal:   over,
		render.BlendAdd:      {151, 255, 255, 255},
		render.BlendMultiply: {20, 80, 50, 255},
		render.BlendScreen:   {131, 222, 255, 255},
		render.BlendSubtract: {49, 98, 0, 255},
		render.BlendErase:    {},
		render.BlendCopy:     over,
	} {
		got := paint(t, 1, 1, func(c *render.Canvas, at *render.Placement) {
			c.Quad(whole(render.NewImage(filled(1, 1, under))), at)
			at.Tint = render.ColorOf(over)
			c.Quad(&render.Quad{Dst: render.Box{X1: 1, Y1: 1}, Style: render.Style{Blend: blend}}, at)
		}).RGBAAt(0, 0)
		if !near(got, want) {
			t.Errorf("blend %d gives %v, want %v", blend, got, want)
		}
	}
}

func TestSmallImagesAndMeshesShareOneBatchInOrder(t *testing.T) {
	const side = 60 // more quads than one slice holds
	want := noise(side, side)
	var counts render.Counts
	got := paint(t, side, side, func(c *render.Canvas, at *render.Placement) {
		for i := range side * side {
			x, y := i%side, i/side
			place := render.Placement{Transform: geom.Translation(geom.V(float64(x), float64(y))), Tint: at.Tint}
			if i%7 != 0 {
				c.Quad(whole(render.NewImage(filled(1, 1, want.At(x, y)))), &place)
				continue
			}
			// The triangle spills over neighbours that are drawn later.
			own := render.ColorOf(want.At(x, y))
			c.Mesh(&render.Mesh{
				Vertices: []render.Vertex{{Color: own}, {X: 3, Color: own}, {Y: 3, Color: own}},
				Indices:  []uint32{0, 1, 2},
			}, &place)
		}
		counts = c.TakeCounts()
	})
	wantPixels(t, got, want.RGBAAt)
	if counts.Batches != 1 {
		t.Errorf("batches = %d, want 1", counts.Batches)
	}
}

func TestImagesSurviveAFullPage(t *testing.T) {
	const count, side = 40, 250
	wantPixels(t, paint(t, count, 1, func(c *render.Canvas, at *render.Placement) {
		for i := range count {
			q := whole(render.NewImage(filled(side, side, color.Gray{Y: uint8(5 * i)})))
			q.Dst = render.BoxOf(geom.R(float64(i), 0, 1, 1))
			c.Quad(q, at)
		}
	}), func(x, _ int) color.RGBA { return color.RGBA{uint8(5 * x), uint8(5 * x), uint8(5 * x), 255} })
}

func TestUploadSpreadsAnImageOverCalls(t *testing.T) {
	source := noise(300, 40)
	wantPixels(t, paint(t, 300, 40, func(c *render.Canvas, at *render.Placement) {
		img, calls := render.NewImage(source), 1
		for !c.Upload(img, 4*300*10) {
			calls++
		}
		if calls != 4 {
			t.Errorf("upload took %d calls, want 4", calls)
		}
		c.Quad(whole(img), at)
	}), source.RGBAAt)
}

func TestWriteAndReplaceChangeWhatIsDrawn(t *testing.T) {
	img := render.NewImage(filled(2, 2, red))
	show := func(c *render.Canvas, at *render.Placement) { c.Quad(whole(img), at) }
	wantPixels(t, paint(t, 2, 2, show), filled(2, 2, red).RGBAAt)

	img.Write(image.Pt(1, -3), filled(9, 9, green))
	wantPixels(t, paint(t, 2, 2, show), func(x, _ int) color.RGBA { return []color.RGBA{red, green}[x] })

	img.Replace(noise(5, 4))
	wantPixels(t, paint(t, 5, 4, show), noise(5, 4).RGBAAt)
}

func TestClipKeepsTheRest(t *testing.T) {
	inside := image.Rect(2, 3, 5, 7)
	wantPixels(t, paint(t, 8, 8, func(c *render.Canvas, at *render.Placement) {
		c.SetTarget(render.Target{Image: c.Target().Image, Clip: inside})
		c.Quad(whole(render.NewImage(filled(8, 8, red))), at)
	}), func(x, y int) color.RGBA {
		if image.Pt(x, y).In(inside) {
			return red
		}
		return color.RGBA{}
	})
}

func TestColorOfKeepsTheHueOfTranslucentColours(t *testing.T) {
	for in, want := range map[color.Color]render.Color{
		color.NRGBA{255, 0, 0, 0}:   {R: 1},
		color.RGBA{51, 0, 0, 51}:    {R: 1, A: 0.2},
		color.RGBA{255, 0, 255, 51}: {R: 1, B: 1, A: 0.2},
	} {
		if got := render.ColorOf(in); got != want {
			t.Errorf("ColorOf(%v) = %v, want %v", in, got, want)
		}
	}
}

func TestDrawingDoesNotAllocate(t *testing.T) {
	var c render.Canvas
	c.SetTarget(render.Target{Clip: image.Rect(0, 0, 10, 10)})
	q, at := whole(render.NewImage(noise(4, 4))), render.Placement{Transform: geom.Identity()}
	testenv.NoAllocs(t, "a frame of quads", func() {
		for range 1000 {
			c.Quad(q, &at)
			c.Quad(&render.Quad{Dst: q.Dst}, &at)
		}
		c.Flush()
	})
}
