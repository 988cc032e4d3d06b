package gallery_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/particle"
)

func TestParticlesChangeTheWeatherAndExplodeOnAClick(t *testing.T) {
	g := open(t, "particles")
	weather := find[*particle.Emitter](t, g, "weather")
	g.Click(geom.V(400, 320))
	g.Advance(0.25)
	explosion := find[*particle.Emitter](t, g, "explosion")
	if explosion.Position() != geom.V(400, 320) || explosion.Count() == 0 || weather.Count() == 0 {
		t.Errorf("an explosion of %d particles at %v, under %d flakes", explosion.Count(), explosion.Position(), weather.Count())
	}
	g.MatchGolden("testdata/particles.png")

	click(t, g, "Rain")
	g.Advance(0.1)
	if weather.Config().Stretch < 2 || weather.Count() == 0 {
		t.Errorf("%d particles of rain", weather.Count())
	}
	click(t, g, "Clear")
	g.Advance(1.5)
	if weather.Count() != 0 || explosion.Parent() != nil {
		t.Errorf("%d drops are left, and the explosion has the parent %v", weather.Count(), explosion.Parent())
	}
}
