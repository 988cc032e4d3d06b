package texture_test

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/asetest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// knight has three frames. Its body is 2 pixels wide, and a hidden hat and a sword widen it.
func knight(side int) asetest.File {
	ink := color.NRGBA{R: 255, A: 255}
	return asetest.File{Size: image.Pt(side, side), Frames: []asetest.Frame{
		{Milliseconds: 100, Chunks: []asetest.Chunk{
			asetest.Palette(0, ink), asetest.Properties(1, "health", 0x03, uint8(7)),
			asetest.Layer{Name: "body"}.Chunk(), asetest.Text("solid"),
			asetest.Layer{Name: "gear", Kind: asetest.Group}.Chunk(),
			asetest.Layer{Name: "hat", Depth: 1, Hidden: true}.Chunk(),
			asetest.Layer{Name: "sword", Depth: 1}.Chunk(),
			asetest.Tags(asetest.Tag{Name: "walk", To: 2, Direction: 2}, asetest.Tag{Name: "hit", From: 1, To: 2, Repeat: 1}),
			asetest.Text(""), asetest.Text("hurts"),
			asetest.Slice("feet", asetest.Key{Bounds: image.Rect(1, 5, 3, 7), Pivot: new(image.Pt(1, 1))}),
			asetest.Slice("hitbox", asetest.Key{Frame: 1, Bounds: image.Rect(4, 1, 7, 3)}, asetest.Key{Frame: 2}), asetest.Text("sharp"),
			asetest.Slice("panel", asetest.Key{Bounds: image.Rect(1, 0, 5, 5), Center: image.Rect(1, 1, 3, 3)}),
			asetest.Cel{At: image.Pt(2, 1)}.Fill(2, 4, ink),
			asetest.Cel{Layer: 2, At: image.Pt(0, 1)}.Fill(1, 1, ink),
			asetest.Cel{Layer: 3, At: image.Pt(4, 1)}.Fill(1, 1, ink),
		}},
		{Milliseconds: 250, Chunks: []asetest.Chunk{asetest.Cel{}.Fill(3, 3, ink), asetest.Text("step")}},
		{Milliseconds: 100},
	}}
}

const knightJSON = `{"frames": [
 {"filename": "0", "frame": {"x":0,"y":0,"w":3,"h":4}, "spriteSourceSize": {"x":2,"y":1,"w":3,"h":4}, "sourceSize": {"w":8,"h":8}, "duration": 100},
 {"filename": "1", "frame": {"x":8,"y":0,"w":8,"h":8}, "duration": 250},
 {"filename": "2", "frame": {"x":8,"y":0,"w":8,"h":8}, "duration": 100}],
"meta": {"image": "knight.png",
 "frameTags": [{"name":"walk","from":0,"to":2,"direction":"pingpong"}, {"name":"hit","from":1,"to":2,"repeat":"1","data":"hurts"}],
 "layers": [{"name":"body","data":"solid","cels":[{"frame":1,"data":"step"}]}, {"name":"gear"}, {"name":"hat","group":"gear"}, {"name":"sword","group":"gear"}],
 "slices": [
  {"name":"feet","keys":[{"frame":0,"bounds":{"x":1,"y":5,"w":2,"h":2},"pivot":{"x":1,"y":1}}]},
  {"name":"hitbox","data":"sharp","keys":[{"frame":1,"bounds":{"x":4,"y":1,"w":3,"h":2}}, {"frame":2,"bounds":{"x":0,"y":0,"w":0,"h":0}}]},
  {"name":"panel","keys":[{"frame":0,"bounds":{"x":1,"y":0,"w":4,"h":5},"center":{"x":1,"y":1,"w":2,"h":2}}]}]}}`

func saved(file asetest.File) *fstest.MapFile { return &fstest.MapFile{Data: file.Bytes()} }

func paintedWidth(sheet *texture.Sheet) float64 { return must(sheet.Frame("0")).Quad().Dst.Rect().W }

