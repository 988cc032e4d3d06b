package tilemap_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

// pit has grass (tile 0), a hole (1), a hole's edge along the top (2), and its corner at the top left (3),
// which may be turned.
const pit = `<transformations rotate="1"/><wangsets><wangset name="Ground" type="corner"><wangcolor name="Grass"/><wangcolor name="Hole"/>
<wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
<wangtile tileid="2" wangid="0,1,0,2,0,2,0,1"/><wangtile tileid="3" wangid="0,1,0,2,0,1,0,1"/></wangset></wangsets>`

func TestAHoleGetsItsEdgesAndCanBeFilledAgain(t *testing.T) {
	m := parse(t, tmx(orthogonal, pit, csvLayer("ground", "1,1,1,1, 1,1,1,1, 1,1,9,1")))
	ground := m.TileLayer("ground")
	cells := func() (all []tilemap.Tile) {
		for _, tile := range ground.Tiles() {
			all = append(all, tile)
		}
		return all
	}
	const right, about, left = tilemap.FlipDiagonal | tilemap.FlipX, tilemap.FlipX | tilemap.FlipY, tilemap.FlipDiagonal | tilemap.FlipY
	before := cells()
	ground.Paint(tilemap.Cell{X: 1, Y: 1}, m.Terrain("Hole"))
	if wanted := []tilemap.Tile{4, 3, 4 | right, 1, 3 | left, 2, 3 | right, 1, 4 | left, 3 | about, 9, 1}; !slices.Equal(cells(), wanted) {
		t.Errorf("the cells are %x, want %x", cells(), wanted)
	}
	ground.Paint(tilemap.Cell{X: 1, Y: 1}, m.Terrain("Grass"))
	if !slices.Equal(cells(), before) {
		t.Errorf("filled again, the cells are %x", cells())
	}
	ground.Paint(tilemap.Cell{}, m.Terrain("Ground"))
	want(t, "an erased cell", ground.Tile(tilemap.Cell{}), 0)
	testenv.Panics(t, func() { m.Terrain("Lava") }, `"Grass" "Hole"`)
}

func TestPaintingTiledsOwnDesertLeavesNoSeam(t *testing.T) {
	folder := os.DirFS(filepath.Join(testenv.Corpus(t), "maps", "desert"))
	tileset, _ := fs.ReadFile(folder, "desert.tsx")
	marks := map[int][]string{}
	for _, found := range regexp.MustCompile(`tileid="(\d+)" wangid="([\d,]+)"`).FindAllStringSubmatch(string(tileset), -1) {
		id, _ := strconv.Atoi(found[1])
		marks[id] = strings.Split(found[2], ",")
	}
	m := load(t, folder, "desert.tmx")
	ground, random := m.TileLayer("Ground"), rand.New(rand.NewPCG(1, 2))
	marksAt := func(x, y int) []string { return marks[m.TileInfo(ground.Tile(tilemap.Cell{X: x, Y: y})).Index] }
	for cell := range ground.Tiles() {
		ground.SetTile(cell, m.FindTile("Desert", 29))
	}
	for range 150 {
		ground.Paint(tilemap.Cell{X: random.IntN(40), Y: random.IntN(40)}, m.Terrain("Brick"))
	}
	bricks, seams := 0, 0
	for i := range 39 * 39 {
		here, right, below := marksAt(i%39, i/39), marksAt(i%39+1, i/39), marksAt(i%39, i/39+1)
		if here[3] == "2" {
			bricks++
		}
		if here[1] != right[7] || here[3] != right[5] || here[3] != below[1] || here[5] != below[7] {
			seams++
		}
	}
	if bricks < 180 || seams > 0 {
		t.Errorf("%d corners of brick, and %d seams", bricks, seams)
	}
}

func TestAWorldPlacesItsMaps(t *testing.T) {
	room := tmx(orthogonal, "", "")
	files := tiledtest.Files("w/a.tmx", room, "w/p_1_-2.tmx", room, "w/sheet.png", sheet, "w/all.world", `{"type": "world",
		"maps": [{"fileName": "a.tmx", "x": -64, "y": 10}],
		"patterns": [{"regexp": "p_(\\d+)_(-?\\d+)\\.tmx", "multiplierX": 64, "multiplierY": 48, "offsetX": 5}]}`,
		"w/lost.world", `{"maps": [{"fileName": "b.tmx", "width": 1, "height": 1}]}`)
	world, err := tiledtest.Load(files, tilemap.WorldKind, "w/all.world")
	want(t, "the maps", fmt.Sprint(world.Maps, err), fmt.Sprint([]tilemap.WorldMap{
		{File: "w/a.tmx", Bounds: geom.R(-64, -58, 64, 48)}, {File: "w/p_1_-2.tmx", Bounds: geom.R(69, 48, 64, 48)},
	}, nil))
	loader := asset.NewLoader(asset.Options{FS: files})
	defer loader.Close()
	near := slices.Collect(world.In(geom.R(60, 60, 20, 20)))
	m, err := near[0].Load(loader)
	want(t, "the map in view", fmt.Sprint(len(near), m.BoundingBox(), err), fmt.Sprint(1, near[0].Bounds, nil))
	if _, err = tilemap.LoadWorld(loader, "w/lost.world"); err == nil || !strings.Contains(err.Error(), "b.tmx") {
		t.Errorf("a missing map gives %v", err)
	}
}
