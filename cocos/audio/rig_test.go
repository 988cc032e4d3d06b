package audio_test

import (
	"bytes"
	"encoding/binary"
	"io"
	"log/slog"
	"math"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/internal/testkit/synth"
)

const (
	rate = 44100
	tick = 1.0 / 60
)

// rig is an engine with its own files and log.
type rig struct {
	*audio.Engine
	audio.Driver
	tb     testing.TB
	files  fstest.MapFS
	loader *asset.Loader
	log    bytes.Buffer
	device io.Reader
}

func headless(tb testing.TB) *rig {
	r := &rig{tb: tb, files: fstest.MapFS{}}
	logger := slog.New(slog.NewTextHandler(&r.log, nil))
	r.loader = asset.NewLoader(asset.Options{FS: r.files, Logger: logger})
	r.Engine, r.Driver = audio.NewEngine(host.Key{}, r.loader, logger, true)
	tb.Cleanup(r.loader.Close)
	tb.Cleanup(r.Close)
	return r
}

// listening returns a rig whose mix the test reads, as a device would.
func listening(tb testing.TB) *rig {
	r := headless(tb)
	r.device = r.Listen(rate)
	return r
}

func load[T any](r *rig, kind *asset.Kind[T], name string, data []byte) T {
	r.tb.Helper()
	r.files[name] = &fstest.MapFile{Data: data}
	value, err := asset.Load(r.loader, kind, name)
	if err != nil {
		r.tb.Fatal(err)
	}
	return value
}

func (r *rig) sound(name string, data []byte) *audio.Sound {
	return load(r, audio.SoundKind, name, data)
}
func (r *rig) music(name string, data []byte) *audio.Music {
	return load(r, audio.MusicKind, name, data)
}

func (r *rig) advance(seconds float64) {
	for range int(math.Round(seconds / tick)) {
		r.Tick(tick)
	}
}

// hear reads some seconds at 44100 Hz from the device.
func (r *rig) hear(seconds float64) (left, right signal) {
	r.tb.Helper()
	raw := make([]byte, 8*int(math.Round(seconds*rate)))
	if _, err := io.ReadFull(r.device, raw); err != nil {
		r.tb.Fatal(err)
	}
	return channels(raw)
}

func channels(raw []byte) (left, right signal) {
	for ; len(raw) >= 8; raw = raw[8:] {
		left = append(left, float64(math.Float32frombits(binary.LittleEndian.Uint32(raw))))
		right = append(right, float64(math.Float32frombits(binary.LittleEndian.Uint32(raw[4:]))))
	}
	return left, right
}

// level returns a file that stays at one amplitude, which shows gains directly.
func level(seconds, amplitude float64) []byte {
	return synth.Wave(rate, seconds, func(float64) float64 { return amplitude })
}

// clock returns a file whose amplitude tells the share of it that has passed.
func clock(sampleRate int, seconds float64) []byte {
	return synth.Wave(sampleRate, seconds, func(t float64) float64 { return t / seconds })
}

// signal is one channel at 44100 Hz.
type signal []float64

func (s signal) at(seconds float64) float64 { return s[int(seconds*rate)] }

func (s signal) last() float64 { return s[len(s)-1] }

// strength returns the amplitude of one frequency.
func (s signal) strength(hertz float64) float64 {
	var re, im float64
	for i, v := range s {
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / rate)
		re, im = re+v*cos, im+v*sin
	}
	return 2 * math.Hypot(re, im) / float64(len(s))
}

// seconds returns the time up to the last sample that is not silent.
func (s signal) seconds() float64 {
	n := len(s)
	for n > 0 && s[n-1] == 0 {
		n--
	}
	return float64(n) / rate
}

// largestStep is great where there is a click.
func (s signal) largestStep() (step float64) {
	for i := 1; i < len(s); i++ {
		step = max(step, math.Abs(s[i]-s[i-1]))
	}
	return step
}

// errorFromSine returns the most that s strays from a sine wave of amplitude 0.5,
// past its first moments.
func (s signal) errorFromSine(hertz float64) (worst float64) {
	for i := 200; i < len(s); i++ {
		worst = max(worst, math.Abs(s[i]-0.5*math.Sin(2*math.Pi*hertz*float64(i)/rate)))
	}
	return worst
}

func near(tb testing.TB, what string, got, want, tolerance float64) {
	tb.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		tb.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s = %v, want %v", what, got, want)
	}
}
