package ldtk_test

import (
	"fmt"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/tilemap/ldtk"
)

func Example() {
	loader := asset.NewLoader(asset.Options{FS: files()}) // a game has d.Assets()
	defer loader.Close()
	project, _ := ldtk.Load(loader, "maps/p.ldtk")
	level, _ := project.Level("A").Load(loader)

	type doorFields struct{ To ldtk.Ref }
	err := level.Spawn(tilemap.Classes{"Door": tilemap.ClassOf(func(o *tilemap.Object, f doorFields) *node.Node {
		fmt.Println("a door at", o.Position().X, "leads to", project.Level(f.To.Level).Name)
		return node.New()
	})})
	fmt.Println(len(level.TileLayer("Walls").Shapes()), "shapes;", err)
	// Output:
	// a door at 8 leads to B
	// 2 shapes; <nil>
}
