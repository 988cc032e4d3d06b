package gallery_test

import (
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
)

func holdKey(g *cocostest.Game, key input.Key, seconds float64) {
	g.PressKey(key)
	g.Advance(seconds)
	g.ReleaseKey(key)
}

func TestPlatformerHeroCrossesTheHillForTwoCoins(t *testing.T) {
	g := open(t, "platformer")
	hero := find[*node.Node](t, g, "hero")
	holdKey(g, input.KeyArrowRight, 0.9)
	g.Advance(0.3)
	onSlope := hero.Position()
	g.Advance(0.5)
	if hero.Position().Dist(onSlope) > 1e-6 || onSlope.X < 265 || onSlope.Y < 90 {
		t.Errorf("the hero went from %v to %v, want it still on the far slope", onSlope, hero.Position())
	}
	if got := find[*label.Label](t, g, "score").Text(); got != "2 of 8 coins" {
		t.Errorf("score = %q", got)
	}
	holdKey(g, input.KeySpace, 0.25)
	g.MatchGolden("testdata/platformer.png")
}

func TestPlatformerPlanksSpringAndPit(t *testing.T) {
	g := open(t, "platformer")
	hero := find[*node.Node](t, g, "hero")
	standsAt := func(after string, height float64) {
		t.Helper()
		g.Advance(1)
		if math.Abs(hero.Position().Y-height) > 0.1 {
			t.Errorf("after %s the hero is at %v, want a height of %v", after, hero.Position(), height)
		}
	}
	hero.SetPosition(geom.V(610, 80))
	g.Advance(0.1)
	g.TapKey(input.KeySpace)
	standsAt("a tap", 80)
	holdKey(g, input.KeySpace, 0.5)
	standsAt("a full jump", 170)
	g.TapKey(input.KeyArrowDown)
	standsAt("dropping", 80)

	holdKey(g, input.KeyD, 0.6)
	if x := find[node.Noder](t, g, "crate").AsNode().Position().X; x < 675 {
		t.Errorf("the crate was pushed only to %v", x)
	}
	g.Advance(0.3)
	hero.SetPosition(geom.V(765, 120))
	g.Advance(0.7)
	if hero.Position().Y < 350 {
		t.Errorf("the spring threw the hero only to %v", hero.Position())
	}
	hero.SetPosition(geom.V(460, 20))
	standsAt("a fall into the pit", 80)

	g.Press(geom.V(230, 140))
	standsAt("a press on the hill", 130)
}
