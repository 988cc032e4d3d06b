package gallery_test

import (
	"fmt"
	"testing"

	"github.com/gocos/gocos/cocos/label"
)

func TestTheJukeboxPlaysWhatIsClicked(t *testing.T) {
	g := open(t, "audio")
	sound := g.Director().Audio()
	g.WaitForLoads()
	for _, button := range []string{"Calm", "Quieter", "Explosion"} {
		click(t, g, button)
	}
	g.Advance(3)
	var played []string
	for _, p := range sound.Played() {
		played = append(played, p.Path)
	}
	if got, want := fmt.Sprint(played), "[sounds/music.wav sounds/calm.wav sounds/explosion.wav]"; got != want {
		t.Errorf("played %s, want %s", got, want)
	}
	if status := find[*label.Label](t, g, "status").Text(); status != "Explosion has finished" || sound.MasterVolume() != 0.75 {
		t.Errorf("status %q at volume %v", status, sound.MasterVolume())
	}
	g.MatchGolden("testdata/audio.png")
}

func TestTheMusicStopsWhenTheJukeboxIsLeft(t *testing.T) {
	g := open(t, "audio")
	g.WaitForLoads()
	music := g.Director().Audio().Music()
	wasPlaying := music.Playing()
	click(t, g, "menu")
	g.Advance(1)
	if !wasPlaying || music.Playing() {
		t.Errorf("playing: %v in the scene and %v after it", wasPlaying, music.Playing())
	}
}