func TestAnAsepriteFileAndItsJSONGiveTheSameSheet(t *testing.T) {
	loader, _ := open(t, fstest.MapFS{"knight.ase": saved(knight(8)), "knight.json": text(knightJSON), "knight.png": blank(16, 8)}, hooks{})
	for _, name := range []string{"knight.ase", "knight.json"} {
		t.Run(name, func(t *testing.T) {
			sheet := must(texture.LoadSheet(loader, name))
			frames := sheet.Frames("")
			walk := must(sheet.Animation("walk"))
			panel := must(sheet.Frame("panel"))
			patch, _ := panel.Patch()
			box, shows := frames[1].Slice("hitbox")
			_, before := frames[0].Slice("hitbox")
			_, after := frames[2].Slice("hitbox")
			for _, pair := range [][2]any{
				{sheet.Names(), "[0 1 2]"},
				{sheet.LayerNames(), "[body gear gear/hat gear/sword]"},
				{sheet.SliceNames(), "[feet hitbox panel]"},
				{len(walk.Steps), 4},
				{walk.Steps[3], texture.Step{Frame: frames[1], Seconds: 0.25, Notes: map[string]string{"body": "step"}}},
				{must(sheet.Animation("hit")).Loops, 1},
				{frames[2].Anchor(), geom.V(0.25, 0.25)},
				{frames[0].Quad().Dst, render.Box{X0: 2, Y0: 3, X1: 5, Y1: 7}},
				{box, geom.R(4, 5, 3, 2)},
				{[]bool{before, shows, after}, "[false true false]"},
				{panel.Size(), geom.Size{W: 4, H: 5}},
				{panel.Quad().Dst, render.Box{X0: 1, Y0: 0, X1: 4, Y1: 4}},
				{panel.Quad().Src, frames[0].Quad().Src},
				{patch.Padding, geom.Insets{Left: 1, Right: 1, Top: 1, Bottom: 2}},
				{must(sheet.TagData("hit")).Text, "hurts"},
				{must(sheet.SliceData("hitbox")).Text, "sharp"},
				{must(sheet.LayerData("body")).Text, "solid"},
				{must(sheet.CelData("body", 1)).Text, "step"},
			} {
				if fmt.Sprint(pair[0]) != fmt.Sprint(pair[1]) {
					t.Errorf("got %v, want %v", pair[0], pair[1])
				}
			}
			_, err := sheet.Frame("pannel")
			wantError(t, err, name, `did you mean "panel"`)
			_, err = sheet.CelData("body", 3)
			wantError(t, err, "from 0 to 2")
			testenv.NoAllocs(t, "Slice", func() { frames[1].Slice("hitbox") })
		})
	}
	if got := must(texture.LoadSheet(loader, "knight.ase")).Data().Properties["health"]; got != int64(7) {
		t.Errorf("the sprite's health is %#v, want 7", got)
	}
}

func TestAnAsepriteFileIsATextureOfItsFirstFrameWhateverItsLength(t *testing.T) {
	// The length comes first in the file, and these spell the signatures of BMP, gzip and JPEG.
	for _, length := range []int{0x4d42, 0x8b1f, 0xd8ff} {
		file := knight(8)
		file.Frames[2].Chunks = []asetest.Chunk{{Kind: 0x2017, Data: make([]byte, length-len(file.Bytes())-6)}}
		loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{"knight.png": saved(file)}})
		t.Cleanup(loader.Close)
		tex := must(asset.Load(loader, texture.Kind, "knight.png"))
		if tex.Size() != (geom.Size{W: 8, H: 8}) || tex.Pixels()[4*(8+2)] != 255 || tex.Pixels()[3] != 0 {
			t.Errorf("at %d bytes the texture is %v: %v", length, tex.Size(), tex.Pixels())
		}
	}
}

func TestLayersAreChosenByNameOrPath(t *testing.T) {
	loader, _ := open(t, fstest.MapFS{"knight.ase": saved(knight(8)), "knight.json": text(knightJSON), "knight.png": blank(16, 8)}, hooks{})
	sheet := must(texture.LoadSheet(loader, "knight.ase"))
	for want, names := range map[float64][]string{1: {"gear"}, 2: {"body"}, 4: {"body", "hat"}, 5: {"gear", "gear/hat"}} {
		if got := paintedWidth(must(sheet.WithLayers(names...))); got != want {
			t.Errorf("%q paint a width of %v, want %v", names, got, want)
		}
	}
	if must(sheet.WithLayers("hat", "body")) != must(must(sheet.WithLayers("gear")).WithLayers("body", "hat")) {
		t.Error("the same choice was drawn twice")
	}
	_, err := sheet.WithLayers("swrod")
	wantError(t, err, "knight.ase", `did you mean "sword"`)
	_, err = sheet.WithLayers()
	wantError(t, err, "no layer was chosen")
	_, err = must(texture.LoadSheet(loader, "knight.json")).WithLayers("body")
	wantError(t, err, "load the .aseprite file")
}

