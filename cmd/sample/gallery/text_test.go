package gallery_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/ui"
)

// matchAtEverySize compares the scene with its pictures: as designed, in full HD and upright.
func matchAtEverySize(g *cocostest.Game, name string) {
	g.MatchGolden("testdata/" + name + ".png")
	g.Resize(1920, 1080)
	g.MatchGolden("testdata/" + name + "-1080.png")
	g.Resize(480, 854)
	g.Director().Draw(nil) // a scale that changes twice running is exact only a frame later
	g.MatchGolden("testdata/" + name + "-upright.png")
}

func TestTextTypesItselfOutAndWrapsAgain(t *testing.T) {
	g := open(t, "text")
	story, chinese := find[*label.Label](t, g, "english"), find[*label.Label](t, g, "chinese")
	g.Advance(1)
	if story.Revealed() != 50 {
		t.Errorf("%d characters after a second, want 50", story.Revealed())
	}
	g.Advance(2)
	if got := find[*label.Label](t, g, "score").Text(); got != "987,650" || story.Revealed() != story.Len() {
		t.Errorf("score %s, %d of %d characters", got, story.Revealed(), story.Len())
	}
	wide := len(chinese.Lines())
	slider := find[*ui.Slider](t, g, "width").WorldBoundingBox()
	g.Click(slider.At(0.01, 0.5))
	if narrow := len(chinese.Lines()); wide != 2 || narrow <= wide {
		t.Errorf("the Chinese takes %d lines, then %d", wide, narrow)
	}
	g.Click(slider.At(0.99, 0.5))
	matchAtEverySize(g, "text")
}
