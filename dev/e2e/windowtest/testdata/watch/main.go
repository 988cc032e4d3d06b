// Command watch is the gallery's scene widgets, and prints each change of its settings page.
package main

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func main() {
	app, err := gallery.App(gallery.Options{Scene: "widgets"})
	if err != nil {
		log.Fatal(err)
	}
	launch := app.OnLaunch
	app.OnLaunch = func(d *cocos.Director) error {
		watch(d)
		return launch(d)
	}
	if err := cocos.Run(app); err != nil {
		log.Fatal(err)
	}
}

func watch(d *cocos.Director) {
	last := ""
	d.Input().OnTick(func() {
		if d.RunningScene() == nil || d.Input().Suspended() {
			return
		}
		if now := describe(d.RunningScene()); now != last {
			fmt.Println(now)
			last = now
		}
	})
}

// describe tells what a dialog says, or else which widget has the focus and what it holds.
func describe(scene node.Noder) string {
	for dialog := range node.All[*ui.Dialog](scene) {
		var texts []string
		for l := range node.All[*label.Label](dialog) {
			texts = append(texts, l.Text())
		}
		return fmt.Sprintf("dialog %q", texts)
	}
	for w := range node.All[interface {
		node.Noder
		Focused() bool
	}](scene) {
		if !w.Focused() {
			continue
		}
		switch w := w.(type) {
		case *ui.TextField:
			return fmt.Sprintf("%s %q", w.Name(), w.Text())
		case *ui.Slider:
			return fmt.Sprintf("%s %v", w.Name(), w.Value())
		case *ui.Checkbox:
			return fmt.Sprintf("checked %v", w.Checked())
		case *ui.Toggle:
			return fmt.Sprintf("%s %d", w.Name(), w.Selected())
		}
		return w.AsNode().Name()
	}
	return "no focus"
}
