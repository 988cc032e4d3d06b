package audio_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/layered"
	"github.com/gocos/gocos/internal/testkit/synth"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// counter returns a second of stereo, one side of which rises by a 16-bit step in each frame.
func counter(side int) []byte {
	samples := make([]float64, 2*rate)
	for i := range rate {
		samples[2*i+side] = float64(i-rate/2) / (1 << 15)
	}
	return synth.WAV(rate, 2, samples)
}

// frameOf returns the frame of a counter that has a value.
func frameOf(v float64) int { return int(math.Round(v*(1<<15))) + rate/2 }

// onset returns the first frame that is not silent, or -1.
func (s signal) onset() int { return slices.IndexFunc(s, func(v float64) bool { return v != 0 }) }

// counters returns a song with a counter on each side, of which the right is silent.
func (r *rig) counters() *layered.Song {
	r.music("left", counter(0))
	r.music("right", counter(1))
	song, err := layered.Load(r.loader, "left", "right")
	if err != nil {
		r.tb.Fatal(err)
	}
	song.SetVolume(1, 0)
	return song
}

func TestMusicChangesOnTheNextBarToTheSample(t *testing.T) {
	for _, c := range []struct{ after, bar, pitch, want float64 }{
		{0.1, 0.3, 1, 0.3}, {0.31, 0.3, 1, 0.6}, {0.95, 0.3, 1, 1}, {1.1, 0.3, 1, 1.3}, {0.1, 0.6, 2, 0.3}, {0, 0.3, 1, 0},
	} {
		r := listening(t)
		old := r.PlayMusic(r.music("old", level(1, 0.5)))
		old.SetPan(-1)
		old.SetPitch(c.pitch)
		r.hear(c.after)
		r.PlayMusicWith(r.music("new", counter(1)), audio.MusicOptions{Bar: c.bar})
		left, right := r.hear(0.5)
		line := int(math.Round((c.want - c.after) * rate))
		equal(t, fmt.Sprint(c, ": the new music's first frame"), right.onset(), line)
		equal(t, fmt.Sprint(c, ": its place 1000 frames on"), frameOf(right[line+1000]), 1000)
		near(t, fmt.Sprint(c, ": the end of the old"), left.seconds(), c.want-c.after, 0.006)
		equal(t, "the old is playing", old.Playing(), false)
	}
}

func TestAChangeThatWaitsGivesWayToALaterOne(t *testing.T) {
	for bar, want := range map[float64]float64{0.5: 0.4, 0: 0} {
		r := listening(t)
		r.PlayMusic(r.music("old", level(1, 0.5))).SetPan(-1)
		r.hear(0.05)
		r.PlayMusicWith(r.music("never", level(1, 0.25)), audio.MusicOptions{Bar: 0.5})
		r.hear(0.05)
		r.PlayMusicWith(r.music("new", counter(1)), audio.MusicOptions{Bar: bar})
		left, right := r.hear(0.6)
		near(t, "the start of the new", float64(right.onset())/rate, want, 0.006)
		near(t, "the end of the others", left.seconds(), want, 0.012)
	}
}

func TestAChangeOnTheBarFollowsGameTimeWhenHeadless(t *testing.T) {
	r := headless(t)
	old := r.PlayMusic(r.music("old", level(4, 0.5)))
	r.advance(0.5)
	next := r.PlayMusicWith(r.music("new", level(4, 0.5)), audio.MusicOptions{Bar: 2, Fade: 1})
	r.advance(2)
	near(t, "the new music's place", next.Elapsed(), 0.5, 1e-9)
	equal(t, "the old is fading", old.Playing(), true)
	r.advance(0.5)
	equal(t, "the old is playing", old.Playing(), false)

	r.PlayMusicWith(nil, audio.MusicOptions{Bar: 2})
	r.advance(0.9)
	equal(t, "playing before the bar line", next.Playing(), true)
	r.advance(0.2)
	equal(t, "playing after it", next.Playing(), false)
}

