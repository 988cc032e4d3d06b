package node_test

import (
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

func TestTravelCountsOnlyWhatActionsDo(t *testing.T) {
	scene, n := node.NewScene(), node.New()
	scene.AddChild(n)
	g := cocostest.New(t, cocos.App{OnLaunch: func(d *cocos.Director) error { d.RunWithScene(scene); return nil }})
	node.ActionTravel(n)
	lift := func() { n.SetPosition(n.Position().Add(geom.V(0, 7))) }
	n.RunAction(action.MoveBy(1, geom.V(60, 0)))
	n.ScheduleUpdate(-1, func(float64) { lift() })
	scene.RunAction(action.Sequence(action.Delay(0.1), action.Call(func() { g.Director().PushScene(node.NewScene()) })))
	g.Advance(0.5)
	g.Director().PopScene()
	for range 70 {
		lift()
		g.Tick()
	}
	if got := node.ActionTravel(n); got.Dist(geom.V(60, 0)) > 1e-9 {
		t.Errorf("travel = %v, want (60, 0)", got)
	}
}
