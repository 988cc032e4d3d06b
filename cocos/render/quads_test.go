package render_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/gputest"
)

// Quads reuses what earlier quads left in the canvas's buffer, and has sums of its own.
func TestQuadsDrawAsAQuadEachDoes(t *testing.T) {
	gputest.Need(t)
	// The target and the large image stay off Ebitengine's atlas, where their places would change the rounding.
	target := ebiten.NewImageWithOptions(image.Rect(0, 0, 96, 96), &ebiten.NewImageOptions{Unmanaged: true})
	for seed := range uint64(8) {
		draw := func(quads func(*render.Canvas, []render.PlacedQuad, *render.Placement)) (*image.RGBA, render.Counts) {
			images := []*render.Image{nil, render.NewImage(noise(1024, 8)), render.NewImage(noise(8, 8)), render.NewImage(noise(9, 8))}
			var c render.Canvas
			target.Clear()
			c.SetTarget(render.Target{Image: target, Clip: target.Bounds()})
			drawRandomRuns(&c, images, seed, quads)
			c.Flush()
			return gputest.Read(target), c.TakeCounts()
		}
		got, gotCounts := draw((*render.Canvas).Quads)
		want, wantCounts := draw(drawOneByOne)
		if gotCounts != wantCounts {
			t.Errorf("seed %d: the counts are %+v, want %+v", seed, gotCounts, wantCounts)
		}
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("seed %d: the pictures differ", seed)
		}
	}
}

func drawOneByOne(c *render.Canvas, quads []render.PlacedQuad, at *render.Placement) {
	for _, q := range quads {
		if q.Tint.A > 0 || q.Quad.Blend == render.BlendCopy {
			c.Quad(q.Quad, &render.Placement{Transform: q.Transform.Then(at.Transform), Tint: q.Tint.Mul(at.Tint)})
		}
	}
}

// drawRandomRuns draws runs of like quads, between everything else that writes to the buffer.
func drawRandomRuns(c *render.Canvas, images []*render.Image, seed uint64, quads func(*render.Canvas, []render.PlacedQuad, *render.Placement)) {
	random := rand.New(rand.NewPCG(seed, 1))
	q := render.Quad{Image: images[1], Src: render.Box{X1: 4, Y1: 4}, Dst: render.Box{X1: 4, Y1: 4}}
	white := render.ColorOf(nil)
	tint := white
	parent := render.Placement{Transform: geom.Rotation(10), Tint: render.Color{R: 1, G: 0.5, B: 1, A: 0.75}}
	anywhere := func() render.Placement {
		place := geom.V(float64(random.IntN(120)-20), float64(random.IntN(120)))
		return render.Placement{Transform: geom.Rotation(float64(random.IntN(360))).Then(geom.Translation(place)), Tint: tint}
	}
	var waiting []render.PlacedQuad
	send := func() {
		quads(c, waiting, &parent)
		waiting = nil
	}
	changes := []func(){
		func() { q.Src.X0 = float32(random.IntN(2)) },
		func() { q.Src.Y1 = float32(4 + random.IntN(2)) },
		func() { q.Rotated = !q.Rotated },
		func() { q.Image = images[random.IntN(len(images))] },
		func() { q.Filter = [...]render.Filter{render.FilterLinear, render.FilterNearest}[random.IntN(2)] },
		func() { q.Blend = [...]render.Blend{render.BlendNormal, render.BlendCopy}[random.IntN(5)/4] },
		func() { tint.G = float32(random.IntN(2)) },
		func() { tint.A = float32(min(random.IntN(5), 1)) },
	}
	interruptions := []func(at render.Placement){
		func(render.Placement) { c.Flush() },
		func(render.Placement) { render.Recolor(c, render.Recoloring{Gray: 1}, send) },
		func(at render.Placement) { c.Quad(&render.Quad{Image: q.Image, Src: q.Src, Dst: q.Dst}, &at) },
		func(at render.Placement) { c.Stamps(&q, []render.Stamp{{Scale: 1, Tint: tint}}, &at) },
		func(at render.Placement) {
			render.DrawDisc(c, &render.Disc{Center: at.Transform.Apply(geom.Vec{}), Radius: 3, Color: tint})
		},
		func(at render.Placement) {
			corners := []render.Vertex{{Color: white}, {X: 4, U: 4, Color: white}, {Y: 4, V: 4, Color: white}}
			c.Mesh(&render.Mesh{Image: q.Image, Src: q.Src, Style: q.Style, Indices: []uint32{0, 1, 2}, Vertices: corners}, &at)
		},
	}
	for range 150 {
		// Some runs are longer than what the canvas hands on at once.
		for range 1 + random.IntN([...]int{4, 4, 20, 20, 20, 20, 20, 900}[random.IntN(8)]) {
			waiting = append(waiting, render.PlacedQuad{Quad: new(q), Placement: anywhere()})
		}
		if random.IntN(2) == 0 {
			changes[random.IntN(len(changes))]()
			continue
		}
		if random.IntN(4) > 0 {
			send()
		}
		interruptions[max(random.IntN(len(interruptions)+3)-3, 0)](anywhere())
	}
	send()
}
