package audio_test

import (
	"io"
	"testing"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/mix"
	"github.com/gocos/gocos/internal/testkit/synth"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestMixingAndTickingDoNotAllocate(t *testing.T) {
	r := listening(t)
	r.PlayMusic(r.music("tone", synth.Tone(22050, 0.2, 440, 0.1)))
	blip := r.sound("blip", synth.Tone(22050, 0.1, 880, 0.1))
	block := make([]byte, 8*735)
	testenv.NoAllocs(t, "a tick that plays an effect", func() {
		r.PlayWith(blip, audio.PlayOptions{Pitch: 1.1, Limit: 3, Context: t.Context()}).SetPan(0.5)
		r.Tick(tick)
		if _, err := io.ReadFull(r.device, block); err != nil {
			t.Fatal(err)
		}
	})
}

// playCrowd plays 32 voices, each at its own pitch, through a filter and a reverb.
func playCrowd(r *rig) {
	cave := mix.Add(r.Engine, "cave", audio.EffectsBus)
	cave.SetLowPass(2000)
	cave.SetReverb(0.5, 2)
	tone := r.sound("tone", synth.Tone(22050, 1, 440, 0.005))
	for i := range 32 {
		r.PlayWith(tone, audio.PlayOptions{Loop: true, Pitch: 1.01 + float64(i)/100, Bus: "cave"})
	}
}

func TestBusesDoNotAllocate(t *testing.T) {
	r := listening(t)
	playCrowd(r)
	cave := mix.Of(r.Engine, "cave")
	mix.Of(r.Engine, audio.MusicBus).DuckUnder(cave, 0.5)
	testenv.NoAllocs(t, "a tick that moves a filter", func() {
		cave.SetLowPass(cave.LowPass() + 1)
		r.Tick(tick)
		_, _ = r.device.Read(scratch)
	})
}

// BenchmarkMix mixes a second of sound in each run.
func BenchmarkMix(b *testing.B) {
	tone := synth.Tone(22050, 1, 440, 0.01)
	effects := func(pitch float64) func(*rig) {
		return func(r *rig) {
			for range 32 {
				r.PlayWith(r.sound("tone", tone), audio.PlayOptions{Loop: true, Pitch: pitch})
			}
		}
	}
	for name, play := range map[string]func(*rig){
		"silence":                               func(*rig) {},
		"32 effects":                            effects(1),
		"32 pitched effects":                    effects(1.1),
		"32 pitched effects, filter and reverb": playCrowd,
		"resampled music":                       func(r *rig) { r.PlayMusic(r.music("tone", tone)) },
	} {
		b.Run(name, func(b *testing.B) {
			r, second := listening(b), make([]byte, 8*rate)
			play(r)
			for b.Loop() {
				if _, err := io.ReadFull(r.device, second); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N), "%core")
		})
	}
}
