package main

import (
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func TestAPlayerWhoFollowsTheBallBreaksBricks(t *testing.T) {
	g := cocostest.New(t, app)
	scene := g.Director().RunningScene()
	ball, bat := scene.ChildByName("ball").AsNode(), scene.ChildByName("bat").AsNode()
	for range 20 * 60 {
		key := input.KeyArrowLeft
		if ball.Position().X > bat.Position().X {
			key = input.KeyArrowRight
		}
		g.PressKey(key)
		g.Tick()
		g.ReleaseKey(key)
		if at := ball.Position(); at.X < 20 || at.X > width-20 || at.Y < 20 || at.Y > height-20 {
			t.Fatalf("the ball got out at %v", at)
		}
	}
	bricks := 0
	for n := range node.All[node.Noder](scene) {
		if n.AsNode().Name() == "brick" {
			bricks++
		}
	}
	if bricks == 0 || bricks > 34 {
		t.Errorf("%d of 40 bricks are left", bricks)
	}
	g.MatchGolden("testdata/resolv.png")
}
