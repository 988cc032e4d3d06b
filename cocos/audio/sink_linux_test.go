package audio_test

import (
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/layered"
	"github.com/gocos/gocos/cocos/audio/mix"
	"github.com/gocos/gocos/cocos/audio/spatial"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/testkit/soundtest"
	"github.com/gocos/gocos/internal/testkit/synth"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// sink is a recording of PulseAudio's null sink, as it comes.
type sink struct {
	mu          sync.Mutex
	left, right signal
}

func recordSink(t *testing.T) *sink {
	env, recording, _ := soundtest.Record(t)
	for _, setting := range env {
		name, value, _ := strings.Cut(setting, "=")
		t.Setenv(name, value)
	}
	s := new(sink)
	go func() {
		for chunk := make([]byte, 8*32); ; {
			if _, err := io.ReadFull(recording, chunk); err != nil {
				return
			}
			left, right := channels(chunk)
			s.mu.Lock()
			s.left, s.right = append(s.left, left...), append(s.right, right...)
			s.mu.Unlock()
		}
	}()
	return s
}

func (s *sink) from(frame int) (left, right signal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.left[frame:], s.right[frame:]
}

func (s *sink) frames() int {
	left, _ := s.from(0)
	return len(left)
}

// await records until something holds of the last seconds. A busy machine only makes that take longer.
func (s *sink) await(t *testing.T, what string, seconds float64, holds func(left, right signal) bool) {
	t.Helper()
	start, n := s.frames(), int(seconds*rate)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if left, right := s.from(start); len(left) >= n && holds(left[len(left)-n:], right[len(left)-n:]) {
			return
		}
	}
	t.Fatalf("never heard %s", what)
}

// awaitTone waits for a tone to be within a hundredth of an amplitude on each side.
func (s *sink) awaitTone(t *testing.T, hertz, wantLeft, wantRight float64) {
	t.Helper()
	is := func(got, want float64) bool { return math.Abs(got-want) <= want/100+1e-5 }
	s.await(t, fmt.Sprintf("%v Hz at %.4f and %.4f", hertz, wantLeft, wantRight), 0.1, func(left, right signal) bool {
		return is(left.strength(hertz), wantLeft) && is(right.strength(hertz), wantRight)
	})
}

func (s *sink) awaitSilence(t *testing.T) {
	t.Helper()
	s.await(t, "silence", 0.3, func(left, right signal) bool { return left.onset() < 0 && right.onset() < 0 })
}

func onDevice(t *testing.T) *rig {
	r := headless(t)
	r.OpenDevice()
	return r
}

// ranInNewProcess runs the test again in a process of its own, up to some times until it passes,
// because a process opens one device in its life. In that process it reports false.
func ranInNewProcess(t *testing.T, tries int) bool {
	const inside = "GOCOS_TEST_SINK"
	if os.Getenv(inside) != "" {
		return false
	}
	testenv.Program(t, "pulseaudio")
	testenv.Program(t, "parec")
	for range tries {
		again := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
		again.Env = append(os.Environ(), inside+"=1")
		out, err := again.CombinedOutput()
		t.Logf("%s", out)
		if err == nil {
			return true
		}
	}
	t.Error("it failed in a process of its own")
	return true
}

func TestRecordingsFromANullSink(t *testing.T) {
	if ranInNewProcess(t, 1) {
		return
	}
	s := recordSink(t)
	for _, part := range []struct {
		name string
		run  func(*testing.T, *sink)
	}{
		{"pan and falloff", sinkHasPanAndFalloff}, {"ducking", sinkHasDucking}, {"cut-off", sinkHasTheCutOff},
		{"layers", sinkHasLayersInStep}, {"load", sinkHasNoGapsUnderLoad},
	} {
		t.Run(part.name, func(t *testing.T) { part.run(t, s) })
		s.awaitSilence(t)
	}
}

func sinkHasPanAndFalloff(t *testing.T, s *sink) {
	g, scene, source := startWithSource(t)
	g.Director().Audio().OpenDevice()
	tone := headless(t).sound("tone", synth.Tone(rate, 1, 1000, 0.5))
	spatial.NewListener(g.Director().Audio(), scene).At(source, 400).PlayWith(tone, audio.PlayOptions{Loop: true})
	for _, c := range []struct{ x, y, left, right float64 }{
		{0, 0, 1, 1}, {0, 200, 0.25, 0.25}, {100, 0, 0.5625 / math.Sqrt2, 0.5625}, {0, 400, 0, 0}, {-300, 0, 0.0625, 0},
	} {
		source.SetPosition(scene.Camera().Position().Add(geom.V(c.x, c.y)))
		g.Tick()
		s.awaitTone(t, 1000, c.left/2, c.right/2)
	}
}

