package gallery_test

import (
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/sprite"
)

func TestTheTimeButtonsScaleTwoLanesOfThree(t *testing.T) {
	g := open(t, "time")
	clock := g.Director().Scheduler().GameClock()
	for _, step := range []struct {
		button string
		scale  float64
	}{{"Fast", 3}, {"Pause", 0}, {"Slow", 0.25}, {"Rewind", -1}, {"Normal", 1}} {
		click(t, g, step.button)
		before := clock.Now()
		g.Advance(0.3)
		if passed := clock.Now() - before; math.Abs(passed-0.3*step.scale) > 1e-9 {
			t.Errorf("%s: %v s passed, want %v", step.button, passed, 0.3*step.scale)
		}
		for lane, seconds := range map[string]float64{
			"Game time": clock.Now(), "Half of game time": clock.Now() / 2, "Unscaled time": g.Director().Scheduler().UnscaledClock().Now(),
		} {
			if x := find[*sprite.Sprite](t, g, lane).Position().X; math.Abs(x-260*seconds) > 1e-6 {
				t.Errorf("%s: %s is at %v, want %v", step.button, lane, x, 260*seconds)
			}
		}
	}
	g.Advance(1)
	g.MatchGolden("testdata/time.png")
}
