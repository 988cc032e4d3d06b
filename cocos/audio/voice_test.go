package audio_test

import (
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gocos/gocos/cocos/audio"
)

func TestHeadlessSoundFollowsGameTime(t *testing.T) {
	r := headless(t)
	calls := 0
	voice := r.PlayWith(r.sound("level", level(1, 0.5)), audio.PlayOptions{Pitch: 2})
	voice.OnFinish(func() { calls++ })
	voice.OnFinish(func() { t.Error("a cancelled callback ran") }).Cancel()
	r.advance(0.5 - tick)
	near(t, "position", voice.Elapsed(), 1-2*tick, 1e-9)
	equal(t, "calls a tick early", calls, 0)
	r.advance(tick)
	equal(t, "calls on time", calls, 1)
	r.advance(1)
	equal(t, "calls later", calls, 1)
	equal(t, "playing", voice.Playing(), false)
	equal(t, "error", r.Err(), nil)
}

func TestPlayedListsTheLatestInOrder(t *testing.T) {
	r := headless(t)
	sound := r.sound("sfx/hit.wav", level(1, 0.5))
	r.PlayMusic(r.music("theme.wav", level(1, 0.5)))
	r.Tick(2)
	r.PlayWith(sound, audio.PlayOptions{Volume: new(0.5), Pan: -1, Pitch: 2})
	want := []audio.Playback{
		{Path: "theme.wav", Music: true, Loop: true, Volume: 1, Pitch: 1},
		{Path: "sfx/hit.wav", At: 2, Volume: 0.5, Pan: -1, Pitch: 2},
	}
	if got := r.Played(); !slices.Equal(got, want) {
		t.Errorf("Played = %v, want %v", got, want)
	}
	for range 1500 {
		r.Tick(1)
		r.Play(sound)
	}
	played := r.Played()
	equal(t, "kept", len(played), 1024)
	equal(t, "times", [2]float64{played[0].At, played[1023].At}, [2]float64{479, 1502})
}

func TestStoppedVoicesDoNotCallBack(t *testing.T) {
	for name, stop := range map[string]func(*rig, audio.Voice, context.CancelFunc){
		"Stop":        func(_ *rig, v audio.Voice, _ context.CancelFunc) { v.Stop() },
		"FadeOut":     func(_ *rig, v audio.Voice, _ context.CancelFunc) { v.FadeOut(0.1) },
		"StopEffects": func(r *rig, _ audio.Voice, _ context.CancelFunc) { r.StopEffects() },
		"Close":       func(r *rig, _ audio.Voice, _ context.CancelFunc) { r.Close() },
		"cancel":      func(_ *rig, _ audio.Voice, cancel context.CancelFunc) { cancel() },
	} {
		r := headless(t)
		ctx, cancel := context.WithCancel(t.Context())
		voice := r.PlayWith(r.sound("level", level(1, 0.5)), audio.PlayOptions{Context: ctx})
		voice.OnFinish(func() { t.Errorf("called back after %s", name) })
		stop(r, voice, cancel)
		r.advance(0.1)
		equal(t, "playing after "+name, voice.Playing(), false)
		r.advance(1)
		cancel()
	}
}

func TestAStaleVoiceDoesNotTouchItsSuccessor(t *testing.T) {
	r := headless(t)
	sound := r.sound("level", level(1, 0.5))
	stale := r.Play(sound)
	handle := stale.OnFinish(func() {})
	stale.Stop()
	fresh, calls := r.Play(sound), 0
	fresh.OnFinish(func() { calls++ })
	for _, v := range []audio.Voice{stale, {}, r.Play(nil), r.PlayMusic(nil)} {
		v.SetVolume(0)
		v.Pause()
		v.Stop()
		v.OnFinish(func() { t.Error("a stale voice called back") })
	}
	handle.Cancel()
	equal(t, "volume", fresh.Volume(), 1)
	r.advance(1)
	equal(t, "calls", calls, 1)
}

func TestTheOldestEffectGivesWayAndLoopsLast(t *testing.T) {
	r := headless(t)
	r.SetMaxVoices(3)
	a, b := r.sound("a", level(1, 0.1)), r.sound("b", level(1, 0.1))
	voices := []audio.Voice{r.PlayMusic(r.music("m", level(1, 0.1))), r.PlayWith(a, audio.PlayOptions{Loop: true}), r.Play(a), r.Play(b)}
	told := false
	voices[2].OnFinish(func() { told = true })
	playing := func() (marks string) {
		for _, v := range voices {
			marks += map[bool]string{true: "+", false: "-"}[v.Playing()]
		}
		return marks
	}
	voices = append(voices, r.Play(a))
	equal(t, "past the engine's limit", playing(), "++-++")
	equal(t, "told before the tick", told, false)
	r.Tick(tick)
	equal(t, "told", told, true)

	r.SetMaxVoices(10)
	voices = append(voices, r.PlayWith(b, audio.PlayOptions{Limit: 1}))
	equal(t, "past a sound's limit", playing(), "++--++")
	r.SetMaxVoices(1)
	equal(t, "with a lower limit", playing(), "++----")
}

