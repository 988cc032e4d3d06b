package tilemap_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/tilemap"
)

func wantUsable(t *testing.T, shapes []collide.Shape) {
	t.Helper()
	for _, s := range shapes {
		if err := s.Err(); err != nil {
			t.Error(err)
		}
	}
}

func wantShapes(t *testing.T, shapes []collide.Shape, wanted ...string) {
	t.Helper()
	wantUsable(t, shapes)
	var got []string
	for _, s := range shapes {
		text := fmt.Sprintf("%s%.4g", s.Name, s.Bounds())
		if s.OneWay {
			text += " one way"
		}
		if s.Friction != nil {
			text += fmt.Sprint(" friction ", *s.Friction)
		}
		got = append(got, text)
	}
	want(t, "shapes", strings.Join(got, ", "), strings.Join(wanted, ", "))
}

const shaped = `
	<tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>
	<tile id="1" type="ledge"><properties><property name="oneWay" type="bool" value="true"/></properties>
		<objectgroup><object width="16" height="4"/></objectgroup></tile>
	<tile id="2" type="slope"><objectgroup><object y="16"><polygon points="0,0 8,0 8,-16"/></object></objectgroup></tile>
	<tile id="3"><objectgroup><object name="ice" width="16" height="16"><properties><property name="friction" type="float" value="0.1"/></properties></object></objectgroup></tile>`

func TestDrawnShapesMergeWithTheirLikeAndFlipWithTheirTiles(t *testing.T) {
	m := parse(t, tmx(orthogonal, shaped, csvLayer("l", "2,2,9,2147483651, 1,1,1,1073741826, 1,1,1,4")))
	wantShapes(t, m.TileLayer("l").Shapes(),
		"slope{56 32 8 16}", "ledge{48 16 16 4} one way", "ledge{0 44 32 4} one way", "{0 0 48 32}", "ice{48 0 16 16} friction 0.1")
}

func TestWholeCellsMergeRowsFirstButNotOneWayStacks(t *testing.T) {
	m := parse(t, tmx(orthogonal, shaped, csvLayer("l", "9,0,2,8, 9,0,2,8, 9,9,9,9")))
	wantShapes(t, m.TileLayer("l").CellShapes(func(t tilemap.Tile) bool { return t != 8 }),
		"{0 16 16 32}", "{0 0 64 16}", "ledge{32 16 16 16} one way", "ledge{32 32 16 16} one way")
}

func covering(shapes []collide.Shape, p geom.Vec) (count int) {
	for _, s := range shapes {
		for part := range s.Parts() {
			inside := true
			for i, corner := range part.Points {
				inside = inside && part.Points[(i+1)%len(part.Points)].Sub(corner).Cross(p.Sub(corner)) > 0
			}
			if inside {
				count++
			}
		}
	}
	return count
}

func TestMergedCellsCoverEachTileOnceAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, attributes := range []string{
		`orientation="orthogonal"`, `orientation="isometric"`, `orientation="staggered"`,
		`orientation="staggered" staggeraxis="x"`, `orientation="hexagonal" hexsidelength="6"`,
	} {
		m := parse(t, tmx(attributes+` width="21" height="19"`, "", `<layer name="l" offsetx="0.3" offsety="-7"/>`))
		layer, tiles := m.TileLayer("l"), 0
		for i := range 21 * 19 {
			if random.IntN(8) > 0 {
				layer.SetTile(tilemap.Cell{X: i % 21, Y: i / 21}, 1)
				tiles++
			}
		}
		shapes := layer.CellShapes(nil)
		if m.Orientation() != tilemap.Hexagonal && len(shapes) > tiles/3 {
			t.Errorf("%s: %d shapes for %d tiles", attributes, len(shapes), tiles)
		}
		for range 1000 {
			p := m.Bounds().Inset(-20).At(random.Float64(), random.Float64())
			if got, wanted := covering(shapes, p), int(layer.Tile(layer.CellAt(p))); got != wanted {
				t.Fatalf("%s: %d shapes cover %v, want %d", attributes, got, p, wanted)
			}
		}
	}
}

func TestObjectsGiveUsableShapes(t *testing.T) {
	m := parse(t, tmx(orthogonal, shaped, `<objectgroup name="l" draworder="index" visible="0">
		<object x="0" y="40" width="10" height="8"/><object x="10" y="40" width="20" height="8"/>
		<object name="ball" x="0" y="0" width="10" height="10"><ellipse/></object>
		<object name="hill" y="48"><polyline points="0,0 10,-5 20,0"/></object>
		<object name="crossed"><polygon points="0,0 9,9 9,0 0,9"/></object>
		<object name="plank" gid="2" x="30" y="30" width="32" height="32"/>
		<object name="crate" gid="9" x="1" y="2"/>
		<object name="speck"/><object><point/></object><object width="5" height="5"><text>A</text></object></objectgroup>`))
	wantShapes(t, m.ObjectLayer("l").Shapes(),
		"ball{0 38 10 10}", "hill{0 0 20 5}", "crossed{0 39 9 9}", "{0 0 30 8}", "plank{30 42 32 8} one way", "crate{1 46 16 16}")
	wantShapes(t, m.Object("plank").Shapes(), "plank{0 24 32 8} one way")
	wantShapes(t, m.Object("ball").Shapes(), "ball{0 0 10 10}")
}

func TestAFrictionOfZeroInAMapIsKept(t *testing.T) {
	ice := strings.ReplaceAll(shaped, `value="0.1"`, `value="0"`)
	m := parse(t, tmx(orthogonal, ice, csvLayer("l", "0,0,0,0, 0,0,0,0, 0,1,4,4")))
	wantShapes(t, m.TileLayer("l").Shapes(), "{16 0 16 16}", "ice{32 0 32 16} friction 0")
}
