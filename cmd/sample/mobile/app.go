package mobile

import (
	"slices"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos"
)

// newApp returns the gallery, with Back leading from a scene to the menu.
func newApp() (cocos.App, error) {
	app, err := gallery.App(gallery.Options{})
	showMenu := app.OnLaunch
	app.OnBack = func(d *cocos.Director) bool {
		switch scenes := d.Scenes(); {
		case len(scenes) > 1:
			d.PopScene()
			return true
		case slices.Contains(gallery.Names(), scenes[0].Name()):
			return showMenu(d) == nil
		}
		return false
	}
	return app, err
}
