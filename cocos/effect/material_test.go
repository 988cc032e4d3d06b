package effect_test

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

// noise is a picture of random colours, some of them translucent.
func noise(random *rand.Rand, w, h int) *texture.Texture {
	pixels := image.NewNRGBA(image.Rect(0, 0, w, h))
	for i := range pixels.Pix {
		pixels.Pix[i] = uint8(random.IntN(256))
	}
	return texture.FromImage(pixels)
}

// crowd adds sprites with every filter, from frames of small and large textures, some rotated.
func (r *rig) crowd(random *rand.Rand) (sprites []*sprite.Sprite) {
	r.box(r.scene, geom.R(0, 0, 100, 100), color.RGBA{20, 60, 90, 255})
	textures := []*texture.Texture{noise(random, 20, 20), noise(random, 40, 24), noise(random, 300, 20)}
	for i := range 24 {
		frame, err := textures[i%3].NewFrame(texture.FrameSpec{Corner: geom.V(3, 2), Size: geom.Size{W: 9, H: 6}, Rotated: i%2 == 0})
		if err != nil {
			r.t.Fatal(err)
		}
		s := node.AddAt(r.scene, sprite.NewFromFrame(frame), geom.V(float64(random.IntN(100)), float64(random.IntN(100))))
		s.SetFilter([...]render.Filter{render.FilterLinear, render.FilterNearest, render.FilterPixel, render.FilterLinear}[i%4])
		s.SetScale(2)
		s.SetRotation(float64(random.IntN(4) * 90))
		if s.Filter() != render.FilterNearest {
			s.SetRotation(random.Float64() * 360)
		}
		s.SetColor(render.Color{R: 1, G: random.Float32(), B: 0.8, A: 0.5 + random.Float32()/2})
		sprites = append(sprites, s)
	}
	return sprites
}

func (r *rig) showsTheSameAs(want *image.RGBA) {
	r.t.Helper()
	got := r.Screenshot()
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			if !alike(got.RGBAAt(x, y), want.RGBAAt(x, y)) {
				r.t.Fatalf("the pixel (%d, %d) is %v, want %v", x, y, got.RGBAAt(x, y), want.RGBAAt(x, y))
			}
		}
	}
}

func (r *rig) batches() int {
	r.Director().Draw(nil)
	return r.Director().Stats().Batches
}

// passThrough changes nothing, but the filters round it cannot know that, and so use layers.
type passThrough struct{}

func (passThrough) Apply(s node.Subtree) { s.Draw() }

func TestFlashAndGrayLookTheSameInTheBatchAsOnALayer(t *testing.T) {
	build := func(layers bool) *rig {
		r, random := start(t), rand.New(rand.NewPCG(1, 2))
		sprites := r.crowd(random)
		sprites[1].Reparent(sprites[0])
		for i, s := range sprites {
			if layers {
				node.AddEffect(s, passThrough{})
			}
			for range i % 4 {
				f := effect.Gray()
				if random.IntN(3) > 0 {
					f = effect.Flash(render.Color{R: random.Float32(), G: 1, B: random.Float32(), A: 0.9})
				}
				f.Set(effect.Amount, random.Float64()*1.3)
				node.AddEffect(s, f)
			}
		}
		node.AddEffect(sprites[0], effect.Gray())
		return r
	}
	batched, layered := build(false), build(true)
	if few, many := batched.batches(), layered.batches(); few*3 > many {
		t.Errorf("there are %d batches, against %d with layers", few, many)
	}
	batched.showsTheSameAs(layered.Screenshot())
}

func shade(t *testing.T, body string) *effect.Material {
	t.Helper()
	shader, err := effect.Compile([]byte("//kage:unit pixels\npackage main\nvar Shared float\nfunc Shade(frame mat4, uv vec2, values vec4) vec4 {\n" + body + "\n}"))
	if err != nil {
		t.Fatal(err)
	}
	return effect.NewMaterial(shader)
}

