package shape_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func ExampleDrawing() {
	d := shape.NewDrawing()
	d.Circle(geom.V(0, 0), 40, shape.Style{Fill: color.White, Stroke: color.Black, Width: 3})
	d.Arc(geom.V(0, 0), 25, 20, 140, shape.Style{Stroke: color.Black, Width: 3, Round: true})

	button := shape.NewRoundedRect(geom.Size{W: 120, H: 100}, 12, shape.Style{Fill: color.Gray{Y: 80}})
	d.SetPosition(geom.V(60, 50))
	button.AddChild(d)
	fmt.Println(button.BoundingBox())
	// Output: {0 0 120 100}
}

// stage shows nodes on a screen of 200 by 200 points.
func stage(tb testing.TB, nodes ...node.Noder) *cocostest.Game {
	return cocostest.New(tb, cocos.App{DesignSize: geom.Size{W: 200, H: 200}, OnLaunch: func(d *cocos.Director) error {
		scene := node.NewScene()
		for _, n := range nodes {
			scene.AddChild(n)
		}
		d.RunWithScene(scene)
		return nil
	}})
}

func brightness(img *image.RGBA, x, y int) float64 { return float64(img.RGBAAt(x, 199-y).R) / 255 }

func ink(img *image.RGBA) (total, most float64) {
	for i := range 200 * 200 {
		b := brightness(img, i%200, i/200)
		total, most = total+b, max(most, b)
	}
	return total, most
}

func star(points int, outer, inner float64) (ring []geom.Vec, area float64) {
	for i := range 2 * points {
		ring = append(ring, geom.V([]float64{outer, inner}[i%2], 0).Rotate(180*float64(i)/float64(points)))
	}
	return ring, float64(points) * outer * inner * math.Sin(math.Pi/float64(points))
}

// Each figure is half opaque, so that a gap or an overlap changes the total.
func TestFiguresCoverTheirArea(t *testing.T) {
	half := color.NRGBA{255, 255, 255, 128}
	fill, line, round := shape.Style{Fill: half}, shape.Style{Stroke: half, Width: 8}, shape.Style{Stroke: half, Width: 8, Round: true}
	spiky, spikyArea := star(7, 50, 20)
	comb := []geom.Vec{{}, {X: 50}, {X: 50, Y: 30}, {X: 40, Y: 30}, {X: 40, Y: 10}, {X: 30, Y: 10}, {X: 30, Y: 30}, {X: 20, Y: 30}, {X: 20, Y: 10}, {X: 10, Y: 10}, {X: 10, Y: 30}, {Y: 30}, {Y: 10}, {}}
	bend := []geom.Vec{{X: -40}, {}, {}, {Y: 40}}
	var zero geom.Vec
	for name, c := range map[string]struct {
		area float64
		draw func(*shape.Drawing)
	}{
		"circle":       {math.Pi * 1600, func(d *shape.Drawing) { d.Circle(zero, 40, fill) }},
		"ring":         {math.Pi * 80 * 8, func(d *shape.Drawing) { d.Circle(zero, 40, line) }},
		"ellipse":      {math.Pi * 800, func(d *shape.Drawing) { d.Ellipse(zero, geom.V(40, 20), fill) }},
		"pie":          {math.Pi * 1200, func(d *shape.Drawing) { d.Arc(zero, 40, 10, -270, fill) }},
		"arc":          {math.Pi * 40 * 8, func(d *shape.Drawing) { d.Arc(zero, 40, 10, 180, line) }},
		"star":         {spikyArea, func(d *shape.Drawing) { d.Polygon(spiky, fill) }},
		"comb":         {1100, func(d *shape.Drawing) { d.Polygon(comb, fill) }},
		"frame":        {200 * 8, func(d *shape.Drawing) { d.Rect(geom.R(-30, -20, 60, 40), line) }},
		"rounded":      {2400 - (4-math.Pi)*225, func(d *shape.Drawing) { d.RoundedRect(geom.R(30, 20, -60, -40), 15, fill) }},
		"line":         {400, func(d *shape.Drawing) { d.Line(zero, geom.V(30, 40), line) }},
		"thin line":    {15, func(d *shape.Drawing) { d.Line(zero, geom.V(30, 40), shape.Style{Stroke: half, Width: 0.3}) }},
		"round line":   {400 + 16*math.Pi, func(d *shape.Drawing) { d.Line(zero, geom.V(30, 40), round) }},
		"dot":          {100 * math.Pi, func(d *shape.Drawing) { d.Line(zero, zero, shape.Style{Stroke: half, Width: 20, Round: true}) }},
		"corner":       {640, func(d *shape.Drawing) { d.Polyline(bend, line) }},
		"round corner": {624 + 20*math.Pi, func(d *shape.Drawing) { d.Polyline(bend, round) }},
		"parabola": {2.0 / 3 * 80 * 30, func(d *shape.Drawing) {
			var p shape.Path
			p.LineTo(geom.V(-40, 0))
			p.QuadTo(geom.V(0, 60), geom.V(40, 0))
			d.Path(&p, fill)
		}},
		"bezier": {0.6 * 40 * 40, func(d *shape.Drawing) { d.Bezier(zero, geom.V(0, 40), geom.V(40, 40), geom.V(40, 0), fill) }},
	} {
		d := shape.NewDrawing()
		c.draw(d)
		d.SetPosition(geom.V(100.3, 99.6))
		d.SetRotation(17)
		g := stage(t, d)
		for _, scale := range []geom.Vec{{X: 1, Y: 1}, {X: 1.7, Y: -0.6}, {X: 0.7, Y: 0.7}} {
			d.SetScaleXY(scale)
			total, most := ink(g.Screenshot())
			got, want := total*255/128, c.area*math.Abs(scale.X*scale.Y)
			if math.Abs(got-want) > 0.025*want+0.5 || most > 0.52 {
				t.Errorf("%s at scale %v covers %.1f pixels, none over %.2f; want %.1f and 0.5", name, scale, got, most, want)
			}
		}
	}
}

