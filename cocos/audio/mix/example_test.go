package mix_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/mix"
	"github.com/gocos/gocos/cocos/node"
)

func Example() {
	d, err := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(node.NewScene())
		a := d.Audio()
		speech := mix.Add(a, "speech", audio.EffectsBus)
		speech.SetReverb(0.3, 1.5)
		mix.Of(a, audio.MusicBus).DuckUnder(speech, 0.25)

		line, err := audio.NewSound(audio.Samples("hello", 8000, 1, make([]float32, 8000)))
		a.PlayWith(line, audio.PlayOptions{Bus: "speech"})
		return err
	}})
	if err != nil {
		log.Fatal(err)
	}
	defer d.Close()
	if err := d.Step(0); err != nil {
		fmt.Println(err)
	}
	fmt.Println(mix.Of(d.Audio(), "speech").Reverb())
	// Output: 0.3 1.5
}
