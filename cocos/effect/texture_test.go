package effect_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

var half = geom.Size{W: 50, H: 50}

func TestMaskFollowsItsStencil(t *testing.T) {
	r := start(t)
	stencil := shape.NewCircle(20, shape.Style{Fill: blue})
	stencil.RunAction(action.MoveTo(1, geom.V(30, 30)))
	mask := effect.NewMask(stencil)
	mask.SetPosition(geom.V(20, 20))
	r.box(mask, everywhere, red)
	r.scene.AddChild(mask)
	r.Advance(1)
	r.shows(spot{50, 50, red}, spot{68, 50, red}, spot{67, 67, black}, spot{5, 5, black})
	mask.SetInverted(true)
	r.shows(spot{50, 50, black}, spot{67, 67, red}, spot{5, 5, red})

	mask.SetInverted(false)
	mask.SetOpacity(0.5)
	stencil.SetOpacity(0.5)
	r.shows(spot{50, 50, color.RGBA{R: 64, A: 255}})
	mask.SetThreshold(0.4)
	r.shows(spot{50, 50, color.RGBA{R: 128, A: 255}})
}

func TestMasksNest(t *testing.T) {
	r := start(t)
	outer := effect.NewMask(shape.NewRect(geom.Size{W: 60, H: 30}, white))
	inner := effect.NewMask(shape.NewRect(geom.Size{W: 30, H: 60}, white))
	inner.SetInverted(true)
	r.box(inner, everywhere, red)
	outer.AddChild(inner)
	r.scene.AddChild(outer)
	r.shows(spot{10, 10, black}, spot{40, 10, red}, spot{40, 40, black}, spot{70, 10, black})
}

func TestRenderTextureFeedsASprite(t *testing.T) {
	r := start(t)
	rendered := effect.NewRenderTexture(half, 2)
	r.scene.AddChild(rendered)
	box := r.box(rendered, geom.R(30, 0, 60, 20), red)
	copied := sprite.New(rendered.Texture())
	copied.SetPosition(geom.V(75, 75))
	r.scene.AddChild(copied)
	rendered.AddChild(sprite.New(rendered.Texture())) // which cannot be drawn
	r.shows(spot{40, 10, red}, spot{60, 10, black}, spot{90, 60, red}, spot{60, 60, black}, spot{90, 90, black})
	if got := rendered.Pixels(); got.Rect != image.Rect(0, 0, 100, 100) || got.RGBAAt(99, 99) != red || got.RGBAAt(0, 0).A != 0 {
		t.Errorf("the texture is %v with %v at its bottom right", got.Rect, got.RGBAAt(99, 99))
	}

	box.SetPosition(geom.V(30, 30))
	rendered.SetShown(false)
	rendered.SetFrozen(true)
	r.Director().Draw(nil)
	r.shows(spot{40, 40, black}, spot{90, 60, black}, spot{90, 90, red})
	box.SetColor(green)
	r.shows(spot{90, 90, red})
	rendered.SetFrozen(false)
	r.shows(spot{90, 90, green})
}

func TestRenderTextureFadesAsOne(t *testing.T) {
	r := start(t)
	rendered := effect.NewRenderTexture(half, 1)
	r.scene.AddChild(rendered)
	r.box(rendered, everywhere, red)
	r.box(rendered, everywhere, green)
	rendered.SetOpacity(0.5)
	r.shows(spot{10, 10, color.RGBA{G: 128, A: 255}})
	testenv.Panics(t, func() { effect.NewRenderTexture(half, 0) }, "above zero")
}

func TestPaintingKeepsItsStamps(t *testing.T) {
	r := start(t)
	r.box(r.scene, everywhere, white)
	painting, brush := effect.NewPainting(half, 1), shape.NewCircle(5, shape.Style{Fill: white})
	painting.SetPosition(geom.V(50, 0))
	r.scene.AddChild(painting)
	painting.Clear(blue)
	painting.Stamp(brush, effect.Stamp{Position: geom.V(10, 10), Color: red})
	painting.Stamp(brush, effect.Stamp{Position: geom.V(30, 30), Color: green, Scale: 2})
	r.Director().Draw(nil)
	r.shows(spot{60, 10, red}, spot{88, 30, green}, spot{60, 40, blue}, spot{40, 10, white})

	brush.SetBlend(render.BlendErase)
	painting.Stamp(brush, effect.Stamp{Position: geom.V(30, 30)})
	painting.Stamp(painting, effect.Stamp{})
	r.shows(spot{60, 10, red}, spot{88, 30, green}, spot{80, 30, white})
	painting.Clear(nil)
	r.shows(spot{60, 10, white})
}

func TestScreenshotFromACallback(t *testing.T) {
	r := start(t)
	r.box(r.scene, geom.R(0, 0, 20, 20), red)
	var shot *image.RGBA
	var err error
	r.scene.ScheduleOnce(0, func() { shot, err = r.Director().Screenshot() })
	r.Tick()
	if (shot == nil) == (err == nil) {
		t.Fatalf("got picture %p and error %v, want one of them", shot, err)
	}
	if want := r.Screenshot(); err != nil || shot.Rect != want.Rect || string(shot.Pix) != string(want.Pix) {
		t.Errorf("the screenshot is not what the screen shows (error: %v)", err)
	}
}
