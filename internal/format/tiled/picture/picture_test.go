package picture_test

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/format/tiled/picture"
	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

func draw(t *testing.T, files fs.FS, name string, withObjects bool) *image.RGBA {
	t.Helper()
	m, err := tiledtest.Load(files, picture.Kind, name)
	if err != nil {
		t.Fatal(err)
	}
	drawn, err := m.Draw(withObjects)
	if err != nil {
		t.Fatal(err)
	}
	return drawn
}

func TestCorpusLooksAsItDoesInTiled(t *testing.T) {
	for _, e := range tiledtest.Corpus(t) {
		t.Run(e.Picture, func(t *testing.T) {
			if e.LacksTemplates {
				t.Skip("the expected picture is wrong: it lacks the objects from templates")
			}
			likeness := tiledtest.Likeness(t, draw(t, e.Files, e.Map, e.WithObjects), tiledtest.ReadPNG(t, e.Files, e.Picture))
			t.Logf("%.3f%%", likeness)
			if likeness < 99.5 {
				t.Errorf("only %.2f%% of the pixels match", likeness)
			}
		})
	}
}

func TestRandomMapsLookAsTmxrasterizerDrawsThem(t *testing.T) {
	program := testenv.Program(t, "tmxrasterizer")
	for seed := range uint64(48) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			dir, files := t.TempDir(), tiledtest.Random(seed, true)
			if err := os.CopyFS(dir, files); err != nil {
				t.Fatal(err)
			}
			cmd := exec.Command(program, "--no-smoothing", "map.tmx", "want.png")
			cmd.Dir, cmd.Env = dir, append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
			if likeness := tiledtest.Likeness(t, draw(t, files, "map.tmx", true), tiledtest.ReadPNG(t, os.DirFS(dir), "want.png")); likeness < 99.5 {
				t.Errorf("only %.2f%% of the pixels match", likeness)
			}
		})
	}
}

func TestThePictureGrowsByTheOffsetsOfLayers(t *testing.T) {
	drawn := draw(t, tiledtest.Files("t.png", tiledtest.Plain(8, 8), "m.tmx", `<map width="2" height="1" tilewidth="8" tileheight="8">
		<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="t.png"/></tileset>
		<group offsetx="-3"><layer offsety="4.5" opacity="0.5"><data encoding="csv">1,0</data></layer></group>
		<objectgroup offsetx="5" visible="0"/></map>`), "m.tmx", true)
	if drawn.Rect.Size() != image.Pt(24, 13) || drawn.RGBAAt(0, 12).A != 128 || drawn.RGBAAt(8, 12).A != 0 || drawn.RGBAAt(0, 3).A != 0 {
		t.Errorf("the picture is %v, with %v at the tile's corner", drawn.Rect.Size(), drawn.RGBAAt(0, 12))
	}
}

func TestAHugePictureIsRefusedAndAHugeObjectIsNot(t *testing.T) {
	files := tiledtest.Files(
		"huge.tmx", `<map width="9000" height="9000" tilewidth="64" tileheight="64"/>`,
		"object.tmx", `<map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup><object x="-1e9" y="-1e9" width="2e9" height="2e9"/></objectgroup></map>`)
	m, err := tiledtest.Load(files, picture.Kind, "huge.tmx")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := m.Draw(true); err == nil || !strings.Contains(err.Error(), "576000×576000") {
		t.Errorf("error = %v", err)
	}
	if got := draw(t, files, "object.tmx", true).RGBAAt(4, 4).A; got != 50 {
		t.Errorf("inside the object the alpha is %d, want 50", got)
	}
}
