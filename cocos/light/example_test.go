package light_test

import (
	"fmt"
	"image/color"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
)

func ExampleWorld_BrightnessAt() {
	scene, lit := node.NewScene(), light.NewWorld()
	scene.AddChild(lit)
	lit.AddChild(light.NewPoint(color.White, 200))
	crate := node.AddAt(lit, node.New(), geom.V(40, -10))
	lit.AddCaster(crate, collide.Box(geom.R(0, 0, 20, 20)))

	d, err := cocos.NewDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}})
	if err != nil {
		panic(err)
	}
	defer d.Close()
	if err := d.Step(0); err != nil {
		panic(err)
	}
	fmt.Printf("in the open: %.2f\n", lit.BrightnessAt(geom.V(0, 100)))
	fmt.Printf("behind the crate: %.2f\n", lit.BrightnessAt(geom.V(100, 0)))
	// Output:
	// in the open: 0.25
	// behind the crate: 0.00
}
