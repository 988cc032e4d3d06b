package tilemap_test

import (
	"image"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
)

func twoByTwo() tilemap.Spec {
	tiles := texture.FromImage(image.NewRGBA(image.Rect(0, 0, 32, 16)))
	lava := tilemap.TileSpec{Class: "lava", Properties: map[string]string{"heat": "2.5"}}
	return tilemap.Spec{
		Name: "made", Columns: 2, Rows: 2, CellSize: image.Pt(16, 16),
		Tilesets: []tilemap.TilesetSpec{{Texture: tiles}, {Name: "hot", Texture: tiles, Tiles: map[int]tilemap.TileSpec{1: lava}}},
		Layers: []tilemap.LayerSpec{
			{Name: "ground", Tiles: []tilemap.Tile{1, 0, 0, 4 | tilemap.FlipX}},
			{Name: "things", Objects: []tilemap.ObjectSpec{{Name: "drop", Kind: tilemap.TileObject, Tile: 4, Position: geom.V(8, 24)}}},
		},
	}
}

func TestABuiltMapIsLikeALoadedOne(t *testing.T) {
	data, err := tilemap.Build(twoByTwo())
	if err != nil {
		t.Fatal(err)
	}
	m := tilemap.New(data)
	info := m.TileInfo(m.TileLayer("ground").Tile(tilemap.Cell{X: 1, Y: 1}))
	want(t, "the heat of the last cell", info.Properties.Float("heat"), 2.5)
	want(t, "the object's class", m.Object("drop").Class(), "lava")
	wantRect(t, "the object", m.Object("drop").BoundingBox(), geom.R(8, 8, 16, 16))
	want(t, "shapes", len(m.TileLayer("ground").CellShapes(nil)), 2)
}

func TestBuildSaysWhatIsWrong(t *testing.T) {
	for cause, spoil := range map[string]func(*tilemap.Spec){
		"0×2 cells":          func(s *tilemap.Spec) { s.Columns = 0 },
		"needs a texture":    func(s *tilemap.Spec) { s.Tilesets[0].Texture = nil },
		"only 2 tiles":       func(s *tilemap.Spec) { s.Tilesets[1].Tiles[2] = tilemap.TileSpec{} },
		"it has 3 tiles":     func(s *tilemap.Spec) { s.Layers[0].Tiles = s.Layers[0].Tiles[1:] },
		"there is no tile 5": func(s *tilemap.Spec) { s.Layers[0].Tiles[0] = 5 },
	} {
		spec := twoByTwo()
		spoil(&spec)
		if _, err := tilemap.Build(spec); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("error = %v, want one with %q", err, cause)
		}
	}
}
