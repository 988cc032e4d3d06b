package synth

import (
	"math"
	"testing"

	"github.com/gocos/gocos/internal/format/soundfile"
)

func TestNotesAreReadAsMIDIKeys(t *testing.T) {
	for note, want := range map[string]int{"C4": 60, "A4": 69, "Bb4": 70, "B4": 71, "F#5": 78} {
		if got := keyOf(note); got != want {
			t.Errorf("%s is key %d, want %d", note, got, want)
		}
	}
}

func TestATuneKeepsItsLengthAndSoundInADPCM(t *testing.T) {
	want := tunes["level1"].play().levelled(musicLevel)
	f, err := soundfile.Open(adpcm(want))
	if err != nil {
		t.Fatal(err)
	}
	got, err := f.Decode(f.SampleRate, func() {})
	if err != nil {
		t.Fatal(err)
	}
	if len(got) != len(want) {
		t.Fatalf("the file has %d frames, want %d", len(got), len(want))
	}
	noise := 0.0
	for i, v := range want {
		miss := float64(got[i]) - v
		noise += miss * miss / float64(len(want))
	}
	if decibels := 10 * math.Log10(musicLevel*musicLevel/noise); decibels < 30 {
		t.Errorf("the tune is %.1f dB above its noise, want 30", decibels)
	}
}
