package cocostest_test

import (
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
)

func TestTheMonkeyLaunchesAGameThatQuitsAgain(t *testing.T) {
	for _, quit := range []func(*cocos.Director){(*cocos.Director).End, (*cocos.Director).PopScene} {
		ticks := 0
		g := cocostest.New(t, cocos.App{OnLaunch: func(d *cocos.Director) error {
			scene := node.NewScene()
			scene.ScheduleUpdate(0, func(float64) { ticks++ })
			scene.ScheduleOnce(5, func() { quit(d) })
			d.RunWithScene(scene)
			return storage.Set(d.Storage(), "launches", 1+storage.Get(d.Storage(), "launches", 0))
		}})
		g.Monkey(1, 58)
		if launches := storage.Get(g.Director().Storage(), "launches", 0); ticks < 55*60 || launches != 12 {
			t.Errorf("the monkey played %d ticks over %d launches, want 58 seconds over 12", ticks, launches)
		}
	}
}
