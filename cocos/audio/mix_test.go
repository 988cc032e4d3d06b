package audio_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/internal/testkit/synth"
)

func TestEffectsKeepPitchAndLengthAtAnyRate(t *testing.T) {
	for _, fileRate := range []int{8000, 11127, 22050, 44100, 48000, 96000} {
		r := listening(t)
		r.Play(r.sound("tone", synth.Tone(fileRate, 0.5, 1000, 0.5)))
		left, right := r.hear(0.6)
		near(t, fmt.Sprint("error from ", fileRate), left[:rate*49/100].errorFromSine(1000), 0, 2e-4)
		near(t, fmt.Sprint("length from ", fileRate), left.seconds(), 0.5, 1e-4)
		equal(t, "mono is the same on both sides", slices.Equal(left, right), true)
	}
}

func TestSoundAboveWhatTheOutputHoldsIsFilteredOut(t *testing.T) {
	r := listening(t)
	r.Play(r.sound("tone", synth.Tone(96000, 0.5, 30000, 0.9)))
	left, _ := r.hear(0.5)
	near(t, "the alias", left.strength(rate-30000), 0, 1e-3)
}

func TestAHostsContextAtAnotherRateKeepsLengths(t *testing.T) {
	for _, isMusic := range []bool{false, true} {
		r := headless(t)
		r.device = r.Listen(48000)
		if tone := synth.Tone(22050, 0.5, 480, 0.5); isMusic {
			r.PlayMusicWith(r.music("tone", tone), audio.MusicOptions{Once: true})
		} else {
			r.Play(r.sound("tone", tone))
		}
		left, _ := r.hear(0.6)
		near(t, "length", left.seconds()*rate/48000, 0.5, 1e-3)
		near(t, "error", left[:20000].errorFromSine(441), 0, 2e-4)
	}
}

func TestPitchScalesFrequencyAndLength(t *testing.T) {
	for _, pitch := range []float64{0.5, 1.25, 2} {
		r := listening(t)
		r.PlayWith(r.sound("tone", synth.Tone(rate, 0.5, 400, 0.5)), audio.PlayOptions{Pitch: pitch})
		left, _ := r.hear(1.1)
		near(t, "length", left.seconds(), 0.5/pitch, 1e-3)
		near(t, "error", left[:rate/5].errorFromSine(400*pitch), 0, 2e-4)
	}
	r := listening(t)
	r.PlayMusic(r.music("tone", synth.Tone(rate, 0.5, 400, 0.5))).SetPitch(1.5)
	left, _ := r.hear(1)
	near(t, "error of music", left.errorFromSine(600), 0, 2e-4)
}

func TestVolumesMultiplyAndPanLowersTheFarSide(t *testing.T) {
	r := listening(t)
	r.SetMasterVolume(0.5)
	r.SetEffectsVolume(0.8)
	r.SetMusicVolume(0.1)
	voice := r.PlayWith(r.sound("stereo", synth.WAV(rate, 2, slices.Repeat([]float64{0.5, -0.25}, rate))), audio.PlayOptions{Volume: new(0.5), Pan: -0.5})
	left, right := r.hear(0.1)
	near(t, "first left", left[0], 0.5*0.5*0.8*0.5, 1e-6)
	near(t, "first right", right[0], -0.25*0.5*0.8*0.5*math.Sqrt2/2, 1e-6)

	voice.SetPan(1)
	r.PlayMusicWith(r.music("level", level(1, 0.5)), audio.MusicOptions{Volume: new(0.5)})
	left, _ = r.hear(0.1)
	near(t, "left with only music", left.last(), 0.5*0.5*0.1*0.5, 1e-6)
	equal(t, "volumes", [3]float64{r.MasterVolume(), r.EffectsVolume(), r.MusicVolume()}, [3]float64{0.5, 0.8, 0.1})
}

func TestEffectsOverlapAndALoudSumDoesNotClip(t *testing.T) {
	r := listening(t)
	tone := r.sound("tone", synth.Tone(rate, 1, 100, 0.25))
	r.Play(tone)
	r.Play(tone)
	left, _ := r.hear(0.1)
	near(t, "two voices", left.errorFromSine(100), 0, 1e-4)

	r = listening(t)
	for range 20 {
		r.Play(tone)
	}
	left, _ = r.hear(0.5)
	near(t, "peak of twenty", slices.Max(left), 1, 1e-6)
	near(t, "third harmonic, which clipping gives at 0.4", left[rate/10:].strength(300), 0, 0.02)
}

func TestLoopsHaveNoGap(t *testing.T) {
	for _, fileRate := range []int{22050, 44100, 48000} {
		r := listening(t)
		tone := synth.Tone(fileRate, 0.1, 440, 0.5)
		music := r.PlayMusic(r.music("tone", tone))
		left, _ := r.hear(1)
		near(t, fmt.Sprint("error of music from ", fileRate), left.errorFromSine(440), 0, 2e-4)
		near(t, "position", music.Elapsed(), 0, 0.006)

		r = listening(t)
		r.PlayWith(r.sound("tone", tone), audio.PlayOptions{Loop: true})
		left, _ = r.hear(1)
		near(t, fmt.Sprint("error of an effect from ", fileRate), left.errorFromSine(440), 0, 2e-4)
	}
}

func TestMusicPlaysItsIntroOnceThenRepeatsBetweenLoopPoints(t *testing.T) {
	r := listening(t)
	r.PlayMusicWith(r.music("clock", clock(22050, 1)), audio.MusicOptions{Start: 0.1, LoopStart: 0.5, LoopEnd: 0.8})
	left, _ := r.hear(2)
	for at, want := range map[float64]float64{0.1: 0.2, 0.69: 0.79, 0.71: 0.51, 0.99: 0.79, 1.01: 0.51, 1.95: 0.55} {
		near(t, fmt.Sprint("the place heard at ", at), left.at(at), want, 2e-4)
	}
}

