package main

import (
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/input"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func TestTheTuneLoopsAndAKeyBeeps(t *testing.T) {
	g := cocostest.New(t, app)
	g.Advance(2.5)
	if at := g.Director().Audio().Music().Elapsed(); math.Abs(at-0.5) > 0.05 {
		t.Errorf("the music is at %v s, want half a second into its second loop", at)
	}
	g.TapKey(input.KeyA)
	if played := g.Director().Audio().Played(); len(played) != 2 || played[0].Path != "tune" || played[1].Path != "beep" {
		t.Errorf("played %v, want the tune and a beep", played)
	}
}

func TestTheFourthNoteIsAnOctaveAboveTheFirst(t *testing.T) {
	for note, hertz := range map[int]int{0: 440, 3: 880} {
		samples, waves := make([]float32, noteFrames), 0
		if err := tune.ReadAt(samples, note*noteFrames); err != nil {
			t.Fatal(err)
		}
		for i, v := range samples[1:] {
			if samples[i] <= 0 && v > 0 {
				waves++
			}
		}
		if waves != hertz/4 {
			t.Errorf("note %d has %d waves in a quarter of a second, want %d", note, waves, hertz/4)
		}
	}
}
