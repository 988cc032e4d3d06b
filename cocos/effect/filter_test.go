package effect_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 255} }

func mustCompile(t *testing.T, body string) *effect.Filter {
	t.Helper()
	shader, err := effect.Compile([]byte(header + body))
	if err != nil {
		t.Fatal(err)
	}
	return effect.NewFilter(shader)
}

func TestGreyTakesInASubtreeUntilCancelled(t *testing.T) {
	r := start(t)
	parent := r.box(r.scene, geom.R(10, 10, 20, 20), red)
	r.box(parent, geom.R(40, 0, 20, 20), green).SetGlobalZ(1)
	r.box(r.scene, geom.R(10, 60, 20, 20), blue)
	added := node.AddEffect(parent, effect.Gray())
	r.shows(spot{20, 20, grey(54)}, spot{60, 20, grey(182)}, spot{20, 70, blue}, spot{40, 20, black})
	added.Cancel()
	added.Cancel()
	r.shows(spot{20, 20, red}, spot{60, 20, green})
}

func TestSceneFilterTakesInEveryCameraAndTheHUD(t *testing.T) {
	r := start(t)
	r.box(r.scene, geom.R(40, 40, 20, 20), red)
	r.box(r.scene.HUD(), geom.R(0, 0, 10, 10), green)
	r.scene.AddCamera(geom.R(0.8, 0.8, 0.2, 0.2))
	node.AddEffect(r.scene, effect.Gray())
	r.shows(spot{50, 50, grey(54)}, spot{90, 90, grey(54)}, spot{5, 5, grey(182)})
}

func TestEffectsApplyInTheOrderAdded(t *testing.T) {
	r := start(t)
	box, flash := r.box(r.scene, everywhere, blue), effect.Flash(green)
	flash.Set(effect.Amount, 1)
	node.AddEffect(box, flash)
	node.AddEffect(box, effect.Gray())
	r.shows(spot{50, 50, grey(182)})
}

func TestActionFadesAFlash(t *testing.T) {
	r := start(t)
	box, flash := r.box(r.scene, geom.R(10, 10, 20, 20), red), effect.Flash(white)
	r.box(r.scene, geom.R(50, 50, 20, 20), blue)
	node.AddEffect(box, flash)
	flash.Set(effect.Amount, 1)
	box.RunAction(flash.To(1, effect.Amount, 0))
	r.Advance(0.5)
	if got := flash.Value(effect.Amount); math.Abs(got-0.5) > 1e-9 {
		t.Errorf("halfway the amount is %v", got)
	}
	r.shows(spot{20, 20, color.RGBA{255, 128, 128, 255}}, spot{30, 20, black})
	r.Advance(0.5)
	r.Director().Draw(nil)
	if got := r.Director().Stats().Batches; got != 1 {
		t.Errorf("a spent flash makes %d batches, want 1", got)
	}
}

func TestOutlineIsEvenAllRound(t *testing.T) {
	r := start(t)
	disc := shape.NewCircle(10, shape.Style{Fill: blue})
	disc.SetPosition(geom.V(50, 50))
	disc.SetScale(2)
	r.scene.AddChild(disc)
	node.AddEffect(disc, effect.Outline(red, 5))
	img := r.Screenshot()
	for i := range 100 * 100 {
		p := geom.V(float64(i%100)+0.5, float64(i/100)+0.5)
		want := min(max(30.5-p.Dist(geom.V(50, 50)), 0), 1)
		if got := pixelAt(img, p.X, p.Y); math.Abs((float64(got.R)+float64(got.B))/255-want) > 0.4 {
			t.Fatalf("the pixel at %v is %v, want it %.2f covered", p, got, want)
		}
	}
	disc.SetOpacity(0.1)
	r.shows(spot{50, 50, color.RGBA{B: 25, A: 255}}, spot{75, 50, color.RGBA{R: 25, A: 255}})
}

func TestBlurIsGaussianAtAnyRadius(t *testing.T) {
	for _, radius := range []float64{1, 2.5, 3.2, 7, 14} {
		r := start(t)
		r.Resize(200, 200)
		node.AddEffect(r.box(r.scene, geom.R(-50, -50, 100, 100), white), effect.Blur(radius))
		img := r.Screenshot()
		edge := func(v float64) float64 { return math.Erfc((v-50)/radius/math.Sqrt2) / 2 }
		for i := range 100 * 100 {
			x, y := float64(i%100)+0.25, float64(i/100)+0.25
			if got, want := float64(pixelAt(img, x, y).R), 255*edge(x)*edge(y); math.Abs(got-want) > 5 {
				t.Fatalf("radius %v: the pixel at (%v, %v) is %v, want %.0f", radius, x, y, got, want)
			}
		}
	}
}

func TestOwnShaderGetsUniformsTexturesAndLocalPoints(t *testing.T) {
	f := mustCompile(t, `
const count = 1 + 1
var Split [count]vec2
var Scale int
func Fragment(_ vec4, src vec2, _ vec4, local vec4) vec4 {
	if local.x < Split[1].x*float(Scale) {
		return imageSrc1UnsafeAtFromSrc0Pos(imageSrc0Origin()+0.5)
	}
	return imageSrc0At(src).bgra
}`)
	dot := image.NewRGBA(image.Rect(0, 0, 1, 1))
	dot.Set(0, 0, green)
	f.SetTexture(1, texture.FromImage(dot))
	f.Set("Split", 0, 0, 5, 0)
	f.Set("Scale", 2)
	f.SetMargin(5)

	r := start(t)
	box := r.box(r.scene, geom.R(40, 80, 40, 20), red)
	box.SetRotation(90)
	node.AddEffect(box, f)
	r.shows(spot{50, 70, green}, spot{50, 69, blue}, spot{50, 84, green}, spot{50, 85, black}, spot{50, 38, black})

	testenv.Panics(t, func() { f.Set("Splat", 1) }, `no uniform "Splat"`, "Split")
	testenv.Panics(t, func() { f.To(1, "Split", 1) }, "1 values", "pass 4")
}

func TestMovingFilterLeavesNothingBehind(t *testing.T) {
	r := start(t)
	box := r.box(r.scene, geom.R(10, 10, 20, 20), white)
	node.AddEffect(box, effect.Blur(1))
	node.AddEffect(box, effect.Outline(red, 9))
	r.Screenshot()
	box.SetPosition(geom.V(35, 10))
	r.shows(spot{22, 20, black}, spot{45, 20, white})
	r.Resize(300, 300)
	r.shows(spot{22, 20, black}, spot{45, 20, white}, spot{60, 20, red})
}

func TestEffectsAllocateNothing(t *testing.T) {
	r := start(t)
	mask := effect.NewMask(shape.NewCircle(30, shape.Style{Fill: white}))
	rendered, painting := effect.NewRenderTexture(geom.Size{W: 50, H: 50}, 1), effect.NewPainting(geom.Size{W: 50, H: 50}, 1)
	r.scene.AddChild(rendered)
	rendered.AddChild(mask)
	mask.AddChild(painting)
	box, blur := r.box(mask, geom.R(10, 10, 20, 20), white), effect.Blur(5)
	for _, f := range []*effect.Filter{blur, effect.Gray(), effect.Outline(red, 2)} {
		node.AddEffect(box, f)
	}
	box.RunAction(blur.To(100, "Radius", 1))
	testenv.NoAllocs(t, "a tick and a frame", func() {
		painting.Clear(nil)
		painting.Stamp(box, effect.Stamp{})
		r.Tick()
		r.Director().Draw(nil)
	})
}
