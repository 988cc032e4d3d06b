package tilemap_test

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestAMistypedNameGetsTheNearMisses(t *testing.T) {
	m := parse(t, tmx(orthogonal, "", `<layer name="ground"/><objectgroup name="things"><object name="spawn1"/><object name="Exit door"/></objectgroup>`))
	testenv.Panics(t, func() { m.TileLayer("grond") }, `"ground"`)
	testenv.Panics(t, func() { m.ObjectLayer("thigns") }, `"things"`)
	testenv.Panics(t, func() { m.Layer("Ground") }, `"ground"`)
	testenv.Panics(t, func() { m.Object("exit_door") }, `"Exit door"`)
	testenv.Panics(t, func() { m.TileLayer("walls").Shapes() }, "tile layer")
	if m.Object("spawn2") != nil || m.Has("grond") || !m.Has("ground") || !m.Has("spawn1") {
		t.Error("a name that is only missing is not told from one that is there")
	}
}

func TestALayerWithNoShapesSaysSoOnce(t *testing.T) {
	var log strings.Builder
	files := filesWith(tmx(orthogonal, "", csvLayer("ground", strings.Repeat("1,", 12))))
	loader := asset.NewLoader(asset.Options{FS: files, Logger: slog.New(slog.NewTextHandler(&log, nil))})
	defer loader.Close()
	m, err := tilemap.Load(loader, "map.tmx")
	if err != nil {
		t.Fatal(err)
	}
	m.TileLayer("ground").Shapes()
	m.TileLayer("ground").Shapes()
	want(t, "warnings that name CellShapes", strings.Count(log.String(), "CellShapes"), 1)
}

func TestHexagonsOfAnOddSizeLieAsInTodaysTiled(t *testing.T) {
	for axis, far := range map[string]tilemap.Cell{"y": {Y: 40}, "x": {X: 40}} {
		m := parse(t, fmt.Sprintf(`<map orientation="hexagonal" width="41" height="41" tilewidth="33" tileheight="33" hexsidelength="17" staggeraxis=%q/>`, axis))
		want(t, "forty steps along "+axis, m.CellCenter(far).Sub(m.CellCenter(tilemap.Cell{})).Len(), 40*25)
	}
}
