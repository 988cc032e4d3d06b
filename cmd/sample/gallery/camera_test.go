package gallery_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

func TestCameraFollowsTheHeroToAClick(t *testing.T) {
	g := open(t, "camera")
	hero, camera := find[node.Noder](t, g, "hero").AsNode(), g.Director().RunningScene().Camera()
	click(t, g, "Zoom")
	click(t, g, "Turn")
	g.Advance(1)
	if camera.Zoom() != 1.8 || camera.Rotation() != 20 {
		t.Errorf("zoom %v and rotation %v, want 1.8 and 20", camera.Zoom(), camera.Rotation())
	}
	goal := camera.ScreenToWorld(geom.V(600, 300))
	g.Click(geom.V(600, 300))
	g.Advance(3)
	if got := hero.Position(); got.Dist(goal) > 1e-6 {
		t.Errorf("the hero is at %v, want %v", got, goal)
	}
	if shown := camera.WorldToScreen(goal.Add(geom.V(0, 24))); shown.Dist(geom.V(460, 280)) > 0.1 {
		t.Errorf("the hero is shown at %v, want the corner of the dead zone", shown)
	}
}

func TestCameraSceneSplitsAndTakesClicksOnItsMap(t *testing.T) {
	g := open(t, "camera")
	hero := find[node.Noder](t, g, "hero").AsNode()
	g.PressKey(input.KeyArrowUp)
	g.Advance(29.0 / 60)
	g.ReleaseKey(input.KeyArrowUp)
	if got := hero.Position(); got.Dist(geom.V(-430, -45)) > 1e-6 {
		t.Errorf("the hero is at %v after walking up", got)
	}
	click(t, g, "Split")
	g.Click(geom.V(700-0.12*480, 408-0.12*80))
	g.Advance(3)
	if got, want := hero.Position(), geom.V(-480, -120); got.Dist(want) > 1e-6 {
		t.Errorf("the hero is at %v, want %v", got, want)
	}
	g.MatchGolden("testdata/camera.png")
}
