package cocos_test

import (
	"fmt"
	"image/color"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/transition"
)

// playToTheEnd stands for cocos.Run, with no window.
func playToTheEnd(app cocos.App) {
	d, err := cocos.NewHeadlessDirector(app)
	for err == nil && !d.Ended() {
		err = d.Update()
	}
	if err != nil {
		log.Fatal(err)
	}
}

func Example() {
	app := cocos.App{
		Title:      "Hello",
		DesignSize: geom.Size{W: 800, H: 480},
		OnLaunch: func(d *cocos.Director) error {
			ball := shape.NewCircle(20, shape.Style{Fill: color.White})
			ball.RunAction(action.Sequence(
				action.MoveTo(1, d.VisibleRect().Center()),
				action.Call(func() { fmt.Println("the ball is at", ball.Position()) }),
				action.Call(d.End),
			))

			scene := node.NewScene()
			scene.AddChild(ball)
			d.RunWithScene(scene)
			return nil
		},
		OnQuit: func(*cocos.Director) { fmt.Println("goodbye") },
	}
	playToTheEnd(app) // in a game, cocos.Run(app)
	// Output:
	// the ball is at {400 240}
	// goodbye
}

func ExampleDirector_PushScene() {
	playToTheEnd(cocos.App{OnLaunch: func(d *cocos.Director) error {
		shop := node.NewScene()
		shop.OnEnter(func() { fmt.Println("in the shop") })
		shop.ScheduleOnce(10, d.PopScene)

		level := node.NewScene()
		level.OnEnter(func() { fmt.Println("in the level") })
		level.ScheduleOnce(1, func() { d.PushScene(shop) })
		level.ScheduleOnce(2, d.End) // this waits while the shop is on top
		d.RunWithScene(level)
		return nil
	}})
	// Output:
	// in the level
	// in the shop
	// in the level
}

func ExampleDirector_WithTransition() {
	playToTheEnd(cocos.App{OnLaunch: func(d *cocos.Director) error {
		title, level := node.NewScene(), node.NewScene()
		title.ScheduleOnce(1, func() { d.WithTransition(transition.Fade(0.5, color.Black)).ReplaceScene(level) })
		level.OnEnter(func() { fmt.Println("the level starts to show") })
		title.OnExit(func() { fmt.Println("the title has gone") })
		level.OnEnterFinished(func() {
			fmt.Println("play")
			d.End()
		})
		d.RunWithScene(title)
		return nil
	}})
	// Output:
	// the level starts to show
	// the title has gone
	// play
}

func ExamplePolicy() {
	for _, policy := range []cocos.Policy{cocos.ShowAll, cocos.NoBorder, cocos.Expand} {
		d, err := cocos.NewHeadlessDirector(cocos.App{
			DesignSize: geom.Size{W: 800, H: 400},
			Policy:     policy,
			OnLaunch:   func(*cocos.Director) error { return nil },
		})
		if err != nil {
			log.Fatal(err)
		}
		d.Layout(1600, 1600) // a square window
		if err := d.Update(); err != nil {
			log.Fatal(err)
		}
		fmt.Println(d.VisibleRect())
		d.Close()
	}
	// Output:
	// {0 0 800 400}
	// {200 0 400 400}
	// {0 0 800 800}
}
