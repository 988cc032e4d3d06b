package inspect_test

import (
	"fmt"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/inspect"
	"github.com/gocos/gocos/cocos/node"
)

// A game stops itself in the inspector when something goes wrong.
func Example() {
	hero := node.New()
	d, err := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		inspector := inspect.Attach(d, inspect.Options{})

		hero.RunAction(action.MoveBy(1, geom.V(0, -600)))
		hero.ScheduleUpdate(0, func(float64) {
			if hero.Position().Y < -95 {
				inspector.Select(hero)
				inspector.Pause()
			}
		})
		scene := node.NewScene()
		scene.AddChild(hero)
		d.RunWithScene(scene)
		return nil
	}})
	if err != nil {
		panic(err)
	}
	defer d.Close()

	for range 60 {
		if err := d.Update(); err != nil {
			panic(err)
		}
	}
	fmt.Printf("held at y = %.0f\n", hero.Position().Y)
	// Output: held at y = -100
}
