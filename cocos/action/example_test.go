package action_test

import (
	"fmt"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/scheduler"
)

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
