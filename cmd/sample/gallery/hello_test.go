package gallery_test

import (
	"image"
	_ "image/jpeg" // to read the sources apart from the engine
	_ "image/png"  // likewise
	"math"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"github.com/gocos/gocos/cmd/sample/assets"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
)

func loadedImages(scene *node.Scene) (images []*sprite.Sprite) {
	for s := range node.All[*sprite.Sprite](scene) {
		if strings.HasPrefix(s.Name(), "hello/") {
			images = append(images, s)
		}
	}
	return images
}

func TestHelloLoadsAfterASecondWhileTheLabelPulses(t *testing.T) {
	g := open(t, "hello")
	scene, loading := g.Director().RunningScene(), find[*label.Label](t, g, "loading")
	for tick := 1; tick <= 120; tick++ {
		g.Tick()
		if want := 2 - math.Abs(float64(tick%36)/18-1); math.Abs(loading.Scale()-want) > 1e-9 {
			t.Fatalf("scale at tick %d = %v, want %v", tick, loading.Scale(), want)
		}
		if count := len(loadedImages(scene)); (count > 0) != (tick >= 60) {
			t.Fatalf("%d images at tick %d", count, tick)
		}
	}
	images := loadedImages(scene)
	if len(images) != 69 {
		t.Errorf("%d images, want 69", len(images))
	}
	for _, s := range images {
		if p := s.Position(); math.Mod(p.X, 32) != 0 || math.Mod(p.Y, 32) != 0 {
			t.Errorf("%s is at %v, off the grid", s.Name(), p)
		}
	}
}

func TestHelloShowsEachOfItsImages(t *testing.T) {
	g := open(t, "hello")
	g.Advance(4)
	screen := g.Screenshot()
	images := loadedImages(g.Director().RunningScene())
	if len(images) != 69 {
		t.Fatalf("%d images, want 69", len(images))
	}
	for _, s := range images {
		if off := meanError(screen, placeOf(g, s), sourceOf(t, s.Name())); off > 2 {
			t.Errorf("%s differs from its file by %.1f of 255 on average", s.Name(), off)
		}
	}
	g.MatchGolden("testdata/hello.png")
}

func placeOf(g *cocostest.Game, s *sprite.Sprite) image.Rectangle {
	r := g.Director().PointsToPixels().Bounds(s.WorldBoundingBox())
	return image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H))
}

func sourceOf(t *testing.T, name string) image.Image {
	t.Helper()
	file, err := assets.FS().Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	source, _, err := image.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

// meanError compares a part of the screen with the opaque pixels of a source scaled to it.
func meanError(screen *image.RGBA, place image.Rectangle, source image.Image) float64 {
	want := image.NewRGBA(place)
	draw.ApproxBiLinear.Scale(want, place, source, source.Bounds(), draw.Src, nil)
	apart := func(a, b uint8) float64 { return math.Abs(float64(a) - float64(b)) }
	var sum, count float64
	for y := place.Min.Y; y < place.Max.Y; y++ {
		for x := place.Min.X; x < place.Max.X; x++ {
			a, b := screen.RGBAAt(x, y), want.RGBAAt(x, y)
			if b.A == 0xff {
				sum += apart(a.R, b.R) + apart(a.G, b.G) + apart(a.B, b.B)
				count += 3
			}
		}
	}
	return sum / count
}

func TestLeavingHelloPartWayThroughTheLoad(t *testing.T) {
	g := open(t, "hello")
	scene := g.Director().RunningScene()
	g.Advance(1.05)
	g.Director().ReplaceScene(node.NewScene())
	g.Tick()
	before := len(loadedImages(scene))
	g.Advance(1)
	if after := len(loadedImages(scene)); before == 0 || before == 69 || after != before {
		t.Errorf("%d images on leaving and %d later, want the same part of the 69", before, after)
	}
	if pending := g.Director().Assets().Pending(); pending != 0 {
		t.Errorf("%d loads still pending", pending)
	}
}

func TestTheCloseButtonEndsTheGame(t *testing.T) {
	g := open(t, "hello")
	click(t, g, "close")
	if !g.Director().Ended() {
		t.Error("the game goes on")
	}
}

func TestHelloSaysWhenItHasLoaded(t *testing.T) {
	g := open(t, "hello")
	g.Advance(3)
	want(t, "the status", find[*label.Label](t, g, "loading").Text(), "Loaded 69 images")
}
