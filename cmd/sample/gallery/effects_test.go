package gallery_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

func TestEffectsTakePaintAndAFlash(t *testing.T) {
	g := open(t, "effects")
	board := find[node.Noder](t, g, "Paint here").AsNode().WorldBoundingBox()
	g.Drag(board.At(0.1, 0.15), board.At(0.9, 0.8), 0.9)
	click(t, g, "Click to flash")
	g.Advance(0.1)
	g.MatchGolden("testdata/effects.png")
}

func TestEffectsRippleEndsByItself(t *testing.T) {
	g := open(t, "effects")
	batches := func() int {
		g.Director().Draw(nil)
		return g.Director().Stats().Batches
	}
	g.MoveMouse(geom.V(400, 36))
	g.Advance(0.5)
	before := batches()
	click(t, g, "Ripple the scene")
	g.Advance(0.2)
	during := batches()
	g.Advance(2.8)
	if after := batches(); during != before+1 || after != before {
		t.Errorf("%d batches before, %d during and %d after, want one more only during", before, during, after)
	}
}
