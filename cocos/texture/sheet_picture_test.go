package texture_test

import (
	"image"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

func plistWith(metadata string) *fstest.MapFile {
	return text(`<dict><key>frames</key><dict><key>a</key><dict><key>frame</key><string>{{0,0},{1,1}}</string></dict></dict>
		<key>metadata</key><dict>` + metadata + `</dict></dict>`)
}

func pictureOf(loader *asset.Loader, sheet string) *texture.Texture {
	return must(must(asset.Load(loader, texture.SheetKind, sheet)).Frame("a")).Texture()
}

func TestAPremultipliedSheetIsNotMultipliedAgain(t *testing.T) {
	stored := []byte{128, 64, 0, 128}
	multiplied := []byte{64, 32, 0, 128}
	for metadata, want := range map[string][]byte{
		`<key>premultiplyAlpha</key><true/>`:                                 stored,
		`<key>premultipliedAlpha</key><true/>`:                               stored,
		`<key>target</key><dict><key>premultipliedAlpha</key><true/></dict>`: stored,
		`<key>premultiplyAlpha</key><false/>`:                                multiplied,
		``:                                                                   multiplied,
	} {
		loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{
			"s.png":   pngFile(&image.NRGBA{Pix: stored, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}),
			"s.plist": plistWith(metadata),
		}})
		t.Cleanup(loader.Close)
		must(asset.Load(loader, texture.Kind, "s.png")) // what is cached must not decide
		if got := pictureOf(loader, "s.plist").Pixels(); !slices.Equal(got, want) {
			t.Errorf("with %q the pixel is %v, want %v", metadata, got, want)
		}
	}
}

func TestTheCacheLooksAfterPremultipliedTextures(t *testing.T) {
	uploads := 0
	loader, cache := open(t, fstest.MapFS{"s.png": blank(2, 2), "s.plist": plistWith(`<key>premultiplyAlpha</key><true/>`)},
		hooks{Upload: func(*render.Image, int) bool { uploads++; return true }})
	for name, remove := range map[string]func() bool{
		"Remove":       func() bool { return cache.Remove("s.png") },
		"RemoveAll":    func() bool { return cache.RemoveAll() == 1 },
		"RemoveUnused": func() bool { return cache.RemoveUnused() == 1 },
	} {
		uploads = 0
		pictureOf(loader, "s.plist")
		if uploads != 1 || cache.Bytes() != 16 || len(cache.Report()) != 1 {
			t.Errorf("%d uploads, %d bytes and the report %v; want one texture of 16", uploads, cache.Bytes(), cache.Report())
		}
		if !remove() || cache.Bytes() != 0 {
			t.Errorf("%s left %d bytes", name, cache.Bytes())
		}
	}
}

func TestASheetVariantGetsThePictureOfItsOwnScale(t *testing.T) {
	const plain = `<key>textureFileName</key><string>s.png</string>`
	files := fstest.MapFS{
		"s.png": blank(1, 1), "s@2x.png": blank(2, 2), "s-hd.png": blank(3, 3), "s-ipad.png": blank(4, 4), "s_red.png": blank(5, 5),
		"s@2x.plist": plistWith(plain), "s-hd.plist": plistWith(plain), "s_red.plist": plistWith(plain), "s@3x.plist": plistWith(plain),
		"s-ipad.plist": plistWith(plain + `<key>realTextureFileName</key><string>s-ipad.png</string>`),
	}
	loader := asset.NewLoader(asset.Options{FS: files, Variants: []asset.Variant{{Scale: 3, Suffix: "-hd"}}})
	defer loader.Close()
	for sheet, want := range map[string]int{"s@2x.plist": 2, "s-hd.plist": 3, "s-ipad.plist": 4, "s_red.plist": 1, "s@3x.plist": 1} {
		if got := pictureOf(loader, sheet).Image().Size().X; got != want {
			t.Errorf("%s got the picture %d wide, want %d", sheet, got, want)
		}
	}
}
