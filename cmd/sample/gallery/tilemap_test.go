package gallery_test

import (
	"math"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/tilemap"
)

func clickCell(g *cocostest.Game, level *tilemap.Map, cell tilemap.Cell) {
	g.Click(level.Scene().Camera().WorldToScreen(level.CellCenter(cell)))
}

func TestTilemapHeroCollectsACoinAndFallsIntoADugHole(t *testing.T) {
	g := open(t, "tilemap")
	level, hero := find[*tilemap.Map](t, g, "level"), find[*sprite.Sprite](t, g, "hero")
	coins := func() int { return len(slices.Collect(level.ObjectsOfClass("coin"))) }
	before := coins()
	g.Advance(0.5)
	g.PressKey(input.KeyArrowRight)
	g.Advance(0.45)
	g.ReleaseKey(input.KeyArrowRight)
	g.TapKey(input.KeyArrowUp)
	g.Advance(0.2)
	g.MatchGolden("testdata/tilemap.png")
	g.Advance(1)
	if coins() != before-1 {
		t.Errorf("%d of %d coins are left, want one taken", coins(), before)
	}

	standing := hero.Position()
	for _, x := range []int{7, 8} {
		clickCell(g, level, tilemap.Cell{X: x, Y: 12})
	}
	g.Advance(1)
	if math.Abs(standing.Y-hero.Position().Y-32) > 0.5 {
		t.Errorf("the hero went from %v to %v, want one cell down", standing, hero.Position())
	}
}

func TestTilemapBoardsChangeTheCellThatIsClicked(t *testing.T) {
	g := open(t, "tilemap")
	for _, name := range []string{"Isometric", "Hexagonal"} {
		click(t, g, name)
		level, corner := find[*tilemap.Map](t, g, "level"), tilemap.Cell{X: 0, Y: 8}
		clickCell(g, level, corner)
		if class := level.TileInfo(level.TileLayer("ground").Tile(corner)).Class; class != "sand" {
			t.Errorf("%s: the water became %q, want sand", name, class)
		}
		g.MatchGolden("testdata/tilemap-" + level.Orientation().String() + ".png")
	}
}