func sinkHasDucking(t *testing.T, s *sink) {
	r := onDevice(t)
	mix.Of(r.Engine, audio.MusicBus).DuckUnder(mix.Add(r.Engine, "speech", audio.EffectsBus), 0.25)
	r.PlayMusic(r.music("tone", synth.Tone(rate, 1, 1000, 0.4)))
	s.awaitTone(t, 1000, 0.4, 0.4)
	speech := r.loop("speech", synth.Tone(rate, 1, 300, 0.3))
	s.awaitTone(t, 1000, 0.1, 0.1)
	s.awaitTone(t, 300, 0.3, 0.3)
	speech.Stop()
	s.awaitTone(t, 1000, 0.4, 0.4)
}

func sinkHasTheCutOff(t *testing.T, s *sink) {
	r := onDevice(t)
	mix.Add(r.Engine, "wall", audio.EffectsBus).SetLowPass(1000)
	for _, hertz := range []float64{250, 1000, 4000} {
		r.loop("wall", synth.Tone(rate, 1, hertz, 0.3))
		s.awaitTone(t, hertz, 0.3*butterworth(hertz, 1000), 0.3*butterworth(hertz, 1000))
	}
}

func sinkHasLayersInStep(t *testing.T, s *sink) {
	const bar = rate / 5
	r, start := onDevice(t), s.frames()
	song := r.counters()
	r.PlayMusic(song.Music())
	s.await(t, "the first layer", 0.05, func(left, _ signal) bool { return left.onset() == 0 })
	song.FadeTo(1, 1, layered.Change{Bar: float64(bar) / rate})
	s.await(t, "both layers, alike to the sample", 1.2, func(left, right signal) bool { return slices.Equal(left, right) && left.rms() > 0.3 })
	left, right := s.from(start)
	equal(t, "frames past a bar line at which the second came in", frameOf(left[right.onset()])%bar, 0)
}

// delays plays clicks, and returns how much was recorded between each call and its sound, sorted.
// That takes in PulseAudio's buffers, both to play and to record.
func delays(t *testing.T, s *sink, count int) (milliseconds []float64) {
	r := onDevice(t)
	defer r.Close()
	click := r.sound("click", level(0.01, 0.5))
	for i := range count {
		time.Sleep(time.Duration(50+i) * time.Millisecond) // to fall at every point of the driver's period
		start := s.frames()
		r.Play(click)
		s.await(t, "a click", 0, func(_, _ signal) bool {
			left, _ := s.from(start)
			return left.onset() >= 0 && left.last() == 0
		})
		left, _ := s.from(start)
		milliseconds = append(milliseconds, 1000*float64(left.onset())/rate)
	}
	slices.Sort(milliseconds)
	return milliseconds
}

// Load can only lengthen the delay, so one quiet spell shows it.
func TestTheDelayToANullSinkIsShort(t *testing.T) {
	if ranInNewProcess(t, 20) {
		return
	}
	const ours, servers = 30, 40
	s := recordSink(t)
	s.awaitSilence(t)
	all := delays(t, s, 15)
	t.Logf("from Play to the recording: %.0f ms at least, %.0f in the middle, %.0f at most", all[0], all[len(all)/2], all[len(all)-1])
	if all[0] > ours+servers {
		t.Errorf("want %d ms at least once", ours+servers)
	}
}

// gaps counts the times that a level which is never zero fell silent.
func (s signal) gaps() (count int) {
	for i := 1; i < len(s); i++ {
		if s[i] == 0 && s[i-1] != 0 {
			count++
		}
	}
	return count
}

func awaitNoGaps(t *testing.T, s *sink, start int) (gapsBefore int) {
	t.Helper()
	s.await(t, "a second with no gap", 1, func(left, _ signal) bool { return !slices.Contains(left, 0) })
	left, _ := s.from(start)
	t.Logf("%d gaps in %.1f s", left.gaps(), float64(len(left))/rate)
	return left.gaps()
}

func sinkHasNoGapsUnderLoad(t *testing.T, s *sink) {
	r, start := onDevice(t), s.frames()
	r.PlayMusic(r.music("level", level(1, 0.5)))
	playCrowd(r)
	// This stands for a game that fills its every frame, and makes garbage.
	go func() {
		for t.Context().Err() == nil {
			runtime.KeepAlive(synth.Tone(rate, 0.1, 440, 1))
		}
	}()
	awaitNoGaps(t, s, start)
}

// stall holds the mixer up for 90 ms in every 50 blocks.
type stall struct{ blocks int }

func (s *stall) Process([]float32, int) {
	s.blocks++
	if s.blocks%50 == 0 {
		time.Sleep(90 * time.Millisecond)
	}
}

func TestGapsOnANullSinkEndByThemselves(t *testing.T) {
	if ranInNewProcess(t, 1) {
		return
	}
	s := recordSink(t)
	s.awaitSilence(t)
	r, start := headless(t), s.frames()
	audio.AddEffect(r.Engine, audio.MusicBus, new(stall))
	r.PlayMusic(r.music("level", level(1, 0.5)))
	r.OpenDevice()
	equal(t, "there were gaps at first", awaitNoGaps(t, s, start) > 0, true)
}
