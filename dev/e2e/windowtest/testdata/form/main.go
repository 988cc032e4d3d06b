// Command form is a settings page that prints what is done to it.
package main

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func main() {
	if err := cocos.Run(cocos.App{DesignSize: geom.Size{W: 320, H: 240}, OnLaunch: launch}); err != nil {
		log.Fatal(err)
	}
}

func launch(d *cocos.Director) error {
	field := func(options ui.FieldOptions) *ui.TextField {
		options.OnChange = func(text string) { fmt.Println("text", text) }
		f := ui.NewTextField(options)
		f.OnStateChange(func(ui.State) { fmt.Println("editing", f.Editing()) })
		return f
	}
	name, password := field(ui.FieldOptions{MaxLength: 12}), field(ui.FieldOptions{Password: true})
	volume := ui.NewSlider(ui.Range{Max: 10, Step: 1}, func(value float64) { fmt.Println("volume", value) })
	music := ui.NewCheckbox("Music", func(on bool) { fmt.Println("music", on) })
	page := ui.NewColumn(ui.Layout{Align: ui.Stretch}, name, password, volume, music, ui.NewButton("Save", func() {
		fmt.Printf("saved %q %q %v %v\n", name.Text(), password.Text(), volume.Value(), music.Checked())
	}))
	ui.Pin(page, ui.Pinning{To: ui.AllEdges})
	scene := node.NewScene()
	scene.AddChild(page)
	scene.ScheduleOnce(0.1, func() { fmt.Println("ready") })
	composing := ""
	scene.ScheduleUpdate(0, func(float64) {
		if now := name.Composition(); now != composing {
			composing = now
			fmt.Println("composing", now)
		}
	})
	scene.OnKey(func(e *node.KeyEvent) {
		if e.Pressed {
			fmt.Println("key", e.Key, input.FromKey(e.Key).Label())
		}
	})
	d.RunWithScene(scene)
	return nil
}
