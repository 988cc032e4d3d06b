package synth_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/gocos/gocos/internal/format/soundfile"
	"github.com/gocos/gocos/internal/testkit/synth"
)

func TestSoundsRepeatExactlyAndNeitherClipNorClick(t *testing.T) {
	t.Run("gallery", func(t *testing.T) { checkSounds(t, synth.Files) })
	t.Run("game", func(t *testing.T) { checkSounds(t, synth.GameFiles) })
}

func checkSounds(t *testing.T, files func() map[string][]byte) {
	again := files()
	for name, data := range files() {
		if !bytes.Equal(data, again[name]) {
			t.Errorf("%s differs between calls", name)
		}
		f, err := soundfile.Open(data)
		if err != nil {
			t.Fatal(err)
		}
		samples, err := f.Decode(f.SampleRate, func() {})
		if err != nil {
			t.Fatal(err)
		}
		if peak := max(slices.Max(samples), -slices.Min(samples)); peak < 0.3 || peak > 0.8 {
			t.Errorf("%s peaks at %v", name, peak)
		}
		if seam := samples[0] - samples[len(samples)-1]; max(seam, -seam) > 0.02 {
			t.Errorf("%s leaps by %v from its end to its start", name, seam)
		}
	}
}
