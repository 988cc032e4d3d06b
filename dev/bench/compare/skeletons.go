package main

import (
	"fmt"
	"log"
	"os"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/dev/bench"
)

// skeletons plays a real character if the test files are beside the checkout, or else the gallery's.
func skeletons() bench.Comparison {
	const n = 500
	folder, name := "../../shared/art/dragonbones/DragonBonesJS/mecha_1406", "mecha_1406_ske.json"
	if _, err := os.Stat(folder); err != nil {
		folder, name = "../cmd/sample/assets/files/skeleton", "robot_ske.json"
	}
	loader := asset.NewLoader(asset.Options{FS: os.DirFS(folder)})
	data, err := skeleton.Load(loader, name)
	loader.Close()
	if err != nil {
		log.Fatal(err)
	}
	crowd := func(shift geom.Vec) func(*node.Scene) {
		return func(scene *node.Scene) {
			for i, m := range bench.NewMovers(n) {
				s := node.AddAt(scene, skeleton.New(data), geom.V(20+0.9*m.X, 10+0.9*m.Y).Add(shift))
				s.SetScale(0.1) // Its parts are then about as large as the sprites.
				s.Play("walk")
				s.Seek(float64(i) / n)
			}
		}
	}
	sprites := n * len(skeleton.New(data).Parts())
	return bench.Comparison{
		Contenders: []bench.Contender{
			bench.Engine(fmt.Sprint(sprites, " moving sprites"), func(scene *node.Scene) { addMoving(scene, sprites, squares(1)) }),
			bench.Engine("skeletons", crowd(geom.Vec{})),
			bench.Engine("off screen", crowd(geom.V(2*bench.Width, 0))),
		},
		Turns:  15,
		Report: bench.Table(fmt.Sprintf("%d walking copies of %s, against a sprite for each visible slot", n, data.Name())),
	}
}
