package tilemap_test

import (
	"fmt"
	"image/color"
	"io/fs"
	"math"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

var (
	red    = color.NRGBA{R: 0xff, A: 0xff}
	green  = color.NRGBA{G: 0xff, A: 0xff}
	blue   = color.NRGBA{B: 0xff, A: 0xff}
	yellow = color.NRGBA{0xff, 0xff, 0, 0xff}
)

// sheet has 3×3 tiles of 16 pixels, all red but for the fifth, which is green.
var sheet = tiledtest.PNG(48, 48, func(x, y int) color.NRGBA {
	if x/16 == 1 && y/16 == 1 {
		return green
	}
	return red
})

const orthogonal = `orientation="orthogonal" width="4" height="3"`

// tmx returns a map of 16-pixel cells whose one tileset is cut from sheet.png.
func tmx(attributes, tiles, layers string) string {
	return fmt.Sprintf(`<map %s tilewidth="16" tileheight="16">
<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16"><image source="sheet.png"/>%s</tileset>
%s
</map>`, attributes, tiles, layers)
}

func csvLayer(name, cells string) string {
	return fmt.Sprintf(`<layer name=%q><data encoding="csv">%s</data></layer>`, name, cells)
}

// filesWith returns map.tmx, sheet.png and more names and contents.
func filesWith(text string, more ...string) fstest.MapFS {
	return tiledtest.Files(append([]string{"map.tmx", text, "sheet.png", sheet}, more...)...)
}

func load(tb testing.TB, files fs.FS, name string) *tilemap.Map {
	tb.Helper()
	data, err := tiledtest.Load(files, tilemap.Kind, name)
	if err != nil {
		tb.Fatal(err)
	}
	return tilemap.New(data)
}

func parse(tb testing.TB, text string, more ...string) *tilemap.Map {
	tb.Helper()
	return load(tb, filesWith(text, more...), "map.tmx")
}

// play runs a game of 200×120 points, on blue, whose scene holds map.tmx.
func play(tb testing.TB, files fs.FS) (*cocostest.Game, *tilemap.Map) {
	tb.Helper()
	var m *tilemap.Map
	g := cocostest.New(tb, cocos.App{
		DesignSize: geom.Size{W: 200, H: 120}, Assets: files, ClearColor: blue,
		OnLaunch: func(d *cocos.Director) (err error) {
			d.Assets().ExpectReloads()
			if m, err = tilemap.Load(d.Assets(), "map.tmx"); err != nil {
				return err
			}
			scene := node.NewScene()
			scene.AddChild(m)
			d.RunWithScene(scene)
			return nil
		},
	})
	return g, m
}

func wantColorAt(t *testing.T, g *cocostest.Game, at geom.Vec, want color.NRGBA) {
	t.Helper()
	screen := g.Screenshot()
	if got := screen.RGBAAt(int(at.X), screen.Rect.Dy()-1-int(at.Y)); got != color.RGBA(want) {
		t.Errorf("the screen is %v at %v, want %v", got, at, want)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s = %v, want %v", what, got, wanted)
	}
}

func wantRect(t *testing.T, what string, got, wanted geom.Rect) {
	t.Helper()
	if math.Max(got.Min().Dist(wanted.Min()), got.Max().Dist(wanted.Max())) > 1e-6 {
		t.Errorf("%s = %v, want %v", what, got, wanted)
	}
}
