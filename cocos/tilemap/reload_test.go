package tilemap_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/tilemap"
)

func save(g *cocostest.Game, files fstest.MapFS, text string) {
	files["map.tmx"] = &fstest.MapFile{Data: []byte(text)}
	g.Director().Assets().Reload("map.tmx")
	g.WaitForLoads()
}

func TestAMapThatWasReplacedHearsOfNoReloadUntilItIsShownAgain(t *testing.T) {
	version := func(tile int) string {
		return tmx(`width="1" height="1"`, "", csvLayer("ground", fmt.Sprint(tile)))
	}
	files := filesWith(version(1))
	g, first := play(t, files)
	scene := g.Director().RunningScene()
	made := []*tilemap.Map{first}
	var follow func(*tilemap.Map)
	follow = func(m *tilemap.Map) {
		m.OnReload(func() {
			m.RemoveFromParent()
			fresh, err := tilemap.Load(g.Director().Assets(), "map.tmx")
			want(t, "the error", err, nil)
			made = append(made, fresh)
			scene.AddChild(fresh)
			follow(fresh)
		})
	}
	follow(first)
	for tile := 2; tile <= 4; tile++ {
		save(g, files, version(tile))
	}
	want(t, "the maps made by three saves", len(made), 4)
	scene.AddChild(first)
	want(t, "the tile of the first, shown again", first.TileLayer("ground").Tile(tilemap.Cell{}), 4)
	want(t, "the maps made by then", len(made), 5)
	runtime.KeepAlive(made)
}

func TestATerrainFollowsTilesThatAReloadRenumbers(t *testing.T) {
	files := filesWith(tmx(`width="1" height="1"`, pit, csvLayer("ground", "1")))
	g, m := play(t, files)
	hole := m.Terrain("Hole")
	save(g, files, strings.Replace(tmx(`width="1" height="1"`, pit, csvLayer("ground", "21")), `firstgid="1"`, `firstgid="21"`, 1))
	m.TileLayer("ground").Paint(tilemap.Cell{}, hole)
	want(t, "the hole", m.TileLayer("ground").Tile(tilemap.Cell{}), 22)

	// A terrain that the artist has removed paints nothing.
	save(g, files, tmx(`width="1" height="1"`, "", csvLayer("ground", "5")))
	m.TileLayer("ground").Paint(tilemap.Cell{}, hole)
	want(t, "the cell", m.TileLayer("ground").Tile(tilemap.Cell{}), 5)
}
