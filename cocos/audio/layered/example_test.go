package layered_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/layered"
	"github.com/gocos/gocos/cocos/node"
)

func Example() {
	d, err := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(node.NewScene())
		// These stand for files, which layered.Load would read.
		drums, _ := audio.NewMusic(audio.Samples("drums", 8000, 1, make([]float32, 64000)))
		horns, _ := audio.NewMusic(audio.Samples("horns", 8000, 1, make([]float32, 64000)))
		song, err := layered.New(drums, horns)
		if err != nil {
			return err
		}
		song.SetVolume(1, 0)
		d.Audio().PlayMusic(song.Music())

		// When a fight begins:
		song.FadeTo(1, 0.8, layered.Change{Bar: 2, Fade: 0.5})
		fmt.Println(song.Music().Info().Seconds, "seconds, with horns at", song.Volume(1))
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
	defer d.Close()
	if err := d.Step(0); err != nil {
		fmt.Println(err)
	}
	// Output: 8 seconds, with horns at 0.8
}
