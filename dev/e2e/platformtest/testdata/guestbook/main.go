// Command guestbook saves the name that is typed into it, and prints what is done to it.
package main

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/ui"
)

func main() {
	if err := cocos.Run(cocos.App{ID: "guestbook", Title: "Guest book", DesignSize: geom.Size{W: 320, H: 120}, OnLaunch: launch}); err != nil {
		log.Fatal(err)
	}
}

func launch(d *cocos.Director) error {
	name := ui.NewTextField(ui.FieldOptions{OnChange: func(text string) { fmt.Printf("text %q\n", text) }})
	name.OnStateChange(func(ui.State) { fmt.Println("editing", name.Editing()) })
	sign := ui.NewButton("Sign", func() { fmt.Println("signed", storage.Set(d.Storage(), "guest", name.Text())) })
	page := ui.NewColumn(ui.Layout{Align: ui.Stretch}, name, sign)
	ui.Pin(page, ui.Pinning{To: ui.AllEdges})
	scene := node.NewScene()
	scene.AddChild(page)
	scene.ScheduleOnce(0.1, func() { fmt.Printf("last guest %q\n", storage.Get(d.Storage(), "guest", "")) })
	stored := false
	scene.ScheduleUpdate(0, func(float64) {
		if _, err := storage.ForApp("guestbook").Read("save.json"); err == nil && !stored {
			stored = true
			fmt.Println("stored")
		}
	})
	d.RunWithScene(scene)
	return nil
}
