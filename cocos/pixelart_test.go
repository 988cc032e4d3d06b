package cocos_test

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/scenetest"
)

// barcode is black and white by turns, a pixel each.
func barcode() *texture.Texture {
	picture := image.NewGray(image.Rect(0, 0, 21, 4))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i % 21 % 2 * 0xff)
	}
	return texture.FromImage(picture)
}

// whiteStripes returns how much light each has along a row, in pixels, and how many pixels are grey.
func whiteStripes(screen *image.RGBA, y int) (widths []float64, grey int) {
	width := 0.0
	for x := range screen.Rect.Dx() {
		light := screen.RGBAAt(x, y).R
		width += float64(light) / 0xff
		if light < 3 && width > 0.5 {
			widths, width = append(widths, width), 0
		}
		if light > 2 && light < 0xfd {
			grey++
		}
	}
	return widths, grey
}

func TestPixelArtIsSharpAtAWholeScaleAndEvenAtAnyOther(t *testing.T) {
	for _, forTheGame := range []bool{true, false} {
		app, art := cocos.App{DesignSize: geom.Size{W: 100, H: 20}, ClearColor: color.Black}, barcode()
		if forTheGame {
			app.Filter = render.FilterPixel
		} else {
			art.SetFilter(render.FilterPixel)
		}
		s := sprite.New(art)
		g := scenetest.Show(t, app, s)
		g.Resize(100, 20)
		for _, scale := range []float64{3, 2.5, 3.7} {
			for _, x := range []float64{50, 50.2, 50.45, 50.8} {
				s.SetScale(scale)
				s.SetPosition(geom.V(x, 10))
				widths, grey := whiteStripes(g.Screenshot(), 10)
				uneven := slices.ContainsFunc(widths, func(width float64) bool { return math.Abs(width-scale) > 0.05 })
				if len(widths) != 10 || uneven || grey > 20 || scale == 3 && grey > 0 {
					t.Errorf("at scale %v and x %v, the stripes are %.2f wide, with %d grey pixels", scale, x, widths, grey)
				}
			}
		}
	}
}

func TestFiltersShareABatchAndEachKeepsItsLook(t *testing.T) {
	g := scenetest.Show(t, cocos.App{DesignSize: geom.Size{W: 100, H: 90}, ClearColor: color.Black})
	g.Resize(100, 90)
	scene, art := g.Director().RunningScene(), barcode()
	var alone [][]byte
	var all []*sprite.Sprite
	row := func(i int) []byte { return slices.Clone(g.Screenshot().Pix[(80-20*i)*400:][:400]) }
	for i, filter := range []render.Filter{render.FilterNearest, render.FilterLinear, render.FilterPixel} {
		s := sprite.New(art)
		s.SetFilter(filter)
		s.SetScale(3.7)
		s.SetOpacity(0.6)
		s.SetPosition(geom.V(50, float64(10+20*i)))
		scene.AddChild(s)
		alone, all = append(alone, row(i)), append(all, s)
		s.SetVisible(false)
	}
	for _, s := range all {
		s.SetVisible(true)
	}
	node.AddAt(scene, label.New("Text", label.Style{Size: 12}), geom.V(50, 80))
	for i := range all {
		if !slices.EqualFunc(row(i), alone[i], func(a, b byte) bool { return max(a, b)-min(a, b) <= 1 }) {
			t.Errorf("filter %d looks different among the others", all[i].Filter())
		}
	}
	if batches := g.Director().Stats().Batches; batches != 1 {
		t.Errorf("%d batches", batches)
	}
}
