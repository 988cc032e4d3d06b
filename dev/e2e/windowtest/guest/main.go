// Command guest prints the fingers and pads that it sees, for a test to read, and shakes them.
package main

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/window"
)

func main() {
	err := cocos.Run(cocos.App{DesignSize: geom.Size{W: 100, H: 100}, OnLaunch: func(d *cocos.Director) error {
		scene := node.NewScene()
		scene.OnPointer(func(e *node.PointerEvent) {
			fmt.Println("finger", e.ID, [...]string{"move", "down", "up", "cancel"}[e.Phase], e.Position)
		})
		scene.OnPad(func(e *node.PadEvent) { fmt.Println(e.Pad, input.FromPad(e.Button), e.Pressed, e.Canceled) })
		scene.OnKey(func(e *node.KeyEvent) {
			if e.Pressed {
				fmt.Println(e.Key, "shifted", e.Modifiers.Has(input.ModShift))
			}
			switch {
			case e.Pressed && e.Key == input.KeyR:
				window.Of(d).Rumble(window.Rumble{Pad: 1, Seconds: 0.25, Strong: 1, Weak: 0.5})
			case e.Pressed && e.Key == input.KeyV:
				window.Of(d).Vibrate(window.Vibration{Seconds: 0.1, Strength: 0.75})
			}
		})
		scene.Listen(input.PadLinks.InFrame(message.FrameOptions{}, func(m message.Message[input.PadLink]) { fmt.Println(m.Payload) }))
		d.RunWithScene(scene)
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
}
