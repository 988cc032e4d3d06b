package gallery_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/node"
)

func TestTheSpriteCountCanBeRaisedAndLowered(t *testing.T) {
	g := open(t, "sprites")
	crowd := find[*node.Node](t, g, "crowd")
	for _, step := range []struct {
		button string
		want   int
	}{{"Double", 2000}, {"Halve", 1000}, {"Halve", 500}} {
		click(t, g, step.button)
		if crowd.ChildCount() != step.want {
			t.Fatalf("%d sprites after %s, want %d", crowd.ChildCount(), step.button, step.want)
		}
	}
	g.Advance(1)
	g.MatchGolden("testdata/sprites.png")
}
