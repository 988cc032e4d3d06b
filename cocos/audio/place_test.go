package audio_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/spatial"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// startWithSource runs a scene of one node.
func startWithSource(t *testing.T) (g *cocostest.Game, scene *node.Scene, source *node.Node) {
	scene, source = node.NewScene(), node.New()
	scene.AddChild(source)
	return cocostest.New(t, cocos.App{OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}}), scene, source
}

func TestWhatASpatialVoiceReportsDoesNotDependOnTheDevice(t *testing.T) {
	reports := func(deviceSpeed float64) (all []bool) {
		g, scene, source := startWithSource(t)
		r, random := headless(t), rand.New(rand.NewPCG(1, 2))
		if deviceSpeed > 0 {
			r.device = g.Director().Audio().Listen(rate)
		}
		listener, blip := spatial.NewListener(g.Director().Audio(), scene), r.sound("blip", level(0.3, 0.1))
		listener.SetMaxVoices(5)
		var voices []*spatial.Voice
		for i := range 120 {
			source.SetPosition(scene.Camera().Position().Add(geom.V(float64(i%40*3), 0)))
			voices = append(voices, listener.At(source, 150*random.Float64()).PlayWith(blip, audio.PlayOptions{Loop: i%30 == 0}))
			if r.device != nil {
				r.hear(deviceSpeed * tick)
			}
			g.Tick()
			for _, v := range voices {
				all = append(all, v.Playing(), v.Heard())
			}
		}
		return all
	}
	for _, speed := range []float64{0.3, 3} {
		equal(t, "the same as with no device", slices.Equal(reports(speed), reports(0)), true)
	}
}

func TestALoopComesIntoEarshotInStep(t *testing.T) {
	g, scene, source := startWithSource(t)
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
