package gallery_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/mix"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
)

func pathsPlayed(g *cocostest.Game) (paths []string) {
	for _, p := range g.Director().Audio().Played() {
		paths = append(paths, strings.TrimPrefix(p.Path, "sounds/"))
	}
	return paths
}

func TestTheJukeboxPlaysWhatIsClicked(t *testing.T) {
	g := open(t, "audio")
	sound := g.Director().Audio()
	g.WaitForLoads()
	bright := sound.Music()
	g.Advance(0.5)
	for _, button := range []string{"Layers", "Lead", "Quieter", "Cave", "Muffle music", "Speech"} {
		click(t, g, button)
	}
	if !bright.Playing() || sound.Music().Elapsed() != 0 {
		t.Error("the music changed before the bar line")
	}
	g.Advance(2)
	if bright.Playing() || sound.Music().Elapsed() == 0 {
		t.Error("the music did not change on the bar line")
	}
	if got, want := fmt.Sprint(pathsPlayed(g)), "[music.wav drums.wav speech.wav]"; got != want {
		t.Errorf("played %s, want %s", got, want)
	}
	if status := find[*label.Label](t, g, "status").Text(); status != "Speech has finished" || sound.MasterVolume() != 0.75 {
		t.Errorf("status %q at volume %v", status, sound.MasterVolume())
	}
	if room, _ := mix.Of(sound, "world").Reverb(); room == 0 || mix.Of(sound, audio.MusicBus).LowPass() != 500 {
		t.Error("the buses did not follow their boxes")
	}

	g.Click(geom.V(152, 150))
	g.Advance(1.5)
	played := pathsPlayed(g)
	for name, want := range map[string]bool{"campfire.wav": true, "bee.wav": false, "step1.wav": true} {
		if slices.Contains(played, name) != want {
			t.Errorf("after a walk to the fire, played %v; want %s among them: %v", played, name, want)
		}
	}
	g.MatchGolden("testdata/audio.png")
}

func TestTheMusicStopsWhenTheJukeboxIsLeft(t *testing.T) {
	g := open(t, "audio")
	g.WaitForLoads()
	music := g.Director().Audio().Music()
	wasPlaying := music.Playing()
	click(t, g, "Muffle music")
	click(t, g, "menu")
	g.Advance(1)
	if cutoff := mix.Of(g.Director().Audio(), audio.MusicBus).LowPass(); cutoff != mix.Unfiltered {
		t.Errorf("the scene left the music filtered at %v Hz", cutoff)
	}
	if !wasPlaying || music.Playing() {
		t.Errorf("playing: %v in the scene and %v after it", wasPlaying, music.Playing())
	}
}
