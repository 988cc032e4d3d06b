// Towers is a small tower-defence game, with a skinned and translated interface.
package main

import (
	"embed"
	"errors"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/ui"
)

//go:embed assets
var assets embed.FS

func main() {
	if err := cocos.Run(app()); err != nil {
		log.Fatal(err)
	}
}

func app() cocos.App {
	return cocos.App{Title: "Towers", DesignSize: geom.Size{W: 800, H: 480}, Assets: assets, OnLaunch: launch}
}

func launch(d *cocos.Director) error {
	theme, err1 := ui.LoadTheme(d.Assets(), "assets/ui/theme.json")
	words, err2 := locale.Load(d.Assets(), "en", "assets/locale", "es", "ru")
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	ui.SetTheme(d, theme)
	ui.SetTranslator(d, words)
	d.RunWithScene(newGame(d, words))
	return nil
}
