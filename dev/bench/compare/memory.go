package main

import (
	"fmt"
	"runtime"
	"time"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/dev/bench"
)

func liveBytes() int64 {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return int64(memory.HeapAlloc)
}

// measureMemory weighs children of a running scene, with their share of its lists.
func measureMemory() error {
	const n = 100_000
	art := squares(1)[0]
	rows := []string{"\tbytes\tCocos2d-x"}
	for _, kind := range []struct {
		name, cocos2dx string
		make           func() node.Noder
		spread         float64
	}{
		{"a node", "704", func() node.Noder { return node.New() }, 1},
		{"a sprite", "1328", func() node.Noder { return sprite.New(art) }, 1},
		{"a sprite of a large world", "", func() node.Noder { return sprite.New(art) }, 10},
	} {
		movers, before := bench.NewMovers(n), liveBytes()
		game, err := bench.Engine(kind.name, func(scene *node.Scene) {
			for _, m := range movers {
				child := kind.make()
				child.AsNode().SetPosition(geom.V(m.X, m.Y).Mul(kind.spread))
				scene.AddChild(child)
			}
		}).New()
		if err != nil {
			return err
		}
		for range 5 {
			game.Draw(nil)
		}
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s", kind.name, (liveBytes()-before)/n, kind.cocos2dx))
		runtime.KeepAlive(movers)
		game.(bench.Directed).Close()
	}
	bench.Print("Memory", rows...)
	return nil
}

// measureChurn makes 1,000 sprites in every tick of ten minutes. Each runs an action that
// removes it in the next.
func measureChurn() error {
	const perTick, ticksPerMinute = 1000, 3600
	art := squares(1)[0]
	life := action.Sequence(action.MoveBy(bench.DT, geom.V(5, 5)), action.RemoveSelf())
	movers := bench.NewMovers(perTick)
	game, err := bench.Engine("churn", func(scene *node.Scene) {
		scene.ScheduleUpdate(0, func(float64) {
			for _, m := range movers {
				s := sprite.New(art)
				s.SetPosition(geom.V(m.X, m.Y))
				scene.AddChild(s)
				s.RunAction(life)
			}
		})
	}).New()
	if err != nil {
		return err
	}
	defer game.(bench.Directed).Close()

	rows := []string{"minute\tms a tick\tquartiles\tlive heap, KB"}
	times := make(bench.Samples, ticksPerMinute)
	for minute := range 10 {
		for i := range times {
			began := time.Now()
			if err := game.Update(); err != nil {
				return err
			}
			game.Draw(nil)
			times[i] = time.Since(began)
		}
		rows = append(rows, fmt.Sprintf("%d\t%.2f\t%.2f-%.2f\t%d", minute+1, times.Median(), times.Quantile(0.25), times.Quantile(0.75), liveBytes()>>10))
	}
	bench.Print("1,000 sprites made, given an action and removed in every tick", rows...)
	return nil
}
