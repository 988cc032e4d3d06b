package resolvspace_test

import (
	"fmt"
	"log"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/resolvspace"
)

func Example() {
	scene, world := node.NewScene(), resolv.NewSpace(640, 480, 16, 16)
	hero := node.AddAt(scene, node.New(), geom.V(100, 100))
	space := resolvspace.New(scene, world, resolvspace.Options{})
	world.Add(resolv.NewRectangleFromTopLeft(200, 0, 32, 480))

	ball := resolv.NewCircle(0, 0, 8)
	space.Tie(hero, ball)
	space.OnUpdate(func(dt float64) {
		ball.Move(120*dt, 0)
		ball.IntersectionTest(resolv.IntersectionTestSettings{
			TestAgainst: ball.SelectTouchingCells(1),
			OnIntersect: func(set resolv.IntersectionSet) bool {
				ball.MoveVec(set.MTV)
				return true
			},
		})
	})

	d, err := cocos.NewHeadlessDirector(cocos.App{DesignSize: geom.Size{W: 640, H: 480}, OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}})
	for tick := 0; tick < 120 && err == nil; tick++ {
		err = d.Update()
	}
	if err != nil {
		log.Fatal(err)
	}
	d.Close()
	fmt.Printf("%.0f\n", hero.Position())
	// Output: {192 100}
}