func TestALayerComesInOnTheBarAndStaysInStep(t *testing.T) {
	r := listening(t)
	song := r.counters()
	voice := r.PlayMusic(song.Music())
	_, right := r.hear(0.1)
	equal(t, "the silent layer's onset", right.onset(), -1)
	song.FadeTo(1, 1, layered.Change{Bar: 0.3})
	voice.Pause() // which is no bar line
	r.hear(0.05)
	voice.Resume()
	left, right := r.hear(0.3)
	equal(t, "the frame at which it comes in", frameOf(left[right.onset()-1]), 0.3*rate-1)
	for name, upset := range map[string]func(){
		"nothing": func() {}, "a seek": func() { voice.Seek(0.77) }, "another pitch": func() { voice.SetPitch(1.37) },
		"the background": func() { r.Suspend(); r.hear(0.1); r.Resume() },
	} {
		upset()
		left, right = r.hear(1.5)
		equal(t, "in step after "+name, slices.Equal(left, right) && left.rms() > 0.3, true)
	}
}

func TestALayerFadesEvenlyAndMonoJoinsStereo(t *testing.T) {
	r := listening(t)
	song, err := layered.New(r.music("mono", level(1, 0.25)), r.music("stereo", counter(1)))
	if err != nil {
		t.Fatal(err)
	}
	song.SetVolume(0, 0)
	song.FadeTo(0, 1, layered.Change{Fade: 0.5})
	r.PlayMusic(song.Music())
	left, right := r.hear(0.7)
	near(t, "half-way", left.at(0.25), 0.125, 1e-4)
	near(t, "at the end", left.last(), 0.25, 1e-6)
	equal(t, "the stereo layer's frame", frameOf(right.last()-0.25), len(right)-1)
	testenv.NoAllocs(t, "mixing", func() { _, _ = r.device.Read(scratch) })
}

var scratch = make([]byte, 8*1024)

func TestASongLoopsWhereItsFirstLayerMarksAndTheTurnIsABarLine(t *testing.T) {
	r := listening(t)
	source := audio.SourceOf(r.music("left", counter(0)))
	source.LoopStart, source.LoopEnd = 1000, 20000
	marked, err := audio.NewMusic(source)
	if err != nil {
		t.Fatal(err)
	}
	song, err := layered.New(marked, r.music("right", counter(1)))
	if err != nil {
		t.Fatal(err)
	}
	song.SetVolume(1, 0)
	r.PlayMusic(song.Music())
	r.hear(0.1)
	song.FadeTo(1, 1, layered.Change{Bar: 100})
	left, right := r.hear(0.5)
	equal(t, "the frame at which it comes in", frameOf(left[right.onset()]), 1000)

	source.LoopEnd = 2 * rate
	_, err = audio.NewMusic(source)
	equal(t, "a loop past the end is an error", err != nil, true)
}

func TestLayersThatDoNotMatchAreAnErrorThatNamesBoth(t *testing.T) {
	r := headless(t)
	drums := r.music("drums.wav", level(1, 0.1))
	for _, data := range [][]byte{level(2, 0.1), clock(22050, 2)} {
		name := fmt.Sprint("bass", len(data), ".wav")
		_, err := layered.New(drums, r.music(name, data))
		if text := fmt.Sprint(err); !strings.Contains(text, "drums.wav") || !strings.Contains(text, name) {
			t.Errorf("error = %v", err)
		}
	}
	for _, layers := range [][]*audio.Music{nil, {drums, nil}} {
		_, err := layered.New(layers...)
		equal(t, "a missing layer is an error", err != nil, true)
	}
	song := r.counters()
	testenv.Panics(t, func() { song.SetVolume(2, 1) }, "no layer 2")
	testenv.Panics(t, func() { song.FadeTo(0, 1, layered.Change{Bar: math.NaN()}) }, "FadeTo")
}

func TestASongFollowsAHotReloadOnceItsLayersMatch(t *testing.T) {
	r := listening(t)
	song := r.counters()
	r.PlayMusic(song.Music())
	reload := func(name string) {
		r.files[name].Data = level(2, 0.25)
		r.loader.Reload(name)
		r.loader.DeliverNext(r.loader.Pending())
		r.Tick(tick)
	}
	reload("left")
	equal(t, "an error while they differ", song.Err() != nil, true)
	reload("right")
	equal(t, "the error afterwards", song.Err(), nil)
	near(t, "the level, with one layer still silent", r.settled(), 0.25, 1e-6)
}