func TestMusicUsesTheLoopThatItsFileMarks(t *testing.T) {
	marks := make([]byte, 60)
	marks[28], marks[45], marks[49] = 1, 1, 2 // one loop, from frame 256 to 512
	r := headless(t)
	voice := r.PlayMusic(r.music("marked", slices.Concat(clock(1000, 1), []byte("smpl\x3c\x00\x00\x00"), marks)))
	r.Tick(0.6)
	near(t, "position", voice.Elapsed(), 0.6-0.257, 1e-9)
}

func TestCrossFadeKeepsItsPower(t *testing.T) {
	r := listening(t)
	old := r.PlayMusic(r.music("low", synth.Tone(rate, 1, 400, 0.5)))
	old.OnFinish(func() { t.Error("replaced music called back") })
	r.hear(0.1)
	r.PlayMusicWith(r.music("high", synth.Tone(rate, 1, 1000, 0.5)), audio.MusicOptions{Fade: 1})
	left, _ := r.hear(1.2)
	r.Tick(tick)
	middle, end := left[rate*45/100:rate*55/100], left[rate*11/10:]
	near(t, "old in the middle", middle.strength(400), 0.5*math.Sqrt2/2, 0.01)
	near(t, "new in the middle", middle.strength(1000), 0.5*math.Sqrt2/2, 0.01)
	near(t, "old at the end", end.strength(400), 0, 1e-4)
	near(t, "new at the end", end.strength(1000), 0.5, 1e-3)
	equal(t, "old is playing", old.Playing(), false)
}

func TestChangesDoNotClick(t *testing.T) {
	changes := map[string]func(*rig, audio.Voice){
		"stop":          func(_ *rig, v audio.Voice) { v.Stop() },
		"pause":         func(_ *rig, v audio.Voice) { v.Pause() },
		"volume":        func(_ *rig, v audio.Voice) { v.SetVolume(0) },
		"pan":           func(_ *rig, v audio.Voice) { v.SetPan(1) },
		"fade":          func(_ *rig, v audio.Voice) { v.FadeOut(0.05) },
		"master volume": func(r *rig, _ audio.Voice) { r.SetMasterVolume(0) },
		"suspend":       func(r *rig, _ audio.Voice) { r.Suspend() },
	}
	for name, change := range changes {
		r := listening(t)
		voice := r.PlayMusic(r.music("level", level(1, 0.5)))
		before, _ := r.hear(0.1)
		change(r, voice)
		after, _ := r.hear(0.1)
		near(t, name+": largest step", slices.Concat(before, after).largestStep(), 0, 0.003)
		near(t, name+": the end", after.last(), 0, 1e-6)
	}
}

func TestSuspendResumesJustWhatWasPlayingWhereItWas(t *testing.T) {
	r := listening(t)
	r.PlayMusic(r.music("clock", clock(22050, 2))).SetPan(-1)
	effect := r.sound("clock", clock(22050, 2))
	r.PlayWith(effect, audio.PlayOptions{Pan: 1})
	paused := r.Play(effect)
	paused.Pause()
	r.hear(0.5)

	r.Suspend()
	r.advance(2)
	left, right := r.hear(1)
	near(t, "sound in the background", max(left.seconds(), right.seconds()), 0, 0.012)

	r.Resume()
	left, right = r.hear(0.1)
	near(t, "music's place", 2*left.last(), 0.6, 0.006)
	near(t, "effect's place", 2*right.last(), 0.6, 0.006)
	equal(t, "the paused voice is paused", paused.Paused(), true)
}

func TestSeekJumps(t *testing.T) {
	r := listening(t)
	voice := r.PlayMusic(r.music("clock", clock(48000, 2)))
	r.hear(0.1)
	voice.Seek(1.5)
	left, _ := r.hear(0.1)
	near(t, "the place heard", 2*left.last(), 1.6, 0.006)
	voice.Seek(4.5)
	near(t, "a place past the end", voice.Elapsed(), 0.5, 1e-9)
}

func TestVoicesFollowGameTimeOnlyWhileTheDeviceIsNotReading(t *testing.T) {
	r := listening(t)
	voice := r.PlayMusic(r.music("clock", clock(22050, 4)))
	for range 60 {
		r.hear(0.01)
		r.Tick(tick)
	}
	near(t, "position while read", voice.Elapsed(), 0.6, 0.006)

	finished := false
	r.Play(r.sound("level", level(0.2, 0.1))).OnFinish(func() { finished = true })
	r.advance(1)
	equal(t, "finished while unread", finished, true)
	left, _ := r.hear(0.1)
	near(t, "the place heard afterwards", 4*left.last(), 1.7, 0.025)
}

func TestAVolumeOfZeroIsSilentAndNoVolumeIsFull(t *testing.T) {
	for volume, want := range map[*float64]float64{new(0.0): 0, new(-0.1): 0, nil: 1} {
		r := headless(t)
		effect := r.PlayWith(r.sound("effect", level(1, 0.5)), audio.PlayOptions{Volume: volume})
		music := r.PlayMusicWith(r.music("music", level(1, 0.5)), audio.MusicOptions{Volume: volume})
		equal(t, "the effect's volume", effect.Volume(), want)
		equal(t, "the music's volume", music.Volume(), want)
		equal(t, "both play", effect.Playing() && music.Playing(), true)
	}
}
