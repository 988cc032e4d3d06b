package audio_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/mix"
	"github.com/gocos/gocos/internal/testkit/synth"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// eachSample is an effect that cannot be compared.
type eachSample func(float32) float32

func (f eachSample) Process(samples []float32, _ int) {
	for i, v := range samples {
		samples[i] = f(v)
	}
}

func (r *rig) loop(bus string, data []byte) audio.Voice {
	return r.PlayWith(r.sound(fmt.Sprint("loop ", len(r.files)), data), audio.PlayOptions{Bus: bus, Loop: true})
}

func (r *rig) settled() float64 {
	left, _ := r.hear(0.05)
	return left.last()
}

func (s signal) rms() (sum float64) {
	for _, v := range s {
		sum += v * v
	}
	return math.Sqrt(sum / float64(len(s)))
}

// butterworth returns the gain of a digital two-pole low-pass filter.
func butterworth(hertz, cutoff float64) float64 {
	ratio := math.Tan(math.Pi*hertz/rate) / math.Tan(math.Pi*cutoff/rate)
	return 1 / math.Sqrt(1+ratio*ratio*ratio*ratio)
}

func TestEffectsRunInOrderOnTheirOwnBusUntilRemoved(t *testing.T) {
	r := listening(t)
	audio.AddBus(r.Engine, "cave", audio.EffectsBus)
	r.loop("cave", level(1, 0.25))
	r.loop("", level(1, 0.125))
	r.SetEffectsVolume(0.5)
	remove := audio.AddEffect(r.Engine, "cave", eachSample(func(v float32) float32 { return v + 0.25 }))
	audio.AddEffect(r.Engine, "cave", eachSample(func(v float32) float32 { return v * v }))
	near(t, "with both", r.settled(), (0.25+0.125)/2, 1e-6)
	remove()
	remove()
	near(t, "with the second", r.settled(), (0.0625+0.125)/2, 1e-6)
}

func TestAnEffectThatGivesNaNSilencesOnlyItsBus(t *testing.T) {
	for _, bad := range []float64{math.NaN(), math.Inf(1)} {
		r := listening(t)
		audio.AddBus(r.Engine, "bad", audio.EffectsBus)
		mix.Of(r.Engine, audio.EffectsBus).SetLowPass(5000)
		audio.AddEffect(r.Engine, "bad", eachSample(func(float32) float32 { return float32(bad) }))
		r.loop("", level(1, 0.25))
		near(t, "the rest", r.settled(), 0.25, 1e-5)
	}
}

func TestMistakesWithBusesPanicAtTheCall(t *testing.T) {
	r := headless(t)
	speech := mix.Add(r.Engine, "speech", audio.EffectsBus)
	equal(t, "the bus when added again", mix.Add(r.Engine, "speech", audio.EffectsBus), speech)
	testenv.Panics(t, func() { r.PlayWith(nil, audio.PlayOptions{Bus: "speach"}) }, "PlayWith", "speach", "speech")
	testenv.Panics(t, func() { r.PlayMusicWith(nil, audio.MusicOptions{Bus: "Music"}) }, "Music", "music")
	testenv.Panics(t, func() { r.PlayMusicWith(nil, audio.MusicOptions{Bar: -1}) }, "-1")
	testenv.Panics(t, func() { mix.Of(r.Engine, "cave") }, "cave")
	testenv.Panics(t, func() { mix.Add(r.Engine, "speech", audio.MusicBus) }, "already")
	testenv.Panics(t, func() { mix.Add(r.Engine, "", audio.MusicBus) }, "empty")
	testenv.Panics(t, func() { speech.DuckUnder(speech, 0.5) }, "itself")
	testenv.Panics(t, func() { speech.SetVolume(math.NaN()) }, "SetVolume")
	testenv.Panics(t, func() { speech.SetLowPass(math.NaN()) }, "SetLowPass")
	testenv.Panics(t, func() { speech.SetReverb(0.5, -1) }, "SetReverb")
}

func TestTheVolumesOfNestedBusesMultiplyAndMuteKeepsThem(t *testing.T) {
	r := listening(t)
	world := mix.Add(r.Engine, "world", audio.EffectsBus)
	world.SetVolume(0.5)
	world.SetMuted(true)
	mix.Add(r.Engine, "steps", "world").SetVolume(0.5)
	r.SetMasterVolume(0.5)
	r.SetMusicVolume(0)
	r.loop("steps", level(1, 0.5))
	left, _ := r.hear(0.05)
	equal(t, "sound while muted from the start", left.seconds(), 0)
	world.SetMuted(false)
	near(t, "level", r.settled(), 0.0625, 1e-6)
}

