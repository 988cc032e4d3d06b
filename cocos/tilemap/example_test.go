package tilemap_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/tilemap"
)

func Example() {
	var tiles bytes.Buffer
	if err := png.Encode(&tiles, image.NewRGBA(image.Rect(0, 0, 48, 48))); err != nil {
		log.Fatal(err)
	}
	// In a game, the loader is d.Assets().
	loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{
		"tiles.png": {Data: tiles.Bytes()},
		"level.tmx": {Data: []byte(`<map width="3" height="2" tilewidth="16" tileheight="16">
			<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/><tile id="4" type="coin"/></tileset>
			<layer name="ground"><data encoding="csv">0,5,0, 1,1,1</data></layer>
			<objectgroup><object name="start" x="24" y="4"><point/></object></objectgroup></map>`)},
	}})
	defer loader.Close()
	level, err := tilemap.Load(loader, "level.tmx")
	if err != nil {
		fmt.Println(err)
		return
	}

	start, ground := level.Object("start").Position(), level.TileLayer("ground")
	if cell := ground.CellAt(start); level.TileInfo(ground.Tile(cell)).Class == "coin" {
		fmt.Println("a coin at", start, "in the cell", cell)
		ground.SetTile(cell, 0)
	}
	for _, shape := range ground.CellShapes(nil) {
		fmt.Println("solid:", shape.Bounds())
	}
	// Output:
	// a coin at {24 28} in the cell {1 0}
	// solid: {0 0 48 16}
}
