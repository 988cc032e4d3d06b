package node_test

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/gputest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

// tile is a node that remembers what it was told to draw.
type tile struct {
	node.Node
	quad render.Quad
}

func (t *tile) show(dst render.Box) {
	t.quad = render.Quad{Dst: dst}
	node.SetQuad(t, t.quad)
}

// Draw is the slow way to draw the same.
func (t *tile) Draw(c *render.Canvas, at *render.Placement) {
	size := t.ContentSize()
	c.Quad(&t.quad, &render.Placement{Transform: geom.Scaling(size.W, size.H).Then(at.Transform), Tint: at.Tint})
}

// sprawl is a world much larger than the screen, of large families, that is edited at random.
type sprawl struct {
	*cocostest.Game
	*rand.Rand
	scene  *node.Scene
	layers []*node.Node
	tiles  []*tile
}

func (s *sprawl) vec(spread float64) geom.Vec {
	return geom.V(s.Float64()-0.5, s.Float64()-0.5).Mul(spread)
}

func (s *sprawl) addTile(parent *node.Node, spread float64) *tile {
	t := new(tile)
	t.show(render.Box{X1: 1, Y1: 1})
	t.SetColor(color.RGBA{uint8(s.Uint32()), uint8(s.Uint32()), uint8(s.Uint32()), 255})
	t.SetContentSize(geom.Size{W: 2 + 30*s.Float64(), H: 2 + 30*s.Float64()})
	t.SetPosition(s.vec(spread))
	parent.AddChild(t)
	s.tiles = append(s.tiles, t)
	return t
}

func newSprawl(t *testing.T, seed uint64) *sprawl {
	s := &sprawl{Rand: rand.New(rand.NewPCG(seed, 4))}
	s.Game, s.scene = runScene(t)
	s.layers = []*node.Node{s.scene.AsNode()}
	for range 2 {
		s.layers = append(s.layers, s.addTile(s.scene.AsNode(), 200).AsNode())
	}
	for i := range 900 {
		if parent := s.addTile(s.layers[i%3], 700); i%10 == 0 {
			s.addTile(parent.AsNode(), 200)
		}
	}
	return s
}

func (s *sprawl) edit() {
	t := s.tiles[s.IntN(len(s.tiles))]
	if s.IntN(30) == 0 {
		t = s.tiles[s.IntN(2)] // a whole layer
	}
	camera, layer := s.scene.Camera(), s.layers[s.IntN(3)]
	[]func(){
		func() { t.SetPosition(s.vec(700)) },
		func() { t.SetRotation(s.vec(720).X) },
		func() { t.SetScaleXY(s.vec(5)) },
		func() { t.SetSkew(s.vec(120)) },
		func() { t.SetAnchor(s.vec(12)) },
		func() { t.SetIgnoreAnchorForPosition(!t.IgnoresAnchorForPosition()) },
		func() { t.SetContentSize(geom.Size{W: 400 * s.Float64(), H: 20 * s.Float64()}) },
		func() { t.show(render.BoxOf(geom.R(s.vec(16).X, s.vec(16).Y, 1, -1))) },
		func() { node.SetDrawer(t, t) },
		func() { t.SetVisible(s.IntN(4) > 0) },
		func() { t.SetParked(s.IntN(4) == 0) },
		func() { t.SetOpacity(0.2 + s.Float64()) },
		func() { t.SetLocalZ(s.IntN(3) - 1) },
		func() { t.SetGlobalZ(float64(s.IntN(3) - 1)) },
		func() { s.addTile(t.AsNode(), 400) },
		func() { s.addTile(layer, 700) },
		func() {
			if !slices.Contains(s.layers, t.AsNode()) {
				t.Detach()
				if s.IntN(3) > 0 {
					layer.AddChild(t)
				}
			}
		},
		func() { camera.SetPosition(s.vec(600)) },
		func() { camera.SetRotation(s.vec(720).X) },
		func() { camera.SetZoom([]float64{0.1, 0.7, 1, 1, 4}[s.IntN(5)]) },
	}[s.IntN(20)]()
}

