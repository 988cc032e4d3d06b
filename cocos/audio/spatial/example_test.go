package spatial_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/spatial"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

func Example() {
	d, err := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		scene := node.NewScene()
		hero := node.AddAt(scene, node.New(), geom.V(100, 100))
		torch := node.AddAt(scene, node.New(), geom.V(200, 100))
		d.RunWithScene(scene)

		crackle, err := audio.NewSound(audio.Samples("crackle", 8000, 1, make([]float32, 8000)))
		listener := spatial.NewListener(d.Audio(), scene)
		listener.Follow(hero)
		listener.At(torch, 400).PlayWith(crackle, audio.PlayOptions{Loop: true})
		return err
	}})
	if err != nil {
		log.Fatal(err)
	}
	defer d.Close()
	if err := d.Step(0); err != nil {
		fmt.Println(err)
	}
	for _, p := range d.Audio().Played() {
		fmt.Println(p.Path, "at volume", p.Volume, "and pan", p.Pan)
	}
	// Output: crackle at volume 0.5625 and pan 0.5
}