func TestAReloadMayChangeTheCanvasAndTheFrames(t *testing.T) {
	files := fstest.MapFS{"knight.ase": saved(knight(8))}
	loader, cache := open(t, files, hooks{})
	whole := must(cache.Load("knight.ase"))
	sheet := must(texture.LoadSheet(loader, "knight.ase"))
	body, sword := must(sheet.WithLayers("body")), must(sheet.WithLayers("sword"))
	first, gone, chosen, panel := must(sheet.Frame("0")), must(sheet.Frame("1")), must(body.Frame("0")), must(sheet.Frame("panel"))
	goneQuad := gone.Quad()
	save := func(file *fstest.MapFile, wantSide float64, wantFrames int) {
		t.Helper()
		files["knight.ase"] = file
		loader.Reload("knight.ase")
		drain(loader)
		if got := []float64{whole.Size().W, first.Size().W, chosen.Size().W}; slices.Min(got) != wantSide || slices.Max(got) != wantSide {
			t.Errorf("the sides are %v, want %v", got, wantSide)
		}
		if len(sheet.Names()) != wantFrames || len(body.Names()) != wantFrames || must(sheet.WithLayers("body")) != body {
			t.Errorf("the frames are %v and %v, want %d", sheet.Names(), body.Names(), wantFrames)
		}
	}
	save(&fstest.MapFile{Data: knight(12).Bytes()[:200]}, 8, 3)
	save(text(""), 8, 3)

	bare := asetest.Still(12, 12, asetest.Layer{Name: "body"}.Chunk(), asetest.Slice("panel", asetest.Key{Bounds: image.Rect(0, 0, 9, 9)}))
	save(saved(bare), 12, 1)
	if gone.Quad() != goneQuad || paintedWidth(sword) != 1 || panel.Size().W != 9 {
		t.Errorf("what is gone from the file changed, or the slice of %v did not", panel.Size())
	}
	if names := sheet.AnimationNames(); !slices.Equal(names, []string{""}) {
		t.Errorf("with no tags the animations are %q", names)
	}
	save(saved(knight(10)), 10, 3)
	if got := must(sword.Frame("0")).Size().W; got != 10 {
		t.Errorf("a layer that came back has a side of %v, want 10", got)
	}
}

func TestAChoiceOfLayersFollowsAFinerVariant(t *testing.T) {
	loader, _ := open(t, fstest.MapFS{"knight.ase": saved(knight(8)), "knight@2x.ase": saved(knight(16))}, hooks{})
	frame := must(must(must(texture.LoadSheet(loader, "knight.ase")).WithLayers("body")).Frame("0"))
	loader.SetScale(2)
	drain(loader)
	if frame.Texture().Scale() != 2 || frame.Size().W != 8 {
		t.Errorf("the frame is %v at a scale of %v", frame.Size(), frame.Texture().Scale())
	}
}

func TestTheCacheLooksAfterPackedFrames(t *testing.T) {
	var shown []*render.Image
	uploads := 0
	loader, cache := open(t, fstest.MapFS{"knight.ase": saved(knight(8))}, hooks{
		Upload: func(*render.Image, int) bool { uploads++; return true },
		InUse:  func(yield func(*render.Image) bool) { slices.Values(shown)(yield) },
	})
	sheet := must(texture.LoadSheet(loader, "knight.ase"))
	if want := must(sheet.Frame("0")).Texture().Image().Bytes(); uploads != 1 || cache.Bytes() != want || len(cache.Report()) != 1 {
		t.Errorf("%d uploads, %d bytes and the report %v; want one texture of %d", uploads, cache.Bytes(), cache.Report(), want)
	}
	shown = append(shown, must(must(sheet.WithLayers("hat")).Frame("0")).Quad().Image)
	if cache.RemoveUnused() != 0 {
		t.Error("a file was removed while a choice of its layers shows")
	}
	if !cache.Remove("knight.ase") || cache.Bytes() != 0 || must(texture.LoadSheet(loader, "knight.ase")) == sheet {
		t.Error("Remove left the texture or its sheet")
	}
}

func TestADamagedAsepriteFileIsNamedWithThePart(t *testing.T) {
	loader, cache := open(t, fstest.MapFS{"cut.ase": {Data: knight(8).Bytes()[:300]}, "other.ase": text("ASEF swatches")}, hooks{})
	_, err := cache.Load("cut.ase")
	wantError(t, err, "cut.ase", "frame 0: it is cut short")
	_, err = texture.LoadSheet(loader, "cut.ase")
	wantError(t, err, `sheet "cut.ase": frame 0: it is cut short`)
	_, err = texture.LoadSheet(loader, "other.ase")
	wantError(t, err, "not an Aseprite file")
}

func TestCorpusOfAsepriteFilesLoadsAsSheets(t *testing.T) {
	root := filepath.Join(testenv.Corpus(t), "..", "art", "aseprite")
	names := must(filepath.Glob(filepath.Join(root, "*", "*.aseprite")))
	if len(names) == 0 {
		t.Skip("no Aseprite files beside the corpus")
	}
	loader := asset.NewLoader(asset.Options{FS: os.DirFS(root)})
	defer loader.Close()
	for _, name := range names {
		if _, err := texture.LoadSheet(loader, filepath.ToSlash(must(filepath.Rel(root, name)))); err != nil {
			t.Error(err)
		}
	}
	own := must(texture.LoadSheet(loader, "excalibur-aseprite/beetle.aseprite"))
	exported := must(texture.LoadSheet(loader, "excalibur-aseprite/beetle.json"))
	for _, tag := range exported.AnimationNames() {
		if got, want := must(own.Animation(tag)), must(exported.Animation(tag)); got.Seconds() != want.Seconds() {
			t.Errorf("tag %q lasts %v s, and %v s once exported", tag, got.Seconds(), want.Seconds())
		}
	}
	if data := must(texture.LoadSheet(loader, "aseprite-tests/file-tests-props.aseprite")).Data(); len(data.Properties) == 0 {
		t.Error("the sprite's properties were lost")
	}
}
