package action_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/scheduler"
)

func Example() {
	scene, hero := node.NewScene(), node.New()
	scene.AddChild(hero)

	report := action.Call(func() { fmt.Printf("at %.0f, turned by %.0f\n", hero.Position(), hero.Rotation()) })
	roll := action.Spawn(action.MoveBy(1, geom.V(100, 0)), action.RotateBy(1, 180))
	hero.RunAction(action.Sequence(
		action.Repeat(action.Sequence(roll, report), 2),
		action.Ease(action.Reverse(roll), ease.OutBack),
		report,
	))

	playFor(3, scene)
	// Output:
	// at {100 0}, turned by 180
	// at {200 0}, turned by 360
	// at {100 0}, turned by 180
}

func ExampleTween() {
	scene := node.NewScene()
	scene.RunAction(action.Tween(3.0/60, 0, 300, func(score int) { fmt.Println("score", score) }))

	playFor(1, scene)
	// Output:
	// score 100
	// score 200
	// score 300
}

func ExampleRun_SetSpeed() {
	scene, lift := node.NewScene(), node.New()
	scene.AddChild(lift)
	ride := lift.RunAction(action.MoveBy(4, geom.V(0, 400)))
	scene.ScheduleOnce(3, func() { ride.SetSpeed(-2) }) // rewind, twice as fast

	playFor(4, scene)
	fmt.Printf("%.0f\n", lift.Position())
	// Output: {0 100}
}

type bar struct{ health float64 }

// drain is a game's own action.
func drain(seconds, amount float64) action.Action {
	return action.Define(action.Definition[*bar, float64]{
		Name:    "drain",
		Seconds: seconds,
		Start:   func(b *bar) float64 { return b.health },
		Apply:   func(b *bar, start, t float64) { b.health = start - amount*t },
		Reverse: func() action.Action { return drain(seconds, -amount) },
	})
}

// animate does for any object what a scene does for its nodes.
func animate(target any, a action.Action) *scheduler.Scheduler {
	s := scheduler.New()
	runner := action.NewRunner(target)
	runner.Attach(action.NewManager(s), s.GameClock())
	runner.Run(a)
	return s
}

func ExampleDefine() {
	b := &bar{health: 100}
	s := animate(b, action.Repeat(drain(1, 30), 2))
	s.Tick(1.5)
	fmt.Println(b.health)
	s.SetTimeScale(-1)
	s.Tick(1)
	fmt.Println(b.health)
	// Output:
	// 55
	// 85
}

func ExampleScript() {
	b := &bar{health: 100}
	s := animate(b, action.Script(func(s *action.Actor) {
		for b.health > 0 {
			s.Play(drain(1, 50))
			fmt.Println("health", b.health)
			s.Wait(0.5)
		}
		fmt.Println("the end")
	}))
	s.Tick(3)
	// Output:
	// health 50
	// health 0
	// the end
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
