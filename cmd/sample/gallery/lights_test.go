package gallery_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

func TestASlimeBurnsInTheLanternsLightButNotBehindACrate(t *testing.T) {
	g := open(t, "lights")
	slime := find[node.Noder](t, g, "slime").AsNode()
	g.Click(geom.V(150, 287))
	g.Advance(1.5)
	want(t, "the lantern's place", find[node.Noder](t, g, "lantern").AsNode().Position(), geom.V(150, 287))
	want(t, "shown behind the crate", slime.Visible(), true)
	g.Click(geom.V(70, 230))
	g.Advance(1.5)
	want(t, "shown in the light", slime.Visible(), false)
	g.Click(geom.V(300, 215))
	g.Advance(5)
	want(t, "shown in the end", slime.Visible(), true)
	g.MatchGolden("testdata/lights.png")
	for _, option := range []string{"Soft", "Relief", "Bloom"} {
		click(t, g, option)
	}
	g.MatchGolden("testdata/lights_plain.png")
}
