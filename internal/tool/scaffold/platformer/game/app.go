// Package game is a small platformer to start from: gather pearls on the way to the hut.
package game

import (
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/internal/tool/scaffold/platformer/assets"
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
		BindAxis(key(input.KeyArrowLeft), key(input.KeyArrowRight)).
		BindAxis(key(input.KeyA), key(input.KeyD)).
		BindAxis(pad(input.PadLeft), pad(input.PadRight)).
		BindAxis(pad(input.PadLeftStickLeft), pad(input.PadLeftStickRight))
	d.Input().Control("jump").Bind(key(input.KeySpace), key(input.KeyArrowUp), key(input.KeyW), pad(input.PadSouth))

	art, err := loadArt(d)
	if err != nil {
		return err
	}
	d.Audio().PlayMusic(art.music)
	d.RunWithScene(newPlay(d, art))
	return nil
}
