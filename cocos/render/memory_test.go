package render_test

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/gputest"
)

func gpuBytes() int64 {
	var info ebiten.DebugInfo
	ebiten.ReadDebugInfo(&info)
	return info.TotalGPUImageMemoryUsageInBytes
}

func liveHeap() int64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestSurvivorsOfSharedPagesAreMovedTogetherUnchanged(t *testing.T) {
	const levels = 8
	shade := func(level int) color.RGBA { return color.RGBA{uint8(10 * level), 9, 0, 128} }
	wantPixels(t, paint(t, levels, 1, func(c *render.Canvas, at *render.Placement) {
		before := gpuBytes()
		var icons []*render.Image
		for level := range levels {
			for range 16 {
				c.Quad(whole(render.NewBlankImage(image.Pt(256, 248))), at)
			}
			icons = append(icons, render.NewImage(filled(1, 1, shade(level))))
			c.Quad(whole(icons[level]), at)
		}
		c.Clear()
		// The collector reports dropped images on a goroutine of its own.
		for tries := 0; gpuBytes()-before > 12<<20; tries++ {
			if tries == 500 {
				t.Fatalf("%d icons hold %d MiB", levels, (gpuBytes()-before)>>20)
			}
			runtime.GC()
			time.Sleep(time.Millisecond)
			c.SetTarget(c.Target())
		}
		for level, icon := range icons {
			c.Quad(&render.Quad{Image: icon, Src: icon.Box(), Dst: render.BoxOf(geom.R(float64(level), 0, 1, 1))}, at)
		}
	}), func(x, _ int) color.RGBA { return shade(x) })
}

func TestWritesBetweenDrawsTakeBoundedMemory(t *testing.T) {
	for _, side := range []int{1, 100, 128} {
		img, before := render.NewBlankImage(image.Pt(128, 128)), liveHeap()
		for i := range 300 + 30000/side/side {
			img.Write(image.Pt(i%(129-side), 0), filled(side, side, red))
		}
		if grown := liveHeap() - before; grown > 512<<10 {
			t.Errorf("patches of side %d: an image of 64 KiB holds %d KiB", side, grown>>10)
		}
		runtime.KeepAlive(img)
	}
}

func TestWritesBetweenDrawsAllShowOverWhatWasSent(t *testing.T) {
	random, want := rand.New(rand.NewPCG(1, 2)), noise(40, 30)
	img := render.NewImage(noise(40, 30))
	for _, writes := range []int{0, 3, 100, 300} {
		for range writes {
			at, pixels := image.Pt(random.IntN(44)-2, random.IntN(34)-2), noise(1+random.IntN(4), 1+random.IntN(4))
			img.Write(at, pixels)
			draw.Draw(want, pixels.Rect.Add(at), pixels, image.Point{}, draw.Src)
		}
		wantPixels(t, paint(t, 40, 30, func(c *render.Canvas, at *render.Placement) { c.Quad(whole(img), at) }), want.RGBAAt)
	}
}

func TestBytesIsWhatTheGPUHolds(t *testing.T) {
	paint(t, 1, 1, func(c *render.Canvas, at *render.Placement) {
		c.Clear()
		img, before := render.NewBlankImage(image.Pt(1025, 300)), gpuBytes()
		c.Quad(whole(img), at)
		c.Flush()
		if got := gpuBytes() - before; got != img.Bytes() {
			t.Errorf("the GPU holds %d bytes, and Bytes says %d", got, img.Bytes())
		}
	})
}

func TestTrimFreesIdleLayers(t *testing.T) {
	paint(t, 512, 512, func(c *render.Canvas, _ *render.Placement) {
		c.Release(c.Layer(c.Clear))
		used := gpuBytes()
		for trims, want := range []int64{0, 1 << 20} {
			c.Trim()
			if freed := used - gpuBytes(); freed != want {
				t.Errorf("%d trims freed %d bytes, want %d", trims+1, freed, want)
			}
		}
	})
}

func TestPicturesPastTheGPUsLimitStillDraw(t *testing.T) {
	gputest.Need(t)
	width := ebiten.MaxImageSize() + 1000
	pixels := filled(width, 2, red)
	draw.Draw(pixels, image.Rect(width/2, 0, width, 2), image.NewUniform(green), image.Point{}, draw.Src)
	img, aside := render.NewImage(pixels), render.NewOffscreen(pixels.Rect.Size())
	wantPixels(t, paint(t, 2, 1, func(c *render.Canvas, at *render.Placement) {
		q := c.DrawOn(aside, img.Box().Rect(), func(at render.Placement) {
			layer := c.Layer(func() { c.Quad(whole(img), &at) })
			c.DrawLayer(layer, &render.Pass{At: at})
			c.Release(layer)
		})
		q.Dst = render.Box{X1: 2, Y1: 1}
		c.Quad(&q, at)
	}), func(x, _ int) color.RGBA { return []color.RGBA{red, green}[x] })
	if got := aside.Pixels(); got.Rect != pixels.Rect || got.RGBAAt(width-1, 1) != green {
		t.Errorf("read back %v, ending in %v", got.Rect, got.RGBAAt(width-1, 1))
	}
}

func TestARefinedImageShowsTheFinerPixelsInEveryKindOfDraw(t *testing.T) {
	img, fine := render.NewImage(filled(4, 2, red)), noise(8, 4)
	finer := render.NewImage(fine)
	img.Refine(img.Box(), finer, finer.Box())
	rightHalf := render.Quad{Image: img, Src: render.Box{X0: 2, X1: 4, Y1: 2}, Dst: render.Box{X1: 4, Y1: 4}}
	white := render.ColorOf(nil)
	mesh := render.Mesh{Image: img, Indices: []uint32{0, 1, 2, 1, 3, 2}, Vertices: []render.Vertex{
		{X: 0, Y: 4, U: 2, V: 0, Color: white}, {X: 4, Y: 4, U: 4, V: 0, Color: white},
		{X: 0, Y: 0, U: 2, V: 2, Color: white}, {X: 4, Y: 0, U: 4, V: 2, Color: white},
	}}
	for _, show := range []func(*render.Canvas, *render.Placement){
		func(c *render.Canvas, at *render.Placement) { c.Quad(&rightHalf, at) },
		func(c *render.Canvas, at *render.Placement) { c.Mesh(&mesh, at) },
		func(c *render.Canvas, at *render.Placement) {
			c.Stamps(&rightHalf, []render.Stamp{{Scale: 1, Tint: white}}, at)
		},
	} {
		wantPixels(t, paint(t, 4, 4, show), func(x, y int) color.RGBA { return fine.RGBAAt(4+x, y) })
	}
}
