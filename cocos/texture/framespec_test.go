package texture_test

import (
	"image"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

func TestASheetFromCodeHasTrimmedFramesAndAnimations(t *testing.T) {
	picture := texture.FromImage(image.NewRGBA(image.Rect(0, 0, 16, 8)))
	spec := texture.FrameSpec{Corner: geom.V(2, 1), Size: geom.Size{W: 4, H: 10}, Rotated: true, Untrimmed: geom.Size{W: 8, H: 12}, Offset: geom.V(3, 0)}
	frame, err := picture.NewFrame(spec)
	if err != nil {
		t.Fatal(err)
	}
	if q := frame.Quad(); q.Src != (render.Box{X0: 2, Y0: 1, X1: 12, Y1: 5}) || q.Dst != (render.Box{X0: 3, Y0: 2, X1: 7, Y1: 12}) || !q.Rotated {
		t.Errorf("the quad is %+v", q)
	}
	sheet := texture.NewSheet("mine")
	sheet.Add("whole", picture.Frame())
	sheet.Add("hero", frame, "player")
	sheet.AddAnimation("idle", texture.Animation{Steps: []texture.Step{{Frame: frame, Seconds: 1}, {Frame: picture.Frame()}}})
	aliased, _ := sheet.Frame("player")
	if a, err := sheet.Animation("idle"); err != nil || a.Steps[0].Frame != frame || a.Steps[1].Frame != picture.Frame() || aliased != frame {
		t.Errorf("the animation is %+v, %v", a, err)
	}
	for _, bad := range []texture.FrameSpec{
		{Size: geom.Size{W: 4, H: 10}}, {Corner: geom.V(math.NaN(), 0)}, {Scale: -1}, {Triangles: []uint32{0, 1, 2}},
	} {
		if _, err := picture.NewFrame(bad); err == nil {
			t.Errorf("%+v was accepted", bad)
		}
	}
}
