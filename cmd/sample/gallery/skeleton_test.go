package gallery_test

import (
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/cocos/sprite"
)

func TestTheRobotRunsAimsCarriesChangesSkinAndRewinds(t *testing.T) {
	g := open(t, "skeleton")
	robot, passenger := find[*skeleton.Skeleton](t, g, "robot"), find[*sprite.Sprite](t, g, "passenger")
	lean := func() float64 {
		body := robot.Bone("body").Transform()
		return geom.V(body.A, body.B).Angle()
	}
	g.Advance(1.5)
	want(t, "the first gait", robot.Playing(), "walk")
	walking := lean()
	click(t, g, "Run")
	g.Advance(0.15)
	blending := lean()
	g.Advance(0.6)
	if running := lean(); blending < walking+1 || blending > running-1 {
		t.Errorf("it leans by %.1f, %.1f and %.1f degrees, want a blend from walking to running", walking, blending, running)
	}

	click(t, g, "Skin")
	want(t, "the skin", robot.Skin(), "gold")
	pointer := geom.V(660, 370)
	g.MoveMouse(pointer)
	g.Tick()
	torch := robot.Bone("torch").Transform().Then(robot.ToWorld())
	if off := geom.V(torch.A, torch.B).Angle() - pointer.Sub(geom.V(torch.TX, torch.TY)).Angle(); math.Abs(off) > 0.1 {
		t.Errorf("the torch misses the pointer by %.1f degrees", off)
	}
	seat := robot.ConvertToWorldSpace(robot.Bone("seat").Position())
	if at := passenger.ConvertToWorldSpace(passenger.AnchorInPoints()); at.Dist(seat) > 1e-6 {
		t.Errorf("the passenger is at %v, and the seat at %v", at, seat)
	}

	click(t, g, "Rewind")
	g.Advance(1.5)
	want(t, "the gait after rewinding", robot.Playing(), "walk")
	g.Advance(0.6)
	click(t, g, "Run")
	g.MoveMouse(pointer)
	g.Advance(1)
	g.MatchGolden("testdata/skeleton.png")
}
