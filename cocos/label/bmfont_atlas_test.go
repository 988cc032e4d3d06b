package label_test

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/label"
)

const packedFont = `info face="Packed" size=8
common lineHeight=8 base=8
page id=0 file="glyphs.png"
char id=65 x=2 y=1 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0
`

func TestAFontFindsItsPageInAnAtlas(t *testing.T) {
	// Turned counter-clockwise, the glyph's green right half lies on top.
	turned := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(turned, turned.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	draw.Draw(turned, image.Rect(0, 0, 8, 4), image.NewUniform(green), image.Point{}, draw.Src)

	for _, c := range []struct {
		folder, region string
		page           image.Image
	}{
		{"fonts/", "glyphs\n", painted(red, green)},
		{"", "score\nindex:0\n", painted(red, green)},
		{"packed/", "ui/score\nrotate:true\n", turned},
	} {
		files := fstest.MapFS{
			"fonts/score.fnt":       {Data: []byte(packedFont)},
			c.folder + "skin.atlas": {Data: []byte("skin.png\n" + c.region + "bounds:0,0,8,8\noffsets:2,3,12,12\n")},
			c.folder + "skin.png":   encode(t, c.page),
		}
		font, err := asset.Load(loaderOf(t, files), label.FontKind, "fonts/score.fnt")
		if err != nil {
			t.Fatal(err)
		}
		screen := show(t, at(0, 300, label.New("A", label.Style{Font: font}))).Screenshot()
		for p, want := range map[image.Point]color.NRGBA{{0, 0}: red, {3, 7}: red, {4, 0}: green, {7, 7}: green} {
			if got := color.NRGBA(screen.RGBAAt(p.X, p.Y)); got != want {
				t.Errorf("from %q, pixel %v = %v, want %v", c.region, p, got, want)
			}
		}
	}
}

func TestAPageThatIsInNoAtlasIsNamed(t *testing.T) {
	for want, atlas := range map[string]string{
		`the region "glyphs" of an .atlas`:      "skin.png\nother\nbounds:0,0,8,8",
		`it may be in the atlas "skin.atlas"`:   "skin.png\nglyphs\nbounds:0,0",
		`region "glyphs" of "skin.atlas": open`: "skin.png\nglyphs\nbounds:0,0,8,8",
	} {
		files := fstest.MapFS{"score.fnt": {Data: []byte(packedFont)}, "skin.atlas": {Data: []byte(atlas)}}
		if _, err := asset.Load(loaderOf(t, files), label.FontKind, "score.fnt"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
	}
}
