package sprite_test

import (
	"image"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestAPatternRepeatsAndIsCutAtItsEdges(t *testing.T) {
	s := newStage(t, 8, nil)
	frame := texture.FromImage(art("abc", "def")).Frame()
	for offset, want := range map[geom.Vec]*image.RGBA{
		{}:               art("defde", "abcab", "defde"),
		{X: 1, Y: 1}:     art("cabca", "fdefd", "cabca"),
		{X: -3001, Y: 8}: art("efdef", "bcabc", "efdef"),
	} {
		wall := sprite.NewPattern(frame, geom.Size{W: 5, H: 3})
		wall.SetOffset(offset)
		s.show(wall)
		s.want(t, "a pattern", want)
	}
}

func TestAPatternDrawsOnlyTheCopiesInView(t *testing.T) {
	s := newStage(t, 8, nil)
	frame := texture.FromImage(art("ab", "cd")).Frame()
	wall := sprite.NewPattern(frame, geom.Size{W: 1e6, H: 1e6})
	wall.SetPosition(geom.V(-5001, -5000))
	s.scene.AddChild(wall)
	quads := func() int {
		s.Director().Draw(nil)
		return s.Director().Stats().Vertices / 4
	}
	if got := quads(); got != 5*4 {
		t.Errorf("%d copies are drawn, want 20", got)
	}
	testenv.NoAllocs(t, "a frame", func() { quads() })

	wall.SetPosition(geom.Vec{})
	wall.SetScale(1e-4)
	if quads() != 256*256 {
		t.Errorf("%d tiny copies are drawn, want the limit", quads())
	}
	wall.SetScale(0)
	if quads() != 0 {
		t.Error("a pattern that is scaled to nothing is drawn")
	}
	wall.SetScale(1)
	wall.SetFrame(nil)
	if quads() != 0 {
		t.Error("a pattern with no frame is drawn")
	}
}

func TestAPatternTellsItsStyle(t *testing.T) {
	wall := sprite.NewPattern(nil, geom.Size{})
	wall.SetBlend(render.BlendAdd)
	wall.SetFilter(render.FilterNearest)
	if wall.Blend() != render.BlendAdd || wall.Filter() != render.FilterNearest {
		t.Errorf("blend %v, filter %v", wall.Blend(), wall.Filter())
	}
}

func TestAThinStripFillsAWideBackdrop(t *testing.T) {
	s := newStage(t, 8, nil)
	for _, size := range []geom.Size{{W: 2000, H: 1}, {W: 1, H: 2000}} {
		sky := sprite.NewPattern(texture.FromImage(art("a")).Frame(), size)
		sky.SetScaleXY(geom.V(8/size.W, 8/size.H))
		s.scene.AddChild(sky)
		s.Director().Draw(nil)
		if s.Director().Stats().Vertices != 4*2000 {
			t.Errorf("%d copies of 2000 are drawn", s.Director().Stats().Vertices/4)
		}
		sky.RemoveFromParent()
	}
}
