// Package game is a small game to start from: catch the falling stars.
package game

import (
	"image/color"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/internal/tool/scaffold/starter/assets"
)

// The game is laid out in points, with the origin at the bottom left.
var screen = geom.Size{W: 800, H: 480}

// App returns the game, for a window, a browser, a phone or a test to run.
func App() cocos.App {
	return cocos.App{
		Title:      "Starter",
		ID:         "com.example.starter", // names the saves, so keep it once you ship
		DesignSize: screen,
		ClearColor: color.NRGBA{R: 0x16, G: 0x1a, B: 0x2b, A: 0xff},
		Assets:     assets.FS(),
		OnLaunch:   launch,
	}
}

func launch(d *cocos.Director) error {
	d.Input().Control("move").
		BindAxis(input.FromKey(input.KeyArrowLeft), input.FromKey(input.KeyArrowRight)).
		BindAxis(input.FromKey(input.KeyA), input.FromKey(input.KeyD)).
		BindStick(input.LeftStick)

	scene, err := newPlay(d)
	if err != nil {
		return err
	}
	d.RunWithScene(scene)
	return nil
}
