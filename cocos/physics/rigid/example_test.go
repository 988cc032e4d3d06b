package rigid_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/rigid"
)

func Example() {
	scene, hatch := node.NewScene(), node.New()
	scene.AddChild(hatch)

	world := rigid.NewWorld(scene, rigid.Options{Gravity: geom.V(0, -900)})
	body := world.AddDynamic(hatch, collide.Box(geom.R(0, -4, 100, 8)))
	rigid.Pin(nil, body, geom.V(0, 0))
	rigid.RotaryLimit(nil, body, 0, 60)
	latch := rigid.Pin(nil, body, geom.V(100, 0))
	latch.SetBreakForce(200)
	latch.OnBreak(func() { fmt.Println("the latch breaks") })

	d, err := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}})
	for tick := 0; tick < 300 && err == nil; tick++ {
		err = d.Update()
	}
	if err != nil {
		log.Fatal(err)
	}
	d.Close()
	fmt.Printf("open by %.0f degrees\n", hatch.Rotation())
	// Output:
	// the latch breaks
	// open by 60 degrees
}
