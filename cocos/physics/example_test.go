package physics_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
)

func Example() {
	scene, hero, coin := node.NewScene(), node.New(), node.New()
	scene.AddChild(hero)
	scene.AddChild(coin)
	hero.SetPosition(geom.V(0, 50))
	coin.SetPosition(geom.V(120, 10))

	world := physics.NewWorld(scene, physics.Options{Gravity: geom.V(0, -1500)})
	world.AddStatic(scene, collide.Chain(geom.V(-50, 0), geom.V(200, 0), geom.V(200, 100)))
	body := world.AddDynamic(hero, collide.Box(geom.R(-8, 0, 16, 24)))
	body.SetVelocity(geom.V(150, 0))

	pickup := collide.Circle(geom.Vec{}, 6)
	pickup.Sensor = true
	world.AddStatic(coin, pickup).OnContactBegin(func(*physics.Contact) {
		fmt.Println("a coin")
		coin.RemoveFromParent()
	})

	d, err := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}})
	for tick := 0; tick < 120 && err == nil; tick++ {
		err = d.Update()
	}
	if err != nil {
		log.Fatal(err)
	}
	defer d.Close()
	fmt.Printf("%.0f %v %v\n", hero.Position(), body.OnFloor(), body.OnWall())
	// Output:
	// a coin
	// {192 0} true true
}
