package mobile

import (
	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos"
)

func newApp() (cocos.App, error) { return gallery.App(gallery.Options{Scene: "game"}) }
