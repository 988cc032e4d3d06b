package effect_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func pictureOf(rows ...[]color.RGBA) *texture.Texture {
	pixels := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, c := range row {
			pixels.SetRGBA(x, y, c)
		}
	}
	tex := texture.FromImage(pixels)
	tex.Image().SetFilter(render.FilterNearest)
	return tex
}

// swapped returns the guide's palette swap, and a sprite of 40 by 20 points with the indices 0 and 1.
func swapped(t *testing.T) (*effect.Material, *sprite.Sprite) {
	swap := shade(t, "c := frameAt(frame, uv)\nreturn image1At(vec2(c.r*255, values.x)+0.5) * c.a")
	swap.SetTexture(1, pictureOf([]color.RGBA{red, green}, []color.RGBA{blue, white}))
	indexed := sprite.New(pictureOf([]color.RGBA{{A: 255}, {R: 1, A: 255}}))
	indexed.SetScale(20)
	indexed.SetPosition(geom.V(20, 10))
	return swap, indexed
}

func TestAPaletteIsSwappedInAndAboveOtherEffects(t *testing.T) {
	for name, newParent := range map[string]func() node.Noder{
		"node":           func() node.Noder { return node.New() },
		"render texture": func() node.Noder { return effect.NewRenderTexture(geom.Size{W: 100, H: 100}, 1) },
		"mask":           func() node.Noder { return effect.NewMask(shape.NewRect(geom.Size{W: 50, H: 50}, white)) },
	} {
		for _, above := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				r, parent := start(t), newParent()
				swap, indexed := swapped(t)
				r.scene.AddChild(parent)
				parent.AsNode().AddChild(indexed)
				var shaded node.Noder = indexed
				if above {
					shaded = r.scene
				}
				instance := swap.NewInstance(1)
				node.AddEffect(shaded, instance)
				r.shows(spot{10, 10, blue}, spot{30, 10, white}, spot{45, 10, black})
				instance.Set(0)
				r.shows(spot{10, 10, red}, spot{30, 10, green})
			})
		}
	}
}

func TestAMaterialThatChangesNothingLeavesTextAndTilesAsTheyAre(t *testing.T) {
	r := start(t)
	data, err := tilemap.Build(tilemap.Spec{
		Columns: 2, Rows: 2, CellSize: image.Pt(2, 2),
		Tilesets: []tilemap.TilesetSpec{{Texture: pictureOf([]color.RGBA{red, green}, []color.RGBA{blue, white})}},
		Layers:   []tilemap.LayerSpec{{Tiles: []tilemap.Tile{1, 1 | tilemap.FlipX, 1 | tilemap.FlipDiagonal, 1 | tilemap.FlipDiagonal | tilemap.FlipY}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	node.AddAt(r.scene, tilemap.New(data), geom.Vec{}).SetScale(10)
	node.AddAt(r.scene, label.New("Hello", label.Style{}), geom.V(50, 70))
	want := r.Screenshot()
	node.AddEffect(r.scene, shade(t, "return frameAt(frame, uv)").NewInstance())
	r.showsTheSameAs(want)
}

func TestAReloadedMaterialKeepsItsValues(t *testing.T) {
	compile := func(result string) *effect.Shader {
		shader, err := effect.Compile([]byte(header + "var Shared float\nfunc Shade(frame mat4, uv vec2, values vec4) vec4 { return " + result + " }"))
		if err != nil {
			t.Fatal(err)
		}
		return shader
	}
	r, shader := start(t), compile("vec4(Shared, 0, 0, values.x)")
	m := effect.NewMaterial(shader)
	m.Set("Shared", 1)
	node.AddEffect(r.box(r.scene, geom.R(0, 0, 10, 10), white), m.NewInstance(1))
	r.shows(spot{5, 5, red})
	effect.ShaderKind.Update(shader, compile("vec4(0, 0, Shared, values.x)"))
	r.shows(spot{5, 5, blue})
}

// failing is an effect that panics inside a call of package render.
type failing func(c *render.Canvas, draw func())

func (f failing) Apply(s node.Subtree) { f(s.Canvas, func() { panic("it fails") }) }

func TestAPanicUnderAMaterialOrARecoloringLeavesTheNextFrameAlone(t *testing.T) {
	material := shade(t, "return vec4(0, 1, 0, 1)")
	for name, effects := range map[string][]node.Effect{
		"material": {failing(func(_ *render.Canvas, draw func()) { draw() }), material.NewInstance()},
		"recoloring": {failing(func(c *render.Canvas, draw func()) {
			render.Recolor(c, render.Recoloring{Gray: 1}, draw)
		})},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t)
			r.box(r.scene, geom.R(0, 0, 10, 10), red)
			bad := r.box(r.scene, geom.R(20, 0, 10, 10), red)
			for _, e := range effects {
				node.AddEffect(bad, e)
			}
			testenv.Panics(t, func() { r.Director().Draw(nil) }, "it fails")
			bad.RemoveFromParent()
			r.shows(spot{5, 5, red})
		})
	}
}
