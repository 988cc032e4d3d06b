package input_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

func Example() {
	d, err := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		jump := d.Input().Control("jump").Bind(input.FromKey(input.KeySpace), input.FromPad(input.PadSouth))
		walk := d.Input().Control("walk").
			BindAxis(input.FromKey(input.KeyA), input.FromKey(input.KeyD)).
			BindAxis(input.FromPad(input.PadLeftStickLeft), input.FromPad(input.PadLeftStickRight))

		scene := node.NewScene()
		scene.ScheduleUpdate(0, func(float64) { fmt.Println("walk", walk.Value(), "jump", jump.JustPressed()) })
		d.RunWithScene(scene)
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
	defer d.Close()

	// The first tick launches the game. A window would send these keys by itself.
	for _, key := range []input.Key{input.KeyEnter, input.KeyA, input.KeySpace, input.KeyD} {
		d.Input().Send(input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: key, Pressed: true}})
		if err := d.Update(); err != nil {
			fmt.Println(err)
		}
	}
	// Output:
	// walk -1 jump false
	// walk -1 jump true
	// walk 0 jump false
}
