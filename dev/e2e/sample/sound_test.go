package sample_test

import (
	"encoding/binary"
	"io"
	"math"
	"os/exec"
	"testing"
	"time"

	"github.com/gocos/gocos/dev/desktop"
	"github.com/gocos/gocos/internal/testkit/soundtest"
	"github.com/gocos/gocos/internal/testkit/synth"
)

func runsWithNoSoundDevice(t *testing.T, program string) {
	sample := exec.Command(program, "-scene", "audio")
	sample.Env = soundtest.NoDevice(t)
	w := desktop.New(t, 1).Open(sample)
	w.Do("sleep 1.5")
	w.Click(placeOf(t, "audio", "Coin"))
	w.Do("sleep 0.5")
	w.Close()
	if w.ExitCode() != 0 {
		t.Errorf("status = %d, want 0", w.ExitCode())
	}
}

const recordingRate, musicRate = 44100, 22050

// listener takes a recording in pieces of 50 ms, at the music's own rate.
type listener struct {
	t      *testing.T
	pieces chan [2][]float64
}

func listen(t *testing.T, recording io.Reader) listener {
	l := listener{t, make(chan [2][]float64, 1<<14)}
	go func() {
		defer close(l.pieces)
		frames := make([][2]float32, recordingRate/20)
		for binary.Read(recording, binary.LittleEndian, frames) == nil {
			var piece [2][]float64
			for i := 0; i < len(frames); i += recordingRate / musicRate {
				piece[0], piece[1] = append(piece[0], float64(frames[i][0])), append(piece[1], float64(frames[i][1]))
			}
			l.pieces <- piece
		}
	}()
	return l
}

// until listens for a run of pieces of one kind, and returns the left channel of all it heard.
func (l listener) until(what string, count int, is func(left, right float64) bool) (heard []float64) {
	l.t.Helper()
	deadline := time.After(desktop.Patience)
	for run := 0; run < count; {
		select {
		case piece, ok := <-l.pieces:
			if !ok {
				l.t.Fatal("the recording ended")
			}
			heard = append(heard, piece[0]...)
			run++
			if !is(math.Sqrt(dot(piece[0], piece[0])), math.Sqrt(dot(piece[1], piece[1]))) {
				run = 0
			}
		case <-deadline:
			l.t.Fatalf("gave up waiting for %s", what)
		}
	}
	return heard
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// trimmed returns a recording without the silence at its ends.
func trimmed(sound []float64) []float64 {
	for len(sound) > 0 && sound[0] == 0 {
		sound = sound[1:]
	}
	for len(sound) > 0 && sound[len(sound)-1] == 0 {
		sound = sound[:len(sound)-1]
	}
	return sound
}

// placesInMusic returns the seconds of the sample's music at which a clip fits, one to a
// repeat of its bar.
func placesInMusic(clip []float64) (places []float64) {
	const headerBytes = 44
	data := synth.Files()["music.wav"][headerBytes:]
	music := make([]float64, len(data)/2+len(clip))
	for i := range music {
		music[i] = float64(int16(binary.LittleEndian.Uint16(data[2*i%len(data):])))
	}
	clipEnergy := dot(clip, clip)
	for i := range len(data) / 2 {
		part := music[i : i+len(clip)]
		if fit := dot(clip, part); fit > 0 && fit*fit > 0.8*clipEnergy*dot(part, part) {
			places = append(places, float64(i)/musicRate)
		}
	}
	return places
}

// edgeInMusic returns the seconds of the music at which a recording may start, or end. A busy machine
// puts silences into it, so it goes by the nearest clip that fits, and counts only what was heard.
func edgeInMusic(t *testing.T, heard []float64, end bool) []float64 {
	const clip, margin = musicRate / 10, musicRate / 50
	for inward := margin; inward+clip <= len(heard); inward += clip / 2 {
		from, between, way := inward, heard[:inward], -1.0
		if end {
			from = len(heard) - inward - clip
			between, way = heard[from:], 1
		}
		places := placesInMusic(heard[from : from+clip])
		if places == nil {
			t.Logf("the clip at %d of %d fits nowhere, and has %d samples of silence", from, len(heard), silent(heard[from:from+clip]))
			continue
		}
		for i := range places {
			places[i] += way * float64(len(between)-silent(between)) / musicRate
		}
		return places
	}
	return nil
}

func silent(sound []float64) (samples int) {
	for _, v := range sound {
		if v == 0 {
			samples++
		}
	}
	return samples
}

func isHeardExceptInTheBackground(t *testing.T, program string) {
	screen := desktop.New(t, 1)
	env, recording, _ := soundtest.Record(t)
	l := listen(t, recording)
	sample := exec.Command(program, "-scene", "audio")
	sample.Env = env
	w := screen.Open(sample)
	sound := func(left, _ float64) bool { return left > 0.01 }
	silence := func(left, right float64) bool { return left+right == 0 }

	before := l.until("music", 10, sound)
	w.Minimise()
	before = trimmed(append(before, l.until("a second of silence", 20, silence)...))
	w.Restore()
	after := trimmed(l.until("music again", 10, sound))

	const loopSeconds = 8
	gap, resumed := math.Inf(1), edgeInMusic(t, after, false)
	for _, stop := range edgeInMusic(t, before, true) {
		for _, resume := range resumed {
			gap = min(gap, math.Abs(math.Remainder(resume-stop, loopSeconds)))
		}
	}
	t.Logf("the music resumed %.3f s from where it stopped", gap)
	if gap > 0.1 {
		t.Error("want within 0.1 s")
	}

	w.Click(placeOf(t, "audio", "Fade out"))
	l.until("the music to fade", 6, silence)
	w.Click(placeOf(t, "audio", "Right"))
	l.until("an effect on the right", 1, func(left, right float64) bool { return right > 0.1 && left < right/10 })
}
