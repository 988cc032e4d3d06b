package audio_test

import (
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/spatial"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

func TestALoopComesIntoEarshotInStep(t *testing.T) {
	scene, source := node.NewScene(), node.New()
	scene.AddChild(source)
	g := cocostest.New(t, cocos.App{OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}})
	r := headless(t)
	r.device = g.Director().Audio().Listen(rate)
	play := func(seconds float64) (last float64) {
		for range int(seconds*60 + 0.5) {
			left, _ := r.hear(tick)
			last = left.last()
			g.Tick()
		}
		return last
	}
	here, away := scene.Camera().Position(), geom.V(5000, 0)
	source.SetPosition(here)
	voice := spatial.NewListener(g.Director().Audio(), scene).At(source, 100).
		PlayWith(r.sound("clock", clock(rate, 1)), audio.PlayOptions{Loop: true, Start: 0.1})
	near(t, "the place heard at first", play(0.2), 0.3, 0.006)

	source.SetPosition(away)
	g.Director().Scheduler().SetTimeScale(0.1) // which sound ignores
	equal(t, "the sound from afar", play(2), 0)
	voice.SetPitch(0.5)
	play(0.4)
	source.SetPosition(here)
	near(t, "the place heard on coming back", play(0.2), 0.6, 0.006)
}