func TestTheLowPassFilterIsButterworthAtAnyCutOff(t *testing.T) {
	for _, cutoff := range []float64{100, 1000, 8000} {
		for _, hertz := range []float64{cutoff / 2, cutoff, 2 * cutoff} {
			r := listening(t)
			mix.Of(r.Engine, audio.EffectsBus).SetLowPass(cutoff)
			r.loop("", synth.Tone(rate, 1, hertz, 0.5))
			r.hear(0.1)
			_, right := r.hear(0.2)
			near(t, fmt.Sprint(hertz, " Hz through ", cutoff), right.strength(hertz), 0.5*butterworth(hertz, cutoff), 1e-3)
		}
	}
}

func TestChangesToABusDoNotClick(t *testing.T) {
	r := listening(t)
	b := mix.Of(r.Engine, audio.EffectsBus)
	r.loop("", synth.Tone(rate, 1, 30, 0.5))
	heard, _ := r.hear(0.11)
	for i, change := range []func(){
		func() { b.SetLowPass(20) }, func() { b.SetLowPass(15000) }, func() { b.SetLowPass(0) }, func() { b.SetLowPass(mix.Unfiltered) },
		func() { b.SetMuted(true) }, func() { b.SetMuted(false) }, func() { b.SetVolume(0.5) },
		func() { b.SetReverb(0.5, 2) }, func() { b.SetReverb(0.5, 0) },
	} {
		change()
		after, _ := r.hear(0.11)
		near(t, fmt.Sprint("largest step after change ", i), slices.Concat(heard, after).largestStep(), 0, 0.01)
		heard = after
	}
}

func TestReverbFallsBy60DecibelsInItsTimeAndThenEnds(t *testing.T) {
	for _, seconds := range []float64{0.5, 2} {
		r := listening(t)
		mix.Of(r.Engine, audio.EffectsBus).SetReverb(1, seconds)
		r.Play(r.sound("thud", synth.Wave(rate, 0.05, func(t float64) float64 {
			return 0.5 * math.Sin(2*math.Pi*(100+5000*t)*t) * math.Sin(math.Pi*t/0.05)
		})))
		left, right := r.hear(5 * seconds)
		around := func(at float64) float64 { return left[int(at*rate):int((at+seconds/3)*rate)].rms() }
		near(t, "decibels lost", 20*math.Log10(around(0.2)/around(0.2+seconds)), 60, 4)
		equal(t, "the sides differ", slices.Equal(left, right), false)
		equal(t, "the last sample", left.last(), 0)
	}
}

func TestAFullReverbIsAboutAsLoudAsItsSound(t *testing.T) {
	for _, seconds := range []float64{0.5, 3} {
		r := listening(t)
		mix.Of(r.Engine, audio.EffectsBus).SetReverb(1, seconds)
		sweep := synth.Wave(rate, 1, func(t float64) float64 { return 0.1 * math.Sin(2*math.Pi*(100+500*t)*t) })
		r.loop("", sweep)
		r.hear(3)
		left, _ := r.hear(1)
		dry := 0.1 / math.Sqrt2
		near(t, "the room over the sound", math.Sqrt(left.rms()*left.rms()-dry*dry)/dry, 1, 0.3)
	}
}

func TestAReverbObeysTheMasterVolumeAndTheBackground(t *testing.T) {
	for name, silence := range map[string]func(*rig){"volume": func(r *rig) { r.SetMasterVolume(0) }, "background": func(r *rig) { r.Suspend() }} {
		r := listening(t)
		mix.Of(r.Engine, audio.EffectsBus).SetReverb(1, 10)
		r.loop("", synth.Tone(rate, 1, 440, 0.2))
		r.hear(0.5)
		silence(r)
		left, _ := r.hear(0.5)
		near(t, name+": seconds heard", left.seconds(), 0, 0.018)
	}
}

func TestMusicDucksUnderSpeechAndComesBack(t *testing.T) {
	r := listening(t)
	speech := mix.Add(r.Engine, "speech", audio.EffectsBus)
	mix.Of(r.Engine, audio.MusicBus).DuckUnder(speech, 0.25)
	r.PlayMusic(r.music("level", level(1, 0.5)))
	line := r.sound("line", synth.Tone(rate, 0.5, 300, 0.2))
	say := func(bus string) signal {
		r.PlayWith(line, audio.PlayOptions{Bus: bus, Pan: 1})
		left, _ := r.hear(1.5)
		return left
	}
	music := say("speech")
	for at, want := range map[float64]float64{0.06: 0.125, 0.73: 0.125, 1.15: 0.5} {
		near(t, fmt.Sprint("the music at ", at), music.at(at), want, 1e-6)
	}
	near(t, "largest step", music.largestStep(), 0, 3e-4)
	near(t, "the music under another effect", slices.Min(say("")), 0.5, 1e-6)
	speech.SetMuted(true)
	near(t, "the music under muted speech", slices.Min(say("speech")), 0.5, 1e-6)
	speech.SetMuted(false)
	mix.Of(r.Engine, audio.MusicBus).DuckUnder(speech, 1)
	near(t, "the music once it no longer ducks", slices.Min(say("speech")), 0.5, 1e-6)
}
