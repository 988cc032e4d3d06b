package audio_test

import (
	"context"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/internal/synth"
)

func Example() {
	loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{
		"coin.wav":  {Data: synth.Tone(22050, 0.5, 880, 0.5)},
		"theme.wav": {Data: synth.Tone(22050, 4, 220, 0.5)},
	}})
	defer loader.Close()
	engine := audio.NewEngine(loader, audio.Options{Headless: true}) // in a game, the Director has one
	defer engine.Close()

	level := loader.NewGroup()
	coin := asset.Preload(level, audio.SoundKind, "coin.wav")
	theme := asset.Preload(level, audio.MusicKind, "theme.wav")
	level.Start(context.Background(), func(err error) {
		if err != nil {
			log.Fatal(err)
		}
		engine.PlayMusicWith(theme.Value(), audio.MusicOptions{Fade: 1, LoopStart: 1})
		voice := engine.PlayWith(coin.Value(), audio.PlayOptions{Volume: 0.8, Pan: -0.5, Pitch: 1.2})
		voice.OnFinish(func() { fmt.Println("the coin has rung") })
	})

	loader.DeliverNext(loader.Pending()) // in a game, the Director delivers and ticks
	engine.Tick(4.5)
	fmt.Println("the music is at", engine.Music().Position())
	for _, p := range engine.Played() {
		fmt.Println(p.Path, p.Volume)
	}
	// Output:
	// the coin has rung
	// the music is at 1.5
	// theme.wav 1
	// coin.wav 0.8
}
