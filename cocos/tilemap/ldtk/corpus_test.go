package ldtk_test

import (
	"image"
	"image/color"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/tilemap/ldtk"
	"github.com/gocos/gocos/internal/format/imagefile"
	"github.com/gocos/gocos/internal/format/ldtkfile"
	"github.com/gocos/gocos/internal/testkit/scenetest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func samples(t *testing.T) fs.FS {
	return os.DirFS(filepath.Join(testenv.Corpus(t), "..", "art", "ldtk"))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// draw is what cocos view writes for a level, by its index.
func draw(files fs.FS, name string, index int, layer string) *image.RGBA {
	read := func(ref string) []byte { return must(fs.ReadFile(files, path.Join(path.Dir(name), ref))) }
	project := must(ldtkfile.Parse(read(path.Base(name))))
	var levels []*ldtkfile.Level
	for _, w := range project.Worlds {
		levels = append(levels, w.Levels...)
	}
	level := levels[index]
	if level.Layers == nil {
		level = must(ldtkfile.ParseLevel(read(level.ExternalRelPath)))
	}
	return must(project.Draw(level, layer, func(set *ldtkfile.Tileset) (*image.RGBA, error) { return imagefile.Decode(read(set.RelPath)) }))
}

// differing counts the pixels that are more than a tolerance apart, of those that ours covers enough.
func differing(ours, theirs *image.RGBA, leastAlpha, tolerance uint8) (count int) {
	if ours.Rect != theirs.Rect {
		return len(ours.Pix)
	}
	for i := 0; i < len(ours.Pix); i += 4 {
		for c := i; c < i+4 && ours.Pix[i+3] >= leastAlpha; c++ {
			if a, b := ours.Pix[c], theirs.Pix[c]; max(a, b)-min(a, b) > tolerance {
				count++
				break
			}
		}
	}
	return count
}

func TestPicturesMatchLDtksOwn(t *testing.T) {
	files := samples(t)
	exported := func(name string) *image.RGBA { return must(imagefile.Decode(must(fs.ReadFile(files, name)))) }
	for _, name := range []string{"ldtk/tests/levelBgs.ldtk", "ldtk-haxe-api/sample.ldtk"} {
		for i, level := range must(ldtkfile.Parse(must(fs.ReadFile(files, name)))).Levels {
			layer, picture, leastAlpha := "Collisions", level.Identifier+"__Collisions", uint8(0)
			if strings.Contains(name, "haxe") {
				layer, picture, leastAlpha = "", level.Identifier, 0xff
			}
			picture = strings.TrimSuffix(name, ".ldtk") + "/png/" + picture + ".png"
			if count := differing(draw(files, name, i, layer), exported(picture), leastAlpha, 0); count > 0 {
				t.Errorf("%s: %d pixels differ", picture, count)
			}
		}
	}
}

func TestEveryLevelLoadsAndIsDrawnAsItsPicture(t *testing.T) {
	files, projects := samples(t), 0
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		if path.Ext(name) == ".ldtk" {
			projects++
			t.Run(name, func(t *testing.T) { checkProject(t, files, name) })
		}
		return nil
	})
	if projects < 15 {
		t.Errorf("only %d projects were found", projects)
	}
}

func checkProject(t *testing.T, files fs.FS, name string) {
	g := scenetest.Show(t, cocos.App{Assets: files})
	project, err := ldtk.Load(g.Director().Assets(), name)
	if err != nil {
		t.Fatal(err)
	}
	for i, level := range project.Levels() {
		m := must(level.Load(g.Director().Assets()))
		for layer := range m.Layers() {
			_, tiles := layer.Self().(*tilemap.TileLayer)
			layer.SetVisible(layer.Visible() && tiles)
			layer.SetParallax(geom.V(1, 1))
		}
		g.Resize(int(level.Bounds.W), int(level.Bounds.H))
		g.Director().RunningScene().AddChild(m)
		// Each faint layer adds its own rounding.
		if count := differing(draw(files, name, i, ""), g.Screenshot(), 0xff, 3); count > 0 {
			t.Errorf("level %s: %d pixels differ", level.Name, count)
		}
		m.RemoveFromParent()
	}
}

func TestEveryKindOfFieldDecodes(t *testing.T) {
	loader := asset.NewLoader(asset.Options{FS: samples(t)})
	defer loader.Close()
	m := must(must(ldtk.Load(loader, "LDtkToUnity/TestAllFields.ldtk")).Levels()[0].Load(loader))
	var f struct {
		Integer                    int
		Boolean                    bool
		Float                      float32
		String, SomeEnum, FilePath string
		Color                      color.Color
		Point                      tilemap.Cell
		PointArray                 []geom.Vec
		Tile                       *texture.Frame
		EntityRef                  ldtk.Ref
		EntityRefArray             []*tilemap.Object
		IntegerArray               []*int
	}
	for o := range m.Objects() {
		if err := o.Properties().Decode(&f); err != nil {
			t.Errorf("object %d: %v", o.ID(), err)
		}
	}
	_ = m.Object("TestAllFields").Properties().Decode(&f)
	if f.Integer != 12345 || f.String != "test the string" || f.SomeEnum != "Omega" || !strings.HasPrefix(f.FilePath, "LDtkToUnity/") ||
		f.Color == nil || f.Tile == nil || f.EntityRef.Find(m) == nil || len(f.PointArray) == 0 || !m.Bounds().Contains(f.PointArray[0]) {
		t.Errorf("the fields are %+v", f)
	}
}
