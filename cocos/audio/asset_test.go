package audio_test

import (
	"encoding/json"
	"io/fs"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/internal/testkit/synth"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

type countingFS struct {
	fstest.MapFS
	opens int
}

func (c *countingFS) Open(name string) (fs.File, error) {
	c.opens++
	return c.MapFS.Open(name)
}

func TestAPreloadedEffectIsDecodedAndResampledOnce(t *testing.T) {
	files := &countingFS{MapFS: fstest.MapFS{"shot.wav": {Data: synth.Tone(22050, 0.1, 1000, 0.5)}}}
	loader := asset.NewLoader(asset.Options{FS: files})
	defer loader.Close()
	r := &rig{tb: t}
	r.Engine, r.Driver = audio.NewEngine(host.Key{}, loader, slog.Default(), false)
	r.device = r.Listen(rate)
	r.LoadSoundAsync(t.Context(), "shot.wav", nil)
	loader.DeliverNext(1)
	equal(t, "bytes held, at the output's rate", asset.Bytes(loader, audio.SoundKind), 4*rate/10)

	play := func() audio.Voice {
		shot, err := r.LoadSound("shot.wav")
		if err != nil {
			t.Fatal(err)
		}
		return r.Play(shot)
	}
	for range 100 {
		play()
		left, _ := r.hear(20.0 * 256 / rate)
		near(t, "length", left.seconds(), 0.1, 1e-4)
		near(t, "error", left[:4300].errorFromSine(1000), 0, 2e-4)
	}
	equal(t, "reads of the file", files.opens, 1)
	testenv.NoAllocs(t, "playing it again", func() { play().Stop() })
}

func TestCorpus(t *testing.T) {
	dir := testenv.Corpus(t)
	list, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	if err != nil {
		t.Fatal(err)
	}
	var entries []struct {
		Path, Kind string
		Expect     audio.Info
	}
	if err := json.Unmarshal(list, &entries); err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if entry.Kind != "audio" {
			continue
		}
		t.Run(entry.Path, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join(dir, entry.Path))
			if err != nil {
				t.Fatal(err)
			}
			r := listening(t)
			sound, music := r.sound("file", data), r.music("file", data)
			info := sound.Info()
			equal(t, "music's info", music.Info(), info)
			equal(t, "sample rate", info.SampleRate, entry.Expect.SampleRate)
			equal(t, "channels", info.Channels, entry.Expect.Channels)
			near(t, "seconds", info.Seconds, entry.Expect.Seconds, 0.002)

			r.SetMasterVolume(0.5)
			r.PlayWith(sound, audio.PlayOptions{Pan: -1})
			asEffect, _ := r.hear(info.Seconds * 0.9)
			r = listening(t)
			r.SetMasterVolume(0.5)
			r.PlayMusic(music)
			asMusic, _ := r.hear(info.Seconds * 0.9)
			equal(t, "it is heard", slices.Max(asEffect) > 0.001, true)
			// They may differ in what they assume before the first frame.
			equal(t, "effect and music agree", slices.EqualFunc(asEffect[100:], asMusic[100:], func(a, b float64) bool { return math.Abs(a-b) < 1e-4 }), true)
		})
	}
}

func TestBadFilesNameTheFileTheCauseAndTheFix(t *testing.T) {
	r := headless(t)
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"cut.wav":  {level(1, 0.5)[:5000], "truncated; copy or export it again"},
		"song.ogg": {[]byte("fLaC\x00\x00\x00\x22"), "FLAC is not supported; convert"},
		"long.wav": {synth.Tone(10, 301, 1, 0.5), "limit of 300 for an effect; load it as music"},
	} {
		r.files[name] = &fstest.MapFile{Data: c.data}
		if _, err := r.LoadSound(name); err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error = %v, want %s and %q", err, name, c.want)
		}
	}
	if _, err := r.LoadMusic("long.wav"); err != nil {
		t.Error(err)
	}
	calls := 0
	r.LoadMusicAsync(t.Context(), "cut.wav", func(m *audio.Music, err error) {
		calls++
		equal(t, "failed", m == nil && err != nil, true)
	})
	r.loader.DeliverNext(1)
	equal(t, "calls", calls, 1)
}

func TestMusicThatProvesDamagedEndsAndIsLogged(t *testing.T) {
	// Silent MPEG-1 packets, of which a late one claims more values than fit.
	packet := append([]byte("\xff\xfb\x90\xc0"), make([]byte, 413)...)
	data := slices.Repeat(packet, 20)
	copy(data[10*len(packet)+6:], "\x3f\xff\xfe")
	r, finished := listening(t), false
	r.PlayMusic(r.music("damaged.mp3", data)).OnFinish(func() { finished = true })
	r.hear(0.4)
	r.advance(0.1)
	equal(t, "finished", finished, true)
	equal(t, "times logged", strings.Count(r.log.String(), "damaged.mp3"), 1)
}

func TestReloadChangesWhatIsPlayingAndAHalfWrittenFileDoesNot(t *testing.T) {
	r := listening(t)
	sound := r.sound("file", level(1, 0.25))
	r.PlayWith(sound, audio.PlayOptions{Loop: true})
	music := r.PlayMusic(r.music("file", level(1, 0.25)))
	r.hear(0.8)
	save := func(data []byte) float64 {
		r.files["file"] = &fstest.MapFile{Data: data}
		r.loader.Reload("file")
		r.loader.DeliverNext(r.loader.Pending())
		r.Tick(tick)
		left, _ := r.hear(0.1)
		return left.last()
	}
	shorter := level(0.5, 0.125)
	near(t, "the mix after half a save", save(shorter[:1000]), 0.5, 1e-6)
	near(t, "the mix after the save", save(shorter), 0.25, 1e-6)
	equal(t, "length", sound.Info().Seconds, 0.5)
	equal(t, "the music is within its new length", music.Elapsed() < 0.5, true)
}