func TestEdgesAreAPixelSoftAtAnyScale(t *testing.T) {
	for _, scale := range []float64{0.01, 1, 400} {
		circle := shape.NewCircle(80/scale, shape.Style{Fill: color.White})
		circle.SetPosition(geom.V(100, 100))
		g := stage(t, circle)
		g.Screenshot() // at another scale first
		circle.SetScale(scale)
		img := g.Screenshot()
		for i := range 200 * 200 {
			x, y := i%200, i/200
			want := min(max(80.5-geom.V(float64(x)-99.5, float64(y)-99.5).Len(), 0), 1)
			if got := brightness(img, x, y); math.Abs(got-want) > 0.15 {
				t.Fatalf("scale %v: pixel (%d, %d) is %.2f covered, want %.2f", scale, x, y, got, want)
			}
		}
	}
}

func TestHairlineIsOnePixelAtAnyScale(t *testing.T) {
	d := shape.NewDrawing()
	d.Spline([]geom.Vec{{X: 1, Y: 1}, {X: 4, Y: 5}, {X: 7, Y: 9}}, shape.Style{Stroke: color.White})
	g := stage(t, d)
	for _, scale := range []float64{5, 20} {
		d.SetScale(scale)
		if got, _ := ink(g.Screenshot()); math.Abs(got-10*scale) > 1.5 {
			t.Errorf("at scale %v the line covers %.1f pixels, want %v", scale, got, 10*scale)
		}
	}
}

func TestRoundedKeepsItsStrokeInsideItsSize(t *testing.T) {
	r := shape.NewRoundedRect(geom.Size{W: 10, H: 10}, 20, shape.Style{Fill: color.White, Stroke: color.White, Width: 6})
	r.SetPosition(geom.V(50, 50))
	r.SetContentSize(geom.Size{W: 100, H: 60})
	want := 6000 - (4-math.Pi)*400
	if got, _ := ink(stage(t, r).Screenshot()); math.Abs(got-want) > 15 {
		t.Errorf("it covers %.1f pixels, want %.1f", got, want)
	}
}

func TestShapesBatchWithSpritesAndAllocateNothing(t *testing.T) {
	tex := texture.FromImage(image.NewRGBA(image.Rect(0, 0, 8, 8)))
	d, hero := shape.NewDrawing(), sprite.New(tex)
	style := shape.Style{Fill: color.White, Stroke: color.Black, Width: 2}
	g := stage(t, hero, d, shape.NewCircle(9, style), shape.NewTrail(hero, shape.TrailStyle{}), sprite.New(tex))
	spiky, _ := star(5, 50, 20)
	testenv.NoAllocs(t, "redrawing", func() {
		d.Clear()
		d.Polygon(spiky, style)
		d.Circle(geom.V(50, 50), 20, style)
		d.SetScale(3 - d.Scale())
		hero.SetPosition(geom.V(50*d.Scale(), 50))
		g.Tick()
		g.Director().Draw(nil)
	})
	if got := g.Director().Stats().Batches; got != 1 {
		t.Errorf("%d batches, want 1", got)
	}
}

func TestAnyOutlineStaysNearItsPoints(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	d := shape.NewDrawing()
	for range 500 {
		points := make([]geom.Vec, random.IntN(9))
		for i := range points {
			points[i] = geom.V(80+float64(random.IntN(5))*10, 80+float64(random.IntN(5))*10+random.Float64()*float64(random.IntN(2))/10)
		}
		style := shape.Style{Fill: color.White, Stroke: color.White, Width: float64(random.IntN(3) * 5), Round: random.IntN(2) == 0}
		d.Polygon(points, style)
		d.Polyline(points, style)
		d.Spline(points, style)
	}
	img := stage(t, d).Screenshot()
	for i := range 200 * 200 {
		if x, y := i%200, i/200; brightness(img, x, y) > 0 && (min(x, y) < 55 || max(x, y) > 145) {
			t.Fatalf("a spike reaches (%d, %d)", x, y)
		}
	}
}

func TestBadNumbersPanic(t *testing.T) {
	d := shape.NewDrawing()
	testenv.Panics(t, func() { d.Circle(geom.Vec{}, math.NaN(), shape.Style{}) }, "shape", "finite")
	testenv.Panics(t, func() { d.Line(geom.Vec{}, geom.V(1, 1), shape.Style{Width: -1}) }, "Width", "zero or more")
}

func TestBoundsHoldEveryFigure(t *testing.T) {
	d := shape.NewDrawing()
	d.Circle(geom.V(100, 50), 10, shape.Style{Fill: color.White})
	d.Line(geom.V(95, 45), geom.V(130, 20), shape.Style{Stroke: color.White, Width: 9})
	if got := d.Bounds(); got.Min().Dist(geom.V(90, 20)) > 1e-9 || got.Max().Dist(geom.V(130, 60)) > 1e-9 {
		t.Errorf("Bounds = %v, want from (90, 20) to (130, 60)", got)
	}
	d.Clear()
	if d.Bounds() != (geom.Rect{}) {
		t.Errorf("Bounds of nothing = %v", d.Bounds())
	}
}
