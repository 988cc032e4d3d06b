package sprite_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

func TestANewTextureKeepsTheFlipsAndStyle(t *testing.T) {
	s := newStage(t, 8, nil)
	shown := sprite.New(texture.FromImage(art("z")))
	shown.SetFlippedY(true)
	shown.SetFilter(render.FilterNearest)
	tex := texture.FromImage(art("ab", "cd"))
	shown.SetTexture(tex)
	if shown.Texture() != tex || shown.FlippedX() || !shown.FlippedY() || shown.Filter() != render.FilterNearest {
		t.Error("the sprite does not report what it was given")
	}
	shown.SetScale(2)
	s.show(shown)
	s.want(t, "upside down", art("ccdd", "ccdd", "aabb", "aabb"))
}

func TestAddedPicturesBrightenEachOther(t *testing.T) {
	dim := image.NewRGBA(image.Rect(0, 0, 1, 1))
	dim.SetRGBA(0, 0, color.RGBA{40, 50, 60, 255})
	tex := texture.FromImage(dim)
	under, over, panel := sprite.New(tex), sprite.New(tex), sprite.NewNinePatch(tex.Frame())
	over.SetBlend(render.BlendAdd)
	panel.SetBlend(render.BlendAdd)
	over.SetPosition(geom.V(0.5, 0.5))
	panel.SetPosition(geom.V(0.5, 0.5))
	under.AddChild(over)
	under.AddChild(panel)
	s := newStage(t, 4, nil)
	s.show(under)
	dim.SetRGBA(0, 0, color.RGBA{120, 150, 180, 255})
	s.want(t, "three times as bright", dim)
}
