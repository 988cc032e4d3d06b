package node_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

type Enemy struct {
	*node.Node
	Health int
}

func ExampleFind() {
	level, boss := node.New(), &Enemy{node.New(), 100}
	boss.SetName("boss")
	level.AddChild(boss)

	found, _ := node.Find[*Enemy](level, "boss")
	fmt.Println(found.Health)
	// Output: 100
}

func ExampleNode_ConvertToWorldSpace() {
	arm, hand := node.New(), node.New()
	arm.SetPosition(geom.V(100, 100))
	arm.SetRotation(90)
	hand.SetPosition(geom.V(30, 0))
	arm.AddChild(hand)
	fmt.Println(hand.ConvertToWorldSpace(geom.V(0, 0)))
	// Output: {100 70}
}

func ExampleNode_OnEnter() {
	scene, ghost := node.NewScene(), node.New()
	ghost.OnEnter(func() { fmt.Println("the ghost appears") })
	ghost.OnExit(func() { fmt.Println("the ghost is gone") })
	ghost.ScheduleOnce(1, ghost.RemoveFromParent)
	ghost.ScheduleOnce(2, func() { fmt.Println("boo") }) // removal ends this timer
	scene.AddChild(ghost)

	playFor(3, scene)
	// Output:
	// the ghost appears
	// the ghost is gone
}

func ExampleNode_ScheduleUpdate() {
	scene, car := node.NewScene(), node.New()
	scene.AddChild(car)
	driving := car.ScheduleUpdate(0, func(dt float64) { car.SetPosition(car.Position().Add(geom.V(100*dt, 0))) })
	car.ScheduleOnce(2, driving.Cancel)

	playFor(3, scene)
	fmt.Printf("%.0f\n", car.Position())
	// Output: {200 0}
}

func ExampleNode_SetTimeScale() {
	scene, swamp, hare, tortoise := node.NewScene(), node.New(), node.New(), node.New()
	scene.AddChild(hare)
	scene.AddChild(swamp)
	swamp.AddChild(tortoise)
	swamp.SetTimeScale(0.25) // for all that is in it

	race := action.MoveBy(1, geom.V(100, 0))
	hare.RunAction(race)
	tortoise.RunAction(race)

	playFor(1, scene)
	fmt.Printf("%.0f %.0f\n", hare.Position(), tortoise.Position())
	// Output: {100 0} {25 0}
}

// playFor runs a scene for some seconds with no window. A game calls cocos.Run instead.
func playFor(seconds float64, scene *node.Scene) {
	d, err := cocos.NewHeadlessDirector(cocos.App{DesignSize: geom.Size{W: 800, H: 480}, OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}})
	for tick := 0; tick <= int(seconds*60) && err == nil; tick++ {
		err = d.Update()
	}
	if err != nil {
		log.Fatal(err)
	}
	d.Close()
}