func TestPauseEffectsHoldsOnlyThosePlaying(t *testing.T) {
	r := headless(t)
	sound := r.sound("level", level(1, 0.1))
	music, held, paused := r.PlayMusic(r.music("level", level(1, 0.1))), r.Play(sound), r.Play(sound)
	paused.Pause()
	r.PauseEffects()
	later := r.Play(sound)
	r.advance(0.2)
	r.ResumeEffects()
	r.advance(0.1)
	for voice, want := range map[audio.Voice]float64{music: 0.3, held: 0.1, paused: 0, later: 0.3} {
		near(t, "position", voice.Elapsed(), want, 1e-9)
	}
	paused.Resume()
	equal(t, "resumed", paused.Playing(), true)
}

func TestFadeToMovesTheVolumeEvenly(t *testing.T) {
	r := headless(t)
	voice := r.PlayMusic(r.music("level", level(1, 0.5)))
	voice.FadeTo(2, 0)
	r.advance(0.5)
	near(t, "volume", voice.Volume(), 0.75, 1e-9)
	r.advance(1.5)
	equal(t, "volume at the end", voice.Volume(), 0)
	equal(t, "playing at zero", r.Music().Playing(), true)
}

func TestCallbacksMayPlayStopAndClose(t *testing.T) {
	r := headless(t)
	empty, calls := r.sound("empty", level(0, 0)), 0
	var again func()
	again = func() {
		calls++
		r.PlayWith(empty, audio.PlayOptions{Loop: true}).OnFinish(again)
	}
	again()
	r.advance(3 * tick)
	equal(t, "calls of a chain, one a tick", calls, 4)

	first, second, third := r.Play(empty), r.Play(empty), r.Play(empty)
	first.OnFinish(second.Stop)
	second.OnFinish(func() { t.Error("a stopped voice called back") })
	third.OnFinish(r.Close)
	third.OnFinish(func() { t.Error("a closed engine called back") })
	r.Tick(tick)
	equal(t, "playing once closed", r.Play(empty).Playing(), false)
}

func TestMistakesPanicAtTheCall(t *testing.T) {
	r := headless(t)
	sound, nan := r.sound("level", level(1, 0.5)), math.NaN()
	for want, mistake := range map[string]func(){
		"PlayWith: got NaN":               func() { r.PlayWith(sound, audio.PlayOptions{Pan: nan}) },
		"SetPitch: got +Inf":              func() { r.Play(sound).SetPitch(math.Inf(1)) },
		"SetMusicVolume: got NaN":         func() { r.SetMusicVolume(nan) },
		"LoopEnd (1) is not after":        func() { r.PlayMusicWith(nil, audio.MusicOptions{LoopStart: 2, LoopEnd: 1}) },
		"SetMaxVoices: 0 is less than 1":  func() { r.SetMaxVoices(0) },
		"get it from LoadSound":           func() { r.Play(new(audio.Sound)) },
		"OnFinish: the callback is nil; ": func() { r.Play(sound).OnFinish(nil) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("panic = %q, want it to hold %q", got, want)
				}
			}()
			mistake()
		}()
	}
}

func TestAnyCallsAreSafeWhileTheDeviceReadsAndTheHostSuspends(t *testing.T) {
	r := listening(t)
	sound, music := r.sound("short", clock(8000, 0.01)), r.music("long", clock(8000, 0.2))
	ctx, cancel := context.WithCancel(t.Context())
	var others sync.WaitGroup
	defer others.Wait()
	defer cancel()
	mixed := make(chan struct{})
	others.Go(func() {
		for block := make([]byte, 8*256); ctx.Err() == nil; {
			if _, err := io.ReadFull(r.device, block); err != nil {
				t.Error(err)
			}
			if left, _ := channels(block); !(max(slices.Max(left), -slices.Min(left)) <= 1.0001) {
				t.Error("the mix is out of range")
			}
			r.Suspend()
			r.Resume()
			select {
			case mixed <- struct{}{}:
			case <-ctx.Done():
			}
		}
	})
	random := rand.New(rand.NewPCG(1, 1))
	number := func() float64 { return []float64{-1, 0, 1e-12, 0.01, 0.19, 1, 40, 1e300}[random.IntN(8)] }
	seconds := func() float64 { return max(number(), 0) }
	var v audio.Voice
	calls := []func(){
		func() {
			v = r.PlayWith(sound, audio.PlayOptions{Pitch: number(), Loop: number() > 0, FadeIn: seconds()})
		},
		func() {
			v = r.PlayMusicWith(music, audio.MusicOptions{Fade: seconds(), Start: seconds(), LoopStart: seconds(), Once: number() < 0})
		},
		func() { v.Seek(number()) }, func() { v.SetPitch(number()) }, func() { v.FadeTo(seconds(), number()) },
		func() { v.FadeOut(seconds()) }, func() { v.Pause() }, func() { v.Resume() }, func() { v.OnFinish(r.StopEffects) },
		func() { r.Tick(tick) }, func() { <-mixed }, r.PauseEffects, r.ResumeEffects,
	}
	for range 5000 {
		calls[random.IntN(len(calls))]()
	}
}
