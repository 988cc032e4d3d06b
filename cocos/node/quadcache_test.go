package node_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"runtime"
	"testing"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/gputest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// drawsToSettle is more than it takes for the quads of still siblings to be cached again.
const drawsToSettle = 140

// newMosaic returns a scene of one large family of small tiles that lie side by side, all in view.
func newMosaic(t *testing.T, seed uint64) *sprawl {
	s := &sprawl{Rand: rand.New(rand.NewPCG(seed, 5))}
	s.Game, s.scene = runScene(t)
	floor := s.addTile(s.scene.AsNode(), 0)
	s.layers = []*node.Node{floor.AsNode()}
	for i := range 33 * 33 {
		piece := s.addTile(floor.AsNode(), 0)
		piece.SetContentSize(geom.Size{W: 3, H: 3})
		piece.SetPosition(geom.V(float64(i%33*3), float64(i/33*3)))
	}
	return s
}

func (s *sprawl) settle() {
	for range drawsToSettle {
		s.Director().Draw(nil)
	}
}

func TestCachedQuadsFollowEveryChange(t *testing.T) {
	gputest.Need(t)
	var canvas render.Canvas
	screen := ebiten.NewImage(100, 100)
	// Sizes and places are whole, so that the naive renderer's sums give the same pixels.
	place := func(s *sprawl) geom.Vec { return geom.V(float64(10+s.IntN(80)), float64(10+s.IntN(80))) }
	red := color.RGBA{0xff, 0, 0, 0xff}
	for name, change := range map[string][]func(s *sprawl, t *tile){
		"position": {func(s *sprawl, t *tile) { t.SetPosition(place(s)) }},
		"rotation": {func(_ *sprawl, t *tile) { t.SetRotation(90) }},
		"scale":    {func(_ *sprawl, t *tile) { t.SetScale(-2) }},
		"skew":     {func(_ *sprawl, t *tile) { t.SetSkew(geom.V(-63.4, 0)) }},
		"size":     {func(_ *sprawl, t *tile) { t.SetContentSize(geom.Size{W: 1, H: 1}) }},
		"opacity":  {func(_ *sprawl, t *tile) { t.SetOpacity(0) }, func(_ *sprawl, t *tile) { t.SetOpacity(0.5) }},
		"colour":   {func(_ *sprawl, t *tile) { t.SetColor(red) }, func(_ *sprawl, t *tile) { t.SetRGB(0, 1, 0) }},
		"visible":  {func(_ *sprawl, t *tile) { t.SetVisible(false) }, func(_ *sprawl, t *tile) { t.OverrideVisible(true) }},
		"parked":   {func(_ *sprawl, t *tile) { t.SetParked(true) }, func(_ *sprawl, t *tile) { t.SetParked(false) }},
		"anchor": {
			func(_ *sprawl, t *tile) { t.SetAnchor(geom.V(1, 1)) },
			func(_ *sprawl, t *tile) { t.SetIgnoreAnchorForPosition(true) },
		},
		"quad": {func(_ *sprawl, t *tile) { t.show(render.Box{X1: -1, Y1: -1}) }},
		"blend": {func(_ *sprawl, t *tile) {
			t.quad.Blend = render.BlendMultiply
			node.SetQuad(t, t.quad)
		}},
		"drawer": {func(_ *sprawl, t *tile) {
			t.quad.Dst = render.Box{X1: -1, Y1: -1}
			node.SetDrawer(t, t)
		}},
		"order": {
			func(_ *sprawl, t *tile) { t.SetScale(3) },
			func(_ *sprawl, t *tile) { t.BringToFront() },
			func(_ *sprawl, t *tile) { t.SetLocalZ(-1) },
		},
		"global Z": {
			func(_ *sprawl, t *tile) { t.SetScale(-3) },
			func(_ *sprawl, t *tile) { t.SetGlobalZ(-1) },
		},
		"family": {
			func(_ *sprawl, t *tile) { t.Detach() },
			func(s *sprawl, t *tile) { s.layers[0].AddChild(t) },
		},
		"child": {func(s *sprawl, t *tile) {
			child := s.addTile(t.AsNode(), 0)
			child.SetContentSize(geom.Size{W: 3, H: 3})
		}},
		"parent": {
			func(s *sprawl, _ *tile) { s.layers[0].SetPosition(geom.V(2, 1)) },
			func(s *sprawl, _ *tile) { s.layers[0].SetOpacity(0.5) },
			func(s *sprawl, _ *tile) { s.layers[0].SetCascadeColor(true) },
			func(s *sprawl, _ *tile) { s.scene.Camera().SetPosition(geom.V(55, 45)) },
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newMosaic(t, 1)
			s.layers[0].SetContentSize(geom.Size{})
			chosen := []*tile{s.tiles[65], s.tiles[200], s.tiles[330], s.tiles[512], s.tiles[777], s.tiles[900]}
			check := func(step int) {
				screen.Fill(color.Black)
				s.drawNaively(&canvas, screen)
				if wrong := countWrong(s.Screenshot(), gputest.Read(screen)); wrong > 0 {
					t.Errorf("step %d: %d channels differ", step, wrong)
				}
			}
			s.settle()
			for step, f := range change {
				for _, piece := range chosen {
					f(s, piece)
				}
				check(step)
				s.settle()
				check(step)
			}
		})
	}
}

func countWrong(got, want *image.RGBA) (channels int) {
	for i, g := range got.Pix {
		if w := want.Pix[i]; max(g, w)-min(g, w) > 2 {
			channels++
		}
	}
	return channels
}

func TestALargeStillFamilyIsDrawnAsANaiveRendererWould(t *testing.T) {
	gputest.Need(t)
	var canvas render.Canvas
	screen := ebiten.NewImage(100, 100)
	for seed := range uint64(3) {
		s := newMosaic(t, seed)
		s.layers = append(s.layers, s.layers[0], s.layers[0])
		for round := range 40 {
			for range s.IntN(drawsToSettle) {
				s.Director().Draw(nil)
			}
			s.edit()
			s.layers[0].SetPosition(geom.Vec{}) // or it would be culled in place of being cached
			s.scene.Camera().SetPosition(geom.V(50, 50))
			screen.Fill(color.Black)
			s.drawNaively(&canvas, screen)
			// The two sum in a different order, which can tip a pixel on an edge.
			if wrong := countWrong(s.Screenshot(), gputest.Read(screen)); wrong > 2*3 {
				t.Fatalf("seed %d, round %d: %d channels differ", seed, round, wrong)
			}
		}
	}
}

func TestDrawingKeepsNoRemovedNodeAlive(t *testing.T) {
	s := newMosaic(t, 1)
	s.settle()
	var removed []weak.Pointer[tile]
	for _, i := range []int{1, 100, len(s.tiles) - 1} {
		removed = append(removed, weak.Make(s.tiles[i]))
		s.tiles[i].RemoveFromParent()
		s.tiles[i] = nil
	}
	runtime.GC()
	for i, w := range removed {
		if w.Value() != nil {
			t.Errorf("node %d is still alive", i)
		}
	}
	runtime.KeepAlive(s)
}

func TestComingToRestAgainDoesNotAllocate(t *testing.T) {
	s := newMosaic(t, 1)
	s.settle()
	turn := 0
	testenv.NoAllocs(t, "a frame", func() {
		turn++
		s.tiles[1+turn*37%1000].SetRotation(float64(turn))
		s.Director().Draw(nil)
	})
}
