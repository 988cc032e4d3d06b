package texture_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/texture"
)

// lettered returns a picture whose red channel holds letters.
func lettered(rows ...string) *fstest.MapFile {
	picture := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range []byte(row) {
			picture.SetNRGBA(x, y, color.NRGBA{R: letter, A: 255})
		}
	}
	return pngFile(picture)
}

// letters returns what a frame of such a picture shows, by the rules of a quad.
func letters(frame *texture.Frame) []string {
	quad := frame.Quad()
	width, height := int(quad.Dst.Rect().W), int(quad.Dst.Rect().H)
	rows := make([]string, height)
	for i := range width * height {
		x, y := i%width, i/width
		if quad.Rotated {
			x, y = height-1-y, x
		}
		at := (int(quad.Src.Y0)+y)*quad.Image.Size().X + int(quad.Src.X0) + x
		rows[i/width] += string(rune(frame.Texture().Pixels()[4*at]))
	}
	return rows
}

func TestRegionsOfAnAtlasShowUprightHoweverTheyAreStored(t *testing.T) {
	for rotate, page := range map[string]*fstest.MapFile{
		"false": lettered("xabc", "xdef"),
		"true":  lettered("xcf", "xbe", "xad"),
		"180":   lettered("xfed", "xcba"),
		"270":   lettered("xda", "xeb", "xfc"),
	} {
		region := fmt.Sprintf("bounds:1,0,3,2\nrotate:%s\n", rotate)
		loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{
			"a.png": page, "b.png": lettered("z"),
			"s.atlas": text("a.png\none\n" + region + "twin\n" + region + "edge\nbounds:0,0,1,1\n\nb.png\nother\nbounds:0,0,1,1\n"),
		}})
		t.Cleanup(loader.Close)
		sheet := must(texture.LoadSheet(loader, "s.atlas"))
		for name, want := range map[string][]string{"one": {"abc", "def"}, "twin": {"abc", "def"}, "edge": {"x"}, "other": {"z"}} {
			if got := letters(must(sheet.Frame(name))); !slices.Equal(got, want) {
				t.Errorf("with rotate:%s, %s shows %q, want %q", rotate, name, got, want)
			}
		}
		if must(sheet.Frame("one")).Texture() != must(sheet.Frame("edge")).Texture() {
			t.Errorf("with rotate:%s, one page became two textures", rotate)
		}
	}
}

func TestAnAtlasGivesNinePatchesAndPremultipliedPages(t *testing.T) {
	stored := []byte{128, 64, 0, 128}
	for _, rotate := range []string{"false", "true"} {
		loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{
			"a.png":   pngFile(&image.NRGBA{Pix: slices.Repeat(stored, 64), Stride: 32, Rect: image.Rect(0, 0, 8, 8)}),
			"s.atlas": text("a.png\npma:true\npanel\nbounds:0,0,8,8\nsplit:1,2,3,4\npad:0,0,1,1\nrotate:" + rotate),
		}})
		t.Cleanup(loader.Close)
		panel := must(must(texture.LoadSheet(loader, "s.atlas")).Frame("panel"))
		patch, _ := panel.Patch()
		if patch.X[0] != (texture.Span{From: 1, To: 6}) || patch.Y[0] != (texture.Span{From: 4, To: 5}) || patch.Padding != (geom.Insets{Top: 1, Bottom: 1}) {
			t.Errorf("the patch is %+v", patch)
		}
		if got := panel.Texture().Pixels()[:4]; !slices.Equal(got, stored) {
			t.Errorf("the pixel is %v, want %v", got, stored)
		}
	}
}

func TestAPageWithRotatedRegionsReloads(t *testing.T) {
	files := fstest.MapFS{"a.png": lettered("b", "a"), "s.atlas": text("a.png\none\nbounds:0,0,2,1\nrotate:true")}
	loader := asset.NewLoader(asset.Options{FS: files})
	defer loader.Close()
	frame := must(must(texture.LoadSheet(loader, "s.atlas")).Frame("one"))
	files["a.png"] = lettered("d", "c")
	loader.Reload("a.png")
	drain(loader)
	if got := letters(frame); got[0] != "cd" {
		t.Errorf("the frame shows %q, want cd", got)
	}
}
