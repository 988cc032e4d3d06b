// Package game is a small top-down game to start from: find the gems in a dark crypt.
package game

import (
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/internal/tool/scaffold/topdown/assets"
)

// The game is laid out in points, with the origin at the bottom left.
var screen = geom.Size{W: 800, H: 480}

// App returns the game, for a window, a browser, a phone or a test to run.
func App() cocos.App {
	return cocos.App{
		Title:      "Starter",
		ID:         "com.example.starter", // names the saves, so keep it once you ship
		DesignSize: screen,
		Assets:     assets.FS(),
		OnLaunch:   launch,
	}
}

func launch(d *cocos.Director) error {
	key, pad := input.FromKey, input.FromPad
	d.Input().Control("move").
		BindVector(key(input.KeyArrowLeft), key(input.KeyArrowRight), key(input.KeyArrowDown), key(input.KeyArrowUp)).
		BindVector(key(input.KeyA), key(input.KeyD), key(input.KeyS), key(input.KeyW)).
		BindVector(pad(input.PadLeft), pad(input.PadRight), pad(input.PadDown), pad(input.PadUp)).
		BindStick(input.LeftStick)
	d.Input().Control("spin").Bind(key(input.KeySpace), pad(input.PadSouth))

	art, err := loadArt(d)
	if err != nil {
		return err
	}
	d.Audio().PlayMusic(art.music)
	d.RunWithScene(newPlay(d, art))
	return nil
}
