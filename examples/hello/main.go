// Command hello is the smallest game: one sprite that pulses. Run it from its own folder.
package main

import (
	"log"
	"os"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
)

func main() {
	err := cocos.Run(cocos.App{
		Title:      "Hello",
		DesignSize: geom.Size{W: 800, H: 480},
		Assets:     os.DirFS("assets"),
		OnLaunch: func(d *cocos.Director) error {
			tex, err := d.Textures().Load("hero.png")
			if err != nil {
				return err
			}
			hero := sprite.New(tex)
			hero.SetPosition(geom.V(400, 240))
			pulse := action.ScaleBy(0.3, 2)
			hero.RunAction(action.RepeatForever(action.Sequence(pulse, action.Reverse(pulse))))

			scene := node.NewScene()
			scene.AddChild(hero)
			d.RunWithScene(scene)
			return nil
		},
	})
	if err != nil {
		log.Fatal(err)
	}
}