func TestFiveHundredFlashingOrShadedSpritesAreOneBatch(t *testing.T) {
	material := shade(t, "return frameAt(frame, uv) * values.x")
	for name, effectOf := range map[string]func(amount float64) node.Effect{
		"flash": func(amount float64) node.Effect {
			f := effect.Flash(color.White)
			f.Set(effect.Amount, amount)
			return f
		},
		"material": func(amount float64) node.Effect { return material.NewInstance(amount) },
	} {
		r, random := start(t), rand.New(rand.NewPCG(1, 2))
		textures := []*texture.Texture{noise(random, 8, 8), noise(random, 9, 9)}
		for i := range 500 {
			s := node.AddAt(r.scene, sprite.New(textures[i%2]), geom.V(random.Float64()*100, random.Float64()*100))
			node.AddEffect(s, effectOf(float64(i%5)/4))
		}
		if got := r.batches(); got != 1 {
			t.Errorf("%s: there are %d batches, want 1", name, got)
		}
		if n := testing.AllocsPerRun(10, func() { r.Director().Draw(nil) }); n != 0 {
			t.Errorf("%s: a frame allocates %v times, want 0", name, n)
		}
	}
}

func TestAMaterialThatChangesNothingDrawsAsNoMaterialDoes(t *testing.T) {
	r := start(t)
	r.crowd(rand.New(rand.NewPCG(3, 4)))
	node.AddAt(r.scene, shape.NewRoundedRect(geom.Size{W: 24, H: 20}, 8, shape.Style{Fill: red, Stroke: green, Width: 2}), geom.V(30, 60))
	node.AddAt(r.scene, particle.New(particle.Fire()), geom.V(70, 30))
	r.Advance(0.5)
	want := r.Screenshot()
	handle := node.AddEffect(r.scene, shade(t, "return frameAt(frame, uv)").NewInstance())
	r.showsTheSameAs(want)
	handle.Cancel()
	r.showsTheSameAs(want)
}

func TestAMaterialSeesAnUprightFrameItsValuesAndItsTextures(t *testing.T) {
	r := start(t)
	frame, err := noise(rand.New(rand.NewPCG(1, 1)), 64, 64).NewFrame(texture.FrameSpec{Corner: geom.V(5, 9), Size: geom.Size{W: 40, H: 20}, Rotated: true})
	if err != nil {
		t.Fatal(err)
	}
	palette := image.NewRGBA(image.Rect(0, 0, 1, 2))
	palette.Set(0, 1, blue)
	m := shade(t, "return vec4(uv.x*values.y, uv.y*Shared*frameSize(frame).x/40, image1At(vec2(0.5, values.w+0.5)).b, 1)")
	m.Set("Shared", 1)
	m.SetTexture(1, texture.FromImage(palette))
	first, second := m.NewInstance(0, 1), m.NewInstance(7, 0, 0, 1)
	node.AddEffect(node.AddAt(r.scene, sprite.NewFromFrame(frame), geom.V(20, 10)), first)
	node.AddEffect(node.AddAt(r.scene, sprite.NewFromFrame(frame), geom.V(70, 10)), second)
	r.scene.RunAction(second.To(1, 0, 0.5))
	r.Advance(1.1)
	if got := second.Values(); got != [4]float64{0, 0.5, 0, 1} {
		t.Errorf("the values are %v", got)
	}
	r.shows(spot{9, 14, color.RGBA{61, 70, 0, 255}}, spot{79, 4, color.RGBA{94, 198, 255, 255}})

	// A flash goes over the material, whichever came first.
	flash := effect.Flash(white)
	flash.Set(effect.Amount, 1)
	under := node.AddAt(r.scene, sprite.NewFromFrame(frame), geom.V(20, 60))
	node.AddEffect(under, flash)
	node.AddEffect(under, first)
	first.Set(0, 0)
	r.shows(spot{20, 60, white})
}

func TestShadersAndValuesOfTheWrongKindAreRefusedAtTheCall(t *testing.T) {
	compile := func(entry string) (*effect.Shader, error) {
		return effect.Compile([]byte("//kage:unit pixels\npackage main\nfunc " + entry + " vec4 { return vec4(1) }"))
	}
	if _, err := compile("Shade(uv vec2)"); err == nil || !strings.Contains(err.Error(), "func Shade(frame mat4") {
		t.Errorf("a Shade with the wrong arguments gives %v", err)
	}
	shades, _ := compile("Shade(frame mat4, uv vec2, values vec4)")
	filters, _ := compile("Fragment()")
	for words, call := range map[string]func(){
		"pass it to NewMaterial": func() { effect.NewFilter(shades) },
		"pass it to NewFilter":   func() { effect.NewMaterial(filters) },
		"pass up to 4":           func() { effect.NewMaterial(shades).NewInstance(1, 2, 3, 4, 5) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, words) {
					t.Errorf("the panic is %q, want one with %q", got, words)
				}
			}()
			call()
		}()
	}
}
