package tilemap_test

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/format/tiled"
	"github.com/gocos/gocos/internal/format/tiled/picture"
	"github.com/gocos/gocos/internal/testkit/gputest"
	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

// drawBoth draws a map as a game does, and as the tool does but for the editor's outlines,
// which it reports.
func drawBoth(t *testing.T, files fs.FS, name string, withObjects bool) (game, tool *image.RGBA, outlined bool) {
	t.Helper()
	gputest.Need(t)
	still, err := tiledtest.Load(files, picture.Kind, name)
	if err != nil {
		t.Fatal(err)
	}
	for l := range still.AllLayers() {
		for _, o := range l.Objects {
			if o.Shape != tiled.TileObject {
				o.Visible, outlined = false, withObjects
			}
		}
	}
	if tool, err = still.Draw(withObjects); err != nil {
		t.Fatal(err)
	}

	m := load(t, files, name)
	for l := range m.Layers() {
		l.SetParallax(geom.V(1, 1))
		if _, ok := l.Self().(*tilemap.ObjectLayer); ok && !withObjects {
			l.SetVisible(false)
		}
	}
	screen, frame := ebiten.NewImage(tool.Rect.Dx(), tool.Rect.Dy()), still.Frame()
	defer screen.Deallocate()
	var canvas render.Canvas
	canvas.SetTarget(render.Target{Image: screen, Clip: tool.Rect})
	new(node.Painter).Paint(&canvas, m, render.Placement{
		Transform: geom.Affine{A: 1, D: -1, TX: -frame.X, TY: m.ContentSize().H - frame.Y}, Tint: render.ColorOf(nil),
	})
	canvas.Flush()
	return gputest.Read(screen), tool, outlined
}

func TestCorpusLooksInAGameAsItDoesInTiled(t *testing.T) {
	for _, e := range tiledtest.Corpus(t) {
		t.Run(e.Picture, func(t *testing.T) {
			game, tool, outlined := drawBoth(t, e.Files, e.Map, e.WithObjects)
			wanted := tiledtest.ReadPNG(t, e.Files, e.Picture)
			if outlined || e.LacksTemplates { // a game shows no outlines; the tool's own test has them
				wanted = tool
			}
			likeness := tiledtest.Likeness(t, game, wanted)
			t.Logf("%.3f%%", likeness)
			if likeness < 99.5 {
				t.Errorf("only %.2f%% of the pixels match", likeness)
			}
		})
	}
}

func TestRandomMapsLookAlikeInAGameAndInTheTool(t *testing.T) {
	for seed := range uint64(48) {
		game, tool, _ := drawBoth(t, tiledtest.Random(seed, true), "map.tmx", true)
		if likeness := tiledtest.Likeness(t, game, tool); likeness < 99.9 {
			t.Errorf("seed %d: only %.2f%% of the pixels match", seed, likeness)
		}
	}
}

func TestTilesOfOneLayerComeFromTheirOwnTilesets(t *testing.T) {
	const tileset = `<tileset name=%q tilewidth="16" tileheight="16"><image source=%q/></tileset>`
	g, m := play(t, filesWith(`<map width="2" height="1" tilewidth="16" tileheight="16">
		<tileset firstgid="1" source="sets/a.tsx"/><tileset firstgid="10" source="sets/b.tsx"/>`+csvLayer("ground", "5,10")+`</map>`,
		"sets/a.tsx", fmt.Sprintf(tileset, "a", "../sheet.png"), "sets/b.tsx", fmt.Sprintf(tileset, "b", "b.png"),
		"sets/b.png", tiledtest.PNG(16, 16, func(int, int) color.NRGBA { return yellow })))
	for x, wanted := range []string{"a 4", "b 0"} {
		info := m.TileInfo(m.TileLayer("ground").Tile(tilemap.Cell{X: x}))
		want(t, "the tile", fmt.Sprint(info.Tileset, " ", info.Index), wanted)
	}
	wantColorAt(t, g, geom.V(8, 8), green)
	wantColorAt(t, g, geom.V(24, 8), yellow)
}

func TestAFlippedTileObjectIsDrawnMirroredInItsPlace(t *testing.T) {
	g, m := play(t, filesWith(tmx(orthogonal, "", `<objectgroup><object name="o" gid="2147483653" x="20" y="40" width="16" height="16"/></objectgroup>`),
		"sheet.png", tiledtest.PNG(48, 48, func(x, _ int) color.NRGBA { return [...]color.NRGBA{green, yellow}[x/8%2] })))
	o := m.Object("o")
	if tile := o.Tile(); tile.ID() != 5 || !tile.Has(tilemap.FlipX) || tile.Has(tilemap.FlipY) {
		t.Errorf("the tile is %d with the bits %x, want 5 with FlipX", tile.ID(), uint32(tile))
	}
	wantRect(t, "its box", o.BoundingBox(), geom.R(20, 8, 16, 16))
	for at, c := range map[geom.Vec]color.NRGBA{{X: 20, Y: 8}: yellow, {X: 35, Y: 23}: green, {X: 19, Y: 8}: blue, {X: 36, Y: 23}: blue, {X: 20, Y: 7}: blue} {
		wantColorAt(t, g, at, c)
	}
}

