package shape_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/texture"
)

func runner() *node.Node {
	n := node.New()
	n.SetPosition(geom.V(0, 100))
	n.RunAction(action.MoveBy(1.8, geom.V(180, 0)))
	return n
}

func TestTrailFadesBehindItsLeader(t *testing.T) {
	leader := runner()
	g := stage(t, leader, shape.NewTrail(leader, shape.TrailStyle{Seconds: 1, Width: 10}))
	g.Advance(1.8)
	img := g.Screenshot()
	for x := 60; x < 200; x += 7 {
		want := max(float64(x-80)/100, 0)
		if x >= 180 {
			want = 0
		}
		if got := brightness(img, x, 104); math.Abs(got-want) > 0.02 || brightness(img, x, 105) > 0 {
			t.Errorf("at x = %d the edge is %.2f bright, want %.2f and nothing beyond", x, got, want)
		}
	}
	g.Advance(1.05)
	if total, _ := ink(g.Screenshot()); total != 0 {
		t.Errorf("%.1f pixels are left after the leader stopped", total)
	}
}

func TestTrailTapersAndTakesATexture(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 1, 8))
	for y := range 4 {
		picture.Set(0, y, color.White)
	}
	leader := runner()
	g := stage(t, leader, shape.NewTrail(leader, shape.TrailStyle{Seconds: 1, Width: 40, Taper: true, Texture: texture.FromImage(picture)}))
	g.Advance(1.8)
	img := g.Screenshot()
	if brightness(img, 170, 114) < 0.8 || brightness(img, 130, 114) > 0 || brightness(img, 170, 90) > 0 {
		t.Error("want a ribbon that narrows, and is clear below its middle")
	}
}

func TestTrailDoesNotJoinUpAPooledLeader(t *testing.T) {
	leader := runner()
	g := stage(t, leader, shape.NewTrail(leader, shape.TrailStyle{}))
	g.Advance(0.5)
	leader.SetParked(true)
	g.Tick()
	leader.SetPosition(geom.V(50, 190))
	leader.SetParked(false)
	g.Advance(0.1)
	if got := brightness(g.Screenshot(), 50, 150); got > 0 {
		t.Errorf("the jump left a streak %.2f bright", got)
	}
}
