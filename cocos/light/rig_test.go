package light_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/texture"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

const side = 200

var gray = color.RGBA{100, 100, 100, 255}

// rig is a game of 200 by 200 points, whose world has a gray floor. A pixel's value is thus the
// light on it, in hundredths.
type rig struct {
	*cocostest.Game
	t     *testing.T
	scene *node.Scene
	world *light.World
	floor *shape.Rect
}

func start(t *testing.T) *rig { return startApp(t, cocos.App{}) }

func startApp(t *testing.T, app cocos.App) *rig {
	r := &rig{t: t, scene: node.NewScene(), world: light.NewWorld()}
	r.scene.AddChild(r.world)
	r.floor = node.AddAt(r.world, shape.NewRect(geom.Size{W: 10 * side, H: 10 * side}, gray), geom.V(-5*side, -5*side))
	app.DesignSize = geom.Size{W: side, H: side}
	app.OnLaunch = func(d *cocos.Director) error { d.RunWithScene(r.scene); return nil }
	r.Game = cocostest.New(t, app)
	return r
}

// lamp adds a white light that is even all over its disc.
func (r *rig) lamp(at geom.Vec, radius float64) *light.Light {
	l := node.AddAt(r.world, light.NewPoint(color.White, radius), at)
	l.SetFalloff(0)
	return l
}

// unsure leaves a pixel out of a comparison.
var unsure = math.NaN()

// shows compares the red of every pixel with the light that a closed form gives for its middle.
func (r *rig) shows(want func(p geom.Vec) float64) {
	r.t.Helper()
	r.compare(r.Screenshot(), want)
}

func (r *rig) compare(img *image.RGBA, want func(p geom.Vec) float64) {
	r.t.Helper()
	wrong, checked, scale := 0, 0, float64(img.Rect.Dx())/side
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			p := geom.V((float64(x)+0.5)/scale, side-(float64(y)+0.5)/scale)
			light, got := want(p), float64(img.RGBAAt(x, y).R)/100
			if math.IsNaN(light) {
				continue
			}
			checked++
			if math.Abs(got-light) > 0.025 {
				if wrong == 0 {
					r.t.Errorf("the pixel at %v has the light %.3f, want %.3f", p, got, light)
				}
				wrong++
			}
		}
	}
	if wrong > 0 || checked == 0 {
		r.t.Errorf("%d of %d pixels are wrong", wrong, checked)
	}
}

// answers compares what the world says with a closed form, which needs no window.
func (r *rig) answers(want func(p geom.Vec) float64) {
	r.t.Helper()
	for y := 0.5; y < side; y += 3 {
		for x := 0.5; x < side; x += 3 {
			if got, light := float64(r.world.ColorAt(geom.V(x, y)).R), want(geom.V(x, y)); math.Abs(got-light) > 1e-4 {
				r.t.Fatalf("ColorAt(%v, %v) has the red %.5f, want %.5f", x, y, got, light)
			}
		}
	}
}

func (r *rig) answersAndShows(want func(p geom.Vec) float64) {
	r.t.Helper()
	r.answers(want)
	r.shows(want)
}

// showsItsAnswers compares the picture with ColorAt, away from hard edges.
func (r *rig) showsItsAnswers() {
	r.t.Helper()
	r.shows(func(p geom.Vec) float64 {
		light := float64(r.world.ColorAt(p).R)
		for _, step := range []geom.Vec{{X: 0.1}, {X: -0.1}, {Y: 0.1}, {Y: -0.1}} {
			if math.Abs(float64(r.world.ColorAt(p.Add(step)).R)-light) > 0.02 {
				return unsure
			}
		}
		return light
	})
}

func painted(w, h int, at func(x, y int) color.Color) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			img.Set(x, y, at(x, y))
		}
	}
	return img
}

func plain(w, h int, c color.Color) *texture.Texture {
	return texture.FromImage(painted(w, h, func(int, int) color.Color { return c }))
}

func smoothstep(from, to, v float64) float64 {
	t := min(max((v-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}

func panicsWith(t *testing.T, words string, f func()) {
	t.Helper()
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, words) {
			t.Errorf("the panic is %q, want one with %q", got, words)
		}
	}()
	f()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