// naiveOrder lists what is shown of a subtree, by the book.
func naiveOrder(n *node.Node, list []*tile) []*tile {
	if !n.Visible() || n.Parked() {
		return list
	}
	for _, behind := range []bool{true, false} {
		if t, ok := n.Self().(*tile); ok && !behind {
			list = append(list, t)
		}
		for child := range n.Children() {
			if child.AsNode().LocalZ() < 0 == behind {
				list = naiveOrder(child.AsNode(), list)
			}
		}
	}
	return list
}

// drawNaively visits every node, works everything out afresh. With no screen, it returns
// the vertices of the quads that touch the screen, and of those that a canvas cannot tell from them.
func (s *sprawl) drawNaively(c *render.Canvas, screen *ebiten.Image) (touching, near int) {
	origin := s.scene.Camera().WorldToScreen(geom.Vec{})
	x, y := s.scene.Camera().WorldToScreen(geom.V(1, 0)).Sub(origin), s.scene.Camera().WorldToScreen(geom.V(0, 1)).Sub(origin)
	toPixels := geom.Affine{A: x.X, B: x.Y, C: y.X, D: y.Y, TX: origin.X, TY: origin.Y}.Then(s.Director().PointsToPixels())

	tiles := naiveOrder(s.scene.AsNode(), nil)
	slices.SortStableFunc(tiles, func(a, b *tile) int { return cmp.Compare(a.GlobalZ(), b.GlobalZ()) })
	c.SetTarget(render.Target{Image: screen, Clip: image.Rect(0, 0, 100, 100)})
	for _, t := range tiles {
		tint := t.DisplayedColor()
		tint.A = float32(t.DisplayedOpacity())
		t.Draw(c, &render.Placement{Transform: t.ToWorld().Then(toPixels), Tint: tint})
		if screen != nil {
			continue
		}
		c.Flush()
		vertices := c.TakeCounts().Vertices
		size := t.ContentSize()
		toQuad, _ := geom.Scaling(size.W, size.H).Then(t.ToWorld()).Then(toPixels).Inverse()
		near += vertices
		if toQuad.Bounds(geom.R(0, 0, 100, 100)).Overlaps(t.quad.Dst.Rect()) {
			touching += vertices
		}
	}
	c.Flush()
	return touching, near
}

// playSprawls calls check after every few edits, with rests in which still nodes are filed.
func playSprawls(t *testing.T, seeds uint64, check func(t *testing.T, s *sprawl, frame int)) {
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := newSprawl(t, seed)
			for frame := 0; frame < 300 && !t.Failed(); frame++ {
				for range s.IntN(6) {
					s.edit()
				}
				s.Director().Draw(nil)
				check(t, s, frame)
			}
		})
	}
}

func TestCullingLeavesOutOnlyWhatCannotBeSeen(t *testing.T) {
	var canvas render.Canvas
	playSprawls(t, 12, func(t *testing.T, s *sprawl, frame int) {
		least, most := s.drawNaively(&canvas, nil)
		if got := s.Director().Stats().Vertices; got < least || got > most {
			t.Errorf("frame %d: %d vertices, want %d to %d", frame, got, least, most)
		}
	})
}

func TestThePictureIsThatOfANaiveRenderer(t *testing.T) {
	gputest.Need(t)
	var canvas render.Canvas
	screen := ebiten.NewImage(100, 100)
	playSprawls(t, 4, func(t *testing.T, s *sprawl, frame int) {
		if frame%10 != 0 {
			return
		}
		screen.Fill(color.Black)
		s.drawNaively(&canvas, screen)
		got, want, wrong := s.Screenshot(), gputest.Read(screen), 0
		for i, g := range got.Pix {
			if w := want.Pix[i]; max(g, w)-min(g, w) > 2 {
				wrong++
			}
		}
		// The two sum in a different order, which can tip a pixel on an edge.
		if wrong > 2*3 {
			t.Errorf("frame %d: %d channels differ", frame, wrong)
		}
	})
}

func TestRoamingALargeWorldDoesNotAllocate(t *testing.T) {
	s := newSprawl(t, 1)
	testenv.NoAllocs(t, "a frame", func() {
		s.Tick()
		around := geom.V(200, 0).Rotate(360 * s.scene.Clock().Now())
		s.scene.Camera().SetPosition(around)
		s.tiles[50].SetPosition(around)
		s.Director().Draw(nil)
	})
}
