package gallery_test

import (
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/shape"
)

func TestJointsHoldWhileDragged(t *testing.T) {
	g := open(t, "joints")
	piece := func(name string) *shape.Drawing { return find[*shape.Drawing](t, g, name) }
	pull := func(name string, grip, by geom.Vec) {
		from := piece(name).ConvertToWorldSpace(grip)
		g.Press(from)
		for i := range 30 {
			g.MoveMouse(from.Add(by.Mul(float64(i+1) / 30)))
		}
		g.Advance(0.3)
	}
	pull("lever", geom.V(60, 0), geom.V(0, 90))
	if got := piece("lever").Rotation(); math.Abs(got+30) > 1 {
		t.Errorf("the lever is at %v degrees, want -30", got)
	}
	g.Release(geom.Vec{})

	pull("ratchet", geom.V(25, 0), geom.V(-10, 30))
	if got := piece("ratchet").Rotation(); got < -2 {
		t.Errorf("the ratchet turned back to %v", got)
	}
	g.Release(geom.Vec{})
	if large, small := piece("large cog").Rotation(), piece("small cog").Rotation(); large < 20 || math.Abs(small-22.5+2*large) > 0.5 {
		t.Errorf("the cogs are at %v and %v", large, small)
	}

	home := piece("fragile").Position()
	pull("fragile", geom.Vec{}, geom.V(-90, -40))
	if got := piece("fragile").Position(); got.Dist(home.Add(geom.V(-90, -40))) > 1 {
		t.Errorf("the fragile ball got only to %v", got)
	}
	g.Release(geom.Vec{})
	g.Advance(3)
	if piece("fragile").Position().Dist(home) > 1 {
		t.Errorf("the fragile ball is at %v, want it hung up again", piece("fragile").Position())
	}

	pull("slider", geom.V(30, 0), geom.V(-70, 10))
	g.MatchGolden("testdata/joints.png")
}
