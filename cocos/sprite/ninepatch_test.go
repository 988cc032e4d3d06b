package sprite_test

import (
	"fmt"
	"image"
	"image/color"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestNinePatchBordersKeepTheirThickness(t *testing.T) {
	marked := art(".......", ".abcde.", ".fghij.", ".......")
	for _, mark := range []image.Point{{2, 0}, {4, 0}, {0, 2}} {
		marked.Set(mark.X, mark.Y, color.Black)
	}
	s := newStage(t, 12, fstest.MapFS{
		"two.9.png": pngFile(marked),
		"s.png":     pngFile(art("gda", "heb", "ifc")),
		"s.xml":     text(`<TextureAtlas><SubTexture name="f" width="3" height="3" rotated="true" frameX="-1" frameWidth="4" frameHeight="3"/></TextureAtlas>`),
	})
	plain := texture.FromImage(art("abc", "def", "ghi")).Frame()
	packed := must(must(texture.LoadSheet(s.Director().Assets(), "s.xml")).Frame("f"))
	for _, test := range []struct {
		name   string
		frame  *texture.Frame
		insets *geom.Insets
		want   *image.RGBA
	}{
		{"thirds", plain, nil, art("abbbc", "deeef", "deeef", "ghhhi")},
		{"uneven insets", plain, &geom.Insets{Left: 2, Bottom: 2}, art("abcc", "abcc", "deff", "ghii")},
		{"no room for the middle", plain, nil, art("ac", "gi")},
		{"no room for the borders", texture.FromImage(art("aabcc")).Frame(), &geom.Insets{Left: 2, Right: 2}, art("ac")},
		{"borders that overlap", texture.FromImage(art("a")).Frame(), &geom.Insets{Left: 5, Right: 5}, art("aaa")},
		{"rotated and trimmed", packed, &geom.Insets{Left: 2, Right: 1, Top: 1, Bottom: 1}, art(".abbbc", ".deeef", ".deeef", ".ghhhi")},
		{"two stretching parts", must(s.textures.Load("two.9.png")).Frame(), nil, art("abbcdde", "fgghiij", "fgghiij")},
	} {
		panel := sprite.NewNinePatch(test.frame)
		s.show(panel)
		s.Screenshot() // a later change must show too
		if test.insets != nil {
			panel.SetInsets(*test.insets)
		}
		panel.SetContentSize(geom.Size{W: float64(test.want.Rect.Dx()), H: float64(test.want.Rect.Dy())})
		s.want(t, test.name, test.want)
	}
}

func TestPatchesAndPolygonsDrawWithoutAllocating(t *testing.T) {
	s := newStage(t, 8, walkSheet())
	frames := must(texture.LoadSheet(s.Director().Assets(), "walk.json")).Frames("")
	panel := sprite.NewNinePatch(frames[1])
	panel.AddChild(sprite.NewFromFrame(frames[2]))
	var painter node.Painter
	var canvas render.Canvas
	canvas.SetTarget(render.Target{Clip: image.Rect(-50, -50, 50, 50)})
	width := 10
	testenv.NoAllocs(t, "drawing while resizing", func() {
		width ^= 1
		panel.SetContentSize(geom.Size{W: float64(width), H: 10})
		painter.Paint(&canvas, panel, render.Placement{Transform: geom.Identity(), Tint: render.ColorOf(nil)})
		canvas.Flush()
	})
	if canvas.TakeCounts().Vertices == 0 {
		t.Error("nothing was drawn")
	}
}

func ExampleNinePatch() {
	panel := sprite.NewNinePatch(texture.FromImage(image.NewRGBA(image.Rect(0, 0, 24, 24))).Frame())
	panel.SetInsets(geom.Insets{Left: 6, Right: 6, Top: 10, Bottom: 6})
	panel.SetContentSize(geom.Size{W: 300, H: 200})
	fmt.Println(panel.Padding().Top)
	// Output: 10
}