func TestNoSeamOrNeighbourShowsAtAnyZoom(t *testing.T) {
	// The green diamond has a clear surround, as isometric art does.
	diamond := tiledtest.PNG(48, 48, func(x, y int) color.NRGBA {
		switch dx, dy := 2*(x%16)-15, 2*(y%16)-15; {
		case x/16 != 1 || y/16 != 1:
			return red
		case max(dx, -dx)+max(dy, -dy) <= 16:
			return green
		}
		return color.NRGBA{}
	})
	cells := csvLayer("ground", strings.Repeat("5,2147483653,2684354565,5,1073741829,", 80*80/5))
	for _, c := range []struct {
		orientation, art string
		filter           render.Filter
	}{
		{"orthogonal", sheet, render.FilterNearest}, {"orthogonal", sheet, render.FilterLinear},
		{"isometric", diamond, render.FilterNearest}, {"staggered", diamond, render.FilterNearest},
	} {
		g, m := play(t, filesWith(tmx(fmt.Sprintf(`orientation=%q width="80" height="80"`, c.orientation), "", cells), "sheet.png", c.art))
		m.SetFilter(c.filter)
		camera := m.Scene().Camera()
		for i, zoom := range []float64{1.37, 1.37, 1.37, 1, 1, 0.5, 0.73, 2.5, 11.1} {
			camera.SetZoom(zoom)
			camera.SetRotation(float64(i / 6 * 17))
			camera.SetPosition(m.Bounds().Center().Add(geom.V(0.25*float64(i)+0.5, 0.137*float64(i*i))))
			screen, wrong := g.Screenshot(), 0
			for p := 0; p < len(screen.Pix); p += 4 {
				if [4]byte(screen.Pix[p:]) != [4]byte{0, 0xff, 0, 0xff} {
					wrong++
				}
			}
			if wrong > 0 {
				t.Errorf("%s, filter %d, view %d at zoom %v: %d pixels are not green", c.orientation, c.filter, i, zoom, wrong)
			}
		}
	}
}

const blinking = `<tile id="0"><animation><frame tileid="4" duration="100"/><frame tileid="1" duration="200"/></animation></tile>`

func TestTilesAnimateOnTheMapsClock(t *testing.T) {
	g, m := play(t, filesWith(tmx(`width="1" height="1"`, blinking, csvLayer("", "1")+`<objectgroup><object gid="1" x="16" y="16"/></objectgroup>`)))
	for _, step := range []struct {
		seconds, scale float64
		shown          color.NRGBA
	}{{0, 1, green}, {0.1, 1, red}, {0.2, 0, red}, {0.2, 1, green}, {0.1, 0.5, green}} {
		m.SetTimeScale(step.scale)
		g.Advance(step.seconds)
		wantColorAt(t, g, geom.V(8, 8), step.shown)
		wantColorAt(t, g, geom.V(24, 8), step.shown)
	}
}

func TestParallaxIsAsInTiledAtAnyZoom(t *testing.T) {
	// The green tile's middle is at (24, 24), and nothing is shifted in a view of (10, 40).
	g, m := play(t, filesWith(tmx(orthogonal+` parallaxoriginx="-10" parallaxoriginy="-8"`, "",
		`<group parallaxx="0.5"><layer parallaxx="0.5" parallaxy="0"><data encoding="csv">0,0,0,0, 0,5,0,0, 0,0,0,0</data></layer></group>`)))
	camera := m.Scene().Camera()
	camera.SetZoom(2)
	camera.SetPosition(geom.V(90, 300))
	middle := camera.WorldToScreen(geom.V(24+80*0.75, 24+260))
	for offset, c := range map[geom.Vec]color.NRGBA{{X: -16, Y: -16}: green, {X: 15, Y: 15}: green, {X: -17}: blue, {X: 16}: blue, {Y: 16}: blue, {Y: -17}: blue} {
		wantColorAt(t, g, middle.Add(offset), c)
	}
}

func filled(orientation string, side int) string {
	return tmx(fmt.Sprintf(`orientation=%q width="%d" height="%d" hexsidelength="8"`, orientation, side, side), blinking,
		`<imagelayer repeatx="1" parallaxx="0.5"><image source="sheet.png"/></imagelayer>`+
			csvLayer("ground", strings.Repeat("1,5,", side*side/2))+`<objectgroup><object gid="1" x="16" y="16"/></objectgroup>`)
}

func TestOnlyWhatIsInViewIsDrawnAndNothingAllocates(t *testing.T) {
	for _, orientation := range []string{"orthogonal", "isometric", "staggered", "hexagonal"} {
		var vertices []int
		for _, side := range []int{60, 300} {
			g, m := play(t, filesWith(filled(orientation, side)))
			m.Scene().Camera().SetPosition(m.CellCenter(tilemap.Cell{X: 30, Y: 30}))
			testenv.NoAllocs(t, orientation, func() {
				g.Tick()
				g.Director().Draw(nil)
			})
			vertices = append(vertices, g.Director().Stats().Vertices)
			want(t, "batches", g.Director().Stats().Batches, 1)
		}
		if vertices[0] != vertices[1] || vertices[0] < 4*200*120/16/16 || vertices[0] > 4*300 {
			t.Errorf("%s: a small and a large map draw %v vertices", orientation, vertices)
		}
	}
}

func TestATallTileShowsWhenItsCellIsOutOfView(t *testing.T) {
	g, m := play(t, filesWith(strings.Replace(tmx(`width="20" height="20"`, "", `<layer name="ground"/>`), "</tileset>",
		`</tileset><tileset firstgid="10" name="trees"><tile id="0"><image source="tree.png"/></tile></tileset>`, 1),
		"tree.png", tiledtest.PNG(100, 200, func(int, int) color.NRGBA { return yellow })))
	m.TileLayer("ground").SetTile(tilemap.Cell{X: 0, Y: 19}, m.FindTile("trees", 0))
	m.SetPosition(geom.V(-95, -195))
	wantColorAt(t, g, geom.V(4, 4), yellow)
	wantColorAt(t, g, geom.V(5, 5), blue)
}
