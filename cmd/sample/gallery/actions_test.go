package gallery_test

import (
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/sprite"
)

func TestActionsLoopEveryTwoSeconds(t *testing.T) {
	g := open(t, "actions")
	g.Click(g.Director().VisibleRect().Center()) // nothing there listens
	g.Advance(0.6 - 2.0/60)
	for range 3 {
		x, rotation := find[*sprite.Sprite](t, g, "MoveBy").Position().X, find[*sprite.Sprite](t, g, "RotateBy").Rotation()
		jumper := find[*sprite.Sprite](t, g, "Script").Position().Y
		if math.Abs(x-8)+math.Abs(math.Mod(rotation, 360)-108)+math.Abs(jumper-22) > 1e-6 {
			t.Errorf("moved to %v, turned to %v and jumped to %v; want 8, 108 and 22", x, rotation, jumper)
		}
		g.Advance(2)
	}
	g.MatchGolden("testdata/actions.png")
}
