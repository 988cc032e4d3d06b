package navnode_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/nav/navnode"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
)

func Example() {
	scene := node.NewScene()
	hero := node.AddAt(scene, node.New(), geom.V(300, 40))
	enemy := node.AddAt(scene, node.New(), geom.V(40, 40))
	world := physics.NewWorld(scene, physics.Options{})
	world.AddStatic(scene, collide.Box(geom.R(160, 0, 16, 200)))

	grid := navnode.FromWorld(world, geom.R(0, 0, 400, 300), 16, collide.Query{})
	crowd := navnode.NewCrowd(scene, grid)
	agent := crowd.Add(enemy, nav.AgentOptions{Speed: 120, Radius: 6})
	agent.Chase(crowd.Target(hero))

	d, err := cocos.NewHeadlessDirector(cocos.App{DesignSize: geom.Size{W: 400, H: 300}, OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}})
	for err == nil && !agent.Arrived() {
		err = d.Update()
	}
	if err != nil {
		log.Fatal(err)
	}
	d.Close()
	fmt.Printf("%.0f\n", enemy.Position())
	// Output: {300 40}
}
