package physics_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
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

	scene.ScheduleOnce(2, func() { fmt.Printf("%.0f %v %v\n", hero.Position(), body.IsOnFloor(), body.IsOnWall()) })
	playFor(2, scene)
	// Output:
	// a coin
	// {192 0} true true
}

func ExampleBody_OnContactBegin() {
	scene, ball, brick := node.NewScene(), node.New(), node.New()
	scene.AddChild(ball)
	scene.AddChild(brick)
	brick.SetName("brick")
	brick.SetPosition(geom.V(0, 100))

	world := physics.NewWorld(scene, physics.Options{})
	world.AddStatic(brick, collide.Box(geom.R(-30, 0, 60, 20)))
	rubber := collide.Circle(geom.Vec{}, 8)
	rubber.Bounce = new(1.0)
	body := world.AddDynamic(ball, rubber)
	body.SetVelocity(geom.V(0, 200))
	body.OnContactBegin(func(c *physics.Contact) {
		hit := c.Other.Node().AsNode()
		fmt.Printf("the ball hits the %s at %.0f points a second\n", hit.Name(), c.Speed)
		hit.RemoveFromParent() // the ball still bounces off it
	})

	playFor(1, scene)
	fmt.Printf("%.0f\n", body.Velocity().Y)
	// Output:
	// the ball hits the brick at 200 points a second
	// -200
}

func ExampleWorld_RayCast() {
	scene := node.NewScene()
	wall := collide.Box(geom.R(300, 0, 20, 200))
	wall.Name = "wall"
	world := physics.NewWorld(scene, physics.Options{})
	world.AddStatic(scene, wall)

	scene.ScheduleOnce(0.5, func() {
		if hit, ok := world.RayCast(geom.V(0, 50), geom.V(600, 50), collide.Query{}); ok {
			fmt.Printf("the laser stops at the %s, at %.0f\n", hit.Shape.Name, hit.Point)
		}
	})

	playFor(1, scene)
	// Output: the laser stops at the wall, at {300 50}
}

// An action moves the platform, and what stands on it rides along.
func ExampleWorld_AddKinematic() {
	scene, platform, crate := node.NewScene(), node.New(), node.New()
	scene.AddChild(platform)
	scene.AddChild(crate)
	crate.SetPosition(geom.V(0, 5))

	world := physics.NewWorld(scene, physics.Options{Gravity: geom.V(0, -1500)})
	world.AddKinematic(platform, collide.Box(geom.R(-50, -10, 100, 10)))
	world.AddDynamic(crate, collide.Box(geom.R(-8, 0, 16, 16)))
	platform.RunAction(action.Sequence(action.Delay(0.5), action.MoveBy(1, geom.V(200, 100))))

	playFor(2, scene)
	fmt.Printf("%.0f\n", crate.Position())
	// Output: {200 100}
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
