package spatial_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/layered"
	"github.com/gocos/gocos/cocos/audio/mix"
	"github.com/gocos/gocos/cocos/audio/spatial"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/random"
	"github.com/gocos/gocos/cocos/storage"
)

// noisyWalk is a game whose hero's way depends on chance, on a key and on what is heard. It logs each tick.
func noisyWalk(t *testing.T, log *[]string) cocos.App {
	silence := func(name string, frames int) audio.Source {
		return audio.Samples(name, 8000, 1, make([]float32, frames))
	}
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	return cocos.App{Storage: storage.Options{Backend: new(storage.Memory)}, OnLaunch: func(d *cocos.Director) error {
		var sounds []*audio.Sound
		var parts []*audio.Music
		for i := range 3 {
			sound, err := audio.NewSound(silence(fmt.Sprint("step", i), 1000*(i+1)))
			must(err)
			part, err := audio.NewMusic(silence(fmt.Sprint("part", i), 8000))
			must(err)
			sounds, parts = append(sounds, sound), append(parts, part)
		}
		song, err := layered.New(parts...)
		must(err)

		a, scene, numbers := d.Audio(), node.NewScene(), random.Of(d)
		mix.Of(a, audio.MusicBus).DuckUnder(mix.Add(a, "steps", audio.EffectsBus), 0.5)
		hero, listener := node.AddAt(scene, node.New(), geom.Vec{}), spatial.NewListener(a, scene)
		listener.Follow(hero)
		listener.SetMaxVoices(3)
		steps := audio.NewVariations(numbers, audio.Spread{Pitch: 0.3, Volume: 0.3}, sounds...)
		var voices []*spatial.Voice
		for i := range 10 {
			voices = append(voices, listener.At(node.AddAt(scene, node.New(), geom.V(float64(60*i), 20)), 100).PlayWith(sounds[0], looping))
		}
		a.PlayMusic(song.Music())
		scene.ScheduleUpdate(0, func(float64) {
			if numbers.IntN(6) == 0 {
				voices = append(voices, listener.At(hero, 100).PlayWith(steps.Next(audio.PlayOptions{Bus: "steps"})))
				song.FadeTo(1, numbers.Float64(), layered.Change{Bar: 0.25, Fade: 0.1})
			}
			if d.Input().KeyJustPressed(input.KeySpace) {
				a.PlayMusicWith(song.Music(), audio.MusicOptions{Bar: 0.25})
			}
			x := hero.Position().X + song.Volume(1)
			for i, v := range voices {
				if v.Heard() {
					x += float64(i%3) / 4
				}
			}
			hero.SetPosition(geom.V(x, 0))
			*log = append(*log, fmt.Sprint(x, len(voices)))
		})
		d.RunWithScene(scene)
		return nil
	}}
}

func TestAPlayWithPlacesVariationsLayersAndChanceReplays(t *testing.T) {
	var played, replayed []string
	app := noisyWalk(t, &played)
	app.Record, app.Seed = filepath.Join(t.TempDir(), "walk.replay"), new(uint64(11))
	g := cocostest.New(t, app)
	for range 4 {
		g.Advance(1.1)
		g.TapKey(input.KeySpace)
	}
	sounds := g.Director().Audio().Played()
	g.Director().Close()

	again := cocostest.Replay(t, noisyWalk(t, &replayed), app.Record)
	if len(played) < 4*66 || !slices.Equal(played, replayed) {
		t.Errorf("the play was %v, and its replay %v", played, replayed)
	}
	if got := again.Director().Audio().Played(); len(sounds) < 20 || !slices.Equal(got, sounds) {
		t.Errorf("the play started %v, and its replay %v", sounds, got)
	}
}
