package input_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
)

func Example() {
	perform(cocos.App{OnLaunch: func(d *cocos.Director) error {
		jump := d.Input().Control("jump").Bind(input.FromKey(input.KeySpace), input.FromPad(input.PadSouth))
		walk := d.Input().Control("walk").
			BindAxis(input.FromKey(input.KeyA), input.FromKey(input.KeyD)).
			BindAxis(input.FromPad(input.PadLeftStickLeft), input.FromPad(input.PadLeftStickRight))

		scene := node.NewScene()
		scene.ScheduleUpdate(0, func(float64) { fmt.Println("walk", walk.Value(), "jump", jump.JustPressed()) })
		d.RunWithScene(scene)
		return nil
	}}, holding(input.KeyA), holding(input.KeySpace), holding(input.KeyD))
	// Output:
	// walk -1 jump false
	// walk -1 jump true
	// walk 0 jump false
}

func ExampleControl_BindVector() {
	perform(cocos.App{OnLaunch: func(d *cocos.Director) error {
		move := d.Input().Control("move").
			BindVector(input.FromKey(input.KeyA), input.FromKey(input.KeyD), input.FromKey(input.KeyS), input.FromKey(input.KeyW)).
			BindStick(input.LeftStick)

		scene := node.NewScene()
		scene.ScheduleUpdate(0, func(float64) { fmt.Printf("%.2f\n", move.Vector()) }) // a diagonal is no faster
		d.RunWithScene(scene)
		return nil
	}}, holding(input.KeyD), holding(input.KeyW))
	// Output:
	// {1.00 0.00}
	// {0.71 0.71}
}

// The player picks another key for a control, and the game keeps the choice.
func ExampleState_Capture() {
	perform(cocos.App{OnLaunch: func(d *cocos.Director) error {
		space := input.FromKey(input.KeySpace)
		jump := d.Input().Control("jump").Bind(space)

		settings := node.NewScene()
		settings.ScheduleOnce(0, func() {
			d.Input().Capture(func(chosen input.Source) {
				jump.Rebind(space, chosen)
				err := storage.Set(d.Storage(), "bindings", d.Input().Bindings())
				fmt.Println("jump is now", chosen.Label(), err)
			})
		})
		d.RunWithScene(settings)
		return nil
	}}, holding(input.KeyEnter), holding(input.KeyArrowUp))
	// Output: jump is now Arrow Up <nil>
}

func ExamplePointer() {
	perform(cocos.App{OnLaunch: func(d *cocos.Director) error {
		card := node.New()
		card.SetContentSize(geom.Size{W: 100, H: 140})
		card.SetPosition(geom.V(200, 100))
		card.OnPointer(func(e *node.PointerEvent) {
			if e.Phase == input.Down {
				fmt.Println("pressed at", e.Position, "which on the card is", e.Local)
			}
		})

		scene := node.NewScene()
		scene.AddChild(card)
		d.RunWithScene(scene)
		return nil
	}}, input.Event{Kind: input.KindPointer, Pointer: input.Pointer{Phase: input.Down, Position: geom.V(210, 130)}})
	// Output: pressed at {210 130} which on the card is {10 30}
}

func holding(key input.Key) input.Event {
	return input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: key, Pressed: true}}
}

// perform runs a game with no window, with one event in each tick, as if from a player.
func perform(app cocos.App, events ...input.Event) {
	d, err := cocos.NewHeadlessDirector(app)
	if err == nil {
		err = d.Update() // launches it
	}
	for i := 0; i < len(events) && err == nil; i++ {
		d.Input().Send(events[i])
		err = d.Update()
	}
	if err != nil {
		log.Fatal(err)
	}
	d.Close()
}
