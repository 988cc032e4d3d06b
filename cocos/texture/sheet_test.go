package texture_test

import (
	"image"
	"image/color"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

func TestASheetVariantKeepsItsSizeInPoints(t *testing.T) {
	loader, _ := open(t, fstest.MapFS{
		"big.png": blank(32, 32),
		"s@2x.json": text(`{"meta":{"image":"big.png"},"frames":{"a":{"frame":{"x":2,"y":2,"w":6,"h":8},"rotated":true,
			"spriteSourceSize":{"x":10,"y":2},"sourceSize":{"w":20,"h":24},"pivot":{"x":0.25,"y":1},"scale9Borders":{"x":2,"y":4,"w":10,"h":10}}}}`),
		"lists/a.plist": text(`<dict><key>properties</key><dict><key>spritesheets</key><array><string>s.json</string></array></dict>
			<key>animations</key><dict><key>one</key><dict><key>frames</key><array><string>a</string></array></dict></dict></dict>`),
	}, hooks{})
	loader.SetScale(2)
	frame := must(must(texture.LoadSheet(loader, "s.json")).Frame("a"))
	want := render.Quad{Image: frame.Texture().Image(), Rotated: true, Src: render.Box{X0: 2, Y0: 2, X1: 10, Y1: 8}, Dst: render.Box{X0: 5, Y0: 7, X1: 8, Y1: 11}}
	if frame.Quad() != want || frame.Size() != (geom.Size{W: 10, H: 12}) || frame.Anchor() != geom.V(0.25, 0) {
		t.Errorf("got %+v in %v, anchored at %v", frame.Quad(), frame.Size(), frame.Anchor())
	}
	if patch, _ := frame.Patch(); patch.Padding != (geom.Insets{Left: 1, Right: 4, Top: 2, Bottom: 5}) {
		t.Errorf("patch = %+v", patch)
	}
	if must(must(texture.LoadAnimations(loader, "lists/a.plist")).Animation("one")).Steps[0].Frame != frame {
		t.Error("the animation list did not use the sheet's variant")
	}
}

func TestSheetErrorsSayWhatToDo(t *testing.T) {
	loader, _ := open(t, fstest.MapFS{
		"Art.png":   blank(4, 4),
		"case.xml":  text(`<TextureAtlas imagePath="art.png"/>`),
		"out.xml":   text(`<TextureAtlas imagePath="../Secret.png"/>`),
		"stale.xml": text(`<TextureAtlas imagePath="Art.png"><SubTexture name="a" x="1" width="4" height="4"/></TextureAtlas>`),
		"good.json": text(`{"meta":{"image":"Art.png"},"frames":{"hero.png":{"frame":{}}},"animations":{"Run":["other"]}}`),
	}, hooks{})
	_, err := texture.LoadSheet(loader, "case.xml")
	wantError(t, err, `sheet "case.xml"`, `did you mean "Art.png"`)
	_, err = texture.LoadSheet(loader, "out.xml")
	wantError(t, err, "outside the assets")
	_, err = texture.LoadSheet(loader, "stale.xml")
	wantError(t, err, `frame "a"`, "outside its texture of 4×4")
	sheet := must(texture.LoadSheet(loader, "good.json"))
	_, err = sheet.Frame("hero")
	wantError(t, err, "good.json", `did you mean "hero.png"`)
	_, err = sheet.Animation("run")
	wantError(t, err, `did you mean "Run"`)
	_, err = sheet.Animation("Run")
	wantError(t, err, `needs the frame "other"`)
}

func lefts(frames []*texture.Frame) (xs []float32) {
	for _, frame := range frames {
		xs = append(xs, frame.Quad().Src.X0)
	}
	return xs
}

func TestFramesComeInNaturalOrderAcrossPages(t *testing.T) {
	loader, cache := open(t, fstest.MapFS{"0.png": blank(16, 1), "1.png": blank(16, 1), "s.json": text(`{"textures":[
		{"image":"0.png","frames":{"walk_10":{"frame":{"x":10}},"jump_1":{"frame":{}},"walk_2":{"frame":{"x":2}}}},
		{"image":"1.png","frames":{"walk_009":{"frame":{"x":9}},"walk_1":{"frame":{"x":1}}}}]}`)}, hooks{})
	frames := must(texture.LoadSheet(loader, "s.json")).Frames("walk")
	if got := lefts(frames); !slices.Equal(got, []float32{1, 2, 9, 10}) || frames[0].Texture() != must(cache.Load("1.png")) {
		t.Errorf("frames start at %v, want 1, 2, 9 and 10, the first on the second page", got)
	}
}

func TestGridCutsRowByRowInPoints(t *testing.T) {
	_, cache := open(t, fstest.MapFS{"a@2x.png": blank(44, 20)}, hooks{})
	tex := must(cache.Load("a.png"))
	for _, c := range []struct {
		grid texture.Grid
		want []float32
	}{
		{texture.Grid{Cell: geom.Size{W: 10, H: 5}}, []float32{0, 20, 0, 20}},
		{texture.Grid{Columns: 2}, []float32{0, 22}},
		{texture.Grid{Columns: 3, Margin: 1, Spacing: 1}, []float32{2, 16, 30}},
		{texture.Grid{Cell: geom.Size{W: 6, H: 8}, Columns: 2, Margin: 1, Spacing: 1}, []float32{2, 16}},
		{texture.Grid{Cell: geom.Size{W: 10, H: 5}, Columns: 3}, nil},
		{texture.Grid{Cell: geom.Size{W: 23, H: 5}}, nil},
		{texture.Grid{Rows: -1}, nil},
	} {
		if frames, err := tex.Grid(c.grid); !slices.Equal(lefts(frames), c.want) || (err != nil) != (c.want == nil) {
			t.Errorf("%+v: frames start at %v, %v; want %v", c.grid, lefts(frames), err, c.want)
		}
	}
}

func TestNinePatchMarkers(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 10, 8))
	for _, mark := range []image.Point{{2, 0}, {3, 0}, {6, 0}, {0, 2}, {4, 7}} {
		picture.Set(mark.X, mark.Y, color.Black)
	}
	files := fstest.MapFS{"a.9.png": pngFile(picture)}
	picture.Set(9, 3, color.RGBA{B: 255, A: 255})
	files["blue.9.png"] = pngFile(picture)
	_, cache := open(t, files, hooks{})

	frame := must(cache.Load("a.9.png")).Frame()
	got, _ := frame.Patch()
	want := texture.Patch{
		X: []texture.Span{{From: 1, To: 3}, {From: 5, To: 6}}, Y: []texture.Span{{From: 4, To: 5}},
		Padding: geom.Insets{Left: 3, Right: 4, Top: 1, Bottom: 4},
	}
	if !reflect.DeepEqual(got, want) || frame.Quad().Src != (render.Box{X0: 1, Y0: 1, X1: 9, Y1: 7}) {
		t.Errorf("got %+v of %v, want %+v inside the border", got, frame.Quad().Src, want)
	}
	_, err := cache.Load("blue.9.png")
	wantError(t, err, "blue.9.png", "(9,3)", "neither black nor clear")
}

func TestAStarlingAnimationKeepsThePivotOfItsFirstFrame(t *testing.T) {
	loader, _ := open(t, fstest.MapFS{"s.png": blank(8, 8), "s.xml": text(`<TextureAtlas>
		<SubTexture name="run0000" width="4" height="4" pivotX="1" pivotY="4"/>
		<SubTexture name="run0001" width="8" height="8"/>
		<SubTexture name="run" width="4" height="4"/>
		<SubTexture name="jump0000" width="4" height="4"/></TextureAtlas>`)}, hooks{})
	sheet := must(texture.LoadSheet(loader, "s.xml"))
	for name, want := range map[string]geom.Vec{
		"run0000": geom.V(0.25, 0), "run0001": geom.V(0.125, 0.5), "run": geom.V(0.5, 0.5), "jump0000": geom.V(0.5, 0.5),
	} {
		if got := must(sheet.Frame(name)).Anchor(); got != want {
			t.Errorf("%s is anchored at %v, want %v", name, got, want)
		}
	}
}
