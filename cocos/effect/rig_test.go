package effect_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

var (
	black = color.RGBA{A: 255}
	white = color.RGBA{255, 255, 255, 255}
	red   = color.RGBA{R: 255, A: 255}
	green = color.RGBA{G: 255, A: 255}
	blue  = color.RGBA{B: 255, A: 255}
)

// rig is an empty game of 100 by 100 points.
type rig struct {
	*cocostest.Game
	t     *testing.T
	scene *node.Scene
	hit   node.Noder
}

func start(t *testing.T) *rig {
	r := &rig{t: t, scene: node.NewScene()}
	r.Game = cocostest.New(t, cocos.App{
		DesignSize: geom.Size{W: 100, H: 100},
		OnLaunch:   func(d *cocos.Director) error { d.RunWithScene(r.scene); return nil },
	})
	return r
}

// box adds a rectangle that notes presses.
func (r *rig) box(parent node.Noder, area geom.Rect, fill color.Color) *shape.Rect {
	box := shape.NewRect(area.Size(), fill)
	box.SetPosition(area.Min())
	box.OnPointer(func(*node.PointerEvent) { r.hit = box })
	parent.AsNode().AddChild(box)
	return box
}

func group(parent node.Noder, area geom.Rect) *node.Node {
	n := node.New()
	n.SetPosition(area.Min())
	n.SetContentSize(area.Size())
	parent.AsNode().AddChild(n)
	return n
}

func (r *rig) click(x, y float64) node.Noder {
	r.hit = nil
	r.Click(geom.V(x, y))
	return r.hit
}

// spot is the colour wanted in the pixel above and to the right of a point.
type spot struct {
	x, y float64
	want color.RGBA
}

func pixelAt(img *image.RGBA, x, y float64) color.RGBA {
	scale := float64(img.Rect.Dx()) / 100
	return img.RGBAAt(int(x*scale), img.Rect.Dy()-1-int(y*scale))
}

func alike(a, b color.RGBA) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 }
	return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B) && near(a.A, b.A)
}

func (r *rig) shows(spots ...spot) {
	r.t.Helper()
	img := r.Screenshot()
	for _, s := range spots {
		if got := pixelAt(img, s.x, s.y); !alike(got, s.want) {
			r.t.Errorf("the pixel at (%v, %v) is %v, want %v", s.x, s.y, got, s.want)
		}
	}
}

// hitsWhatItShows checks, all over the screen, that a press goes to the box that is seen.
func (r *rig) hitsWhatItShows() {
	r.t.Helper()
	img := r.Screenshot()
	for y := 1.5; y < 99; y += 4 {
		for x := 1.5; x < 99; x += 4 {
			seen, hit := pixelAt(img, x, y), black
			if box := r.click(x, y); box != nil {
				hit = color.RGBAModel.Convert(box.AsNode().Color()).(color.RGBA)
			}
			onEdge := false
			for _, d := range []geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				onEdge = onEdge || pixelAt(img, x+d.X, y+d.Y) != seen
			}
			if !onEdge && !alike(seen, hit) {
				r.t.Fatalf("(%v, %v) shows %v, but a press there hits %v", x, y, seen, hit)
			}
		}
	}
}
