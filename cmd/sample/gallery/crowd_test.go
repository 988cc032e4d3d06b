package gallery_test

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
)

func TestLadybirdsWaitAtADrawnHedgeAndPourThroughAGap(t *testing.T) {
	g := open(t, "crowd")
	berry := find[node.Noder](t, g, "strawberry").AsNode()
	ladybirds := slices.Collect(node.All[*sprite.Sprite](g.Director().RunningScene()))
	// crossing counts those that set foot on the line of the hedge within some seconds.
	crossing := func(seconds int) int {
		seen := map[*sprite.Sprite]bool{}
		for range 60 * seconds {
			g.Tick()
			for _, l := range ladybirds {
				if x := l.Position().X; x > 208 && x < 224 {
					seen[l] = true
				}
			}
		}
		return len(seen)
	}
	click(t, g, "Clear")
	g.Drag(geom.V(216, 66), geom.V(216, 414), 0.2)
	g.Advance(2)
	start := berry.Position()
	if count := crossing(8); count > 0 || berry.Position().Dist(start) < 20 {
		t.Fatalf("%d got into the hedge, and the strawberry went from %v to %v", count, start, berry.Position())
	}
	g.Drag(geom.V(216, 216), geom.V(216, 266), 0.2)
	if count := crossing(6); count < 60 {
		t.Errorf("only %d came through the gap", count)
	}
	click(t, g, "Rooms")
	g.Drag(geom.V(470, 330), geom.V(550, 330), 0.2)
	g.Advance(7)
	g.MatchGolden("testdata/crowd.png")
}
