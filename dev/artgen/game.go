package main

import "github.com/gocos/gocos/internal/testkit/synth"

// gameAssets makes the art and sound of the platformer, apart from its levels.
func gameAssets() {
	gameTileset()
	const suffix, scale = "@2x", 2 // the only size that the game loads
	spriteSheet(suffix, scale)
	gameBackdrops(suffix, scale)
	writePicture("game/logo"+suffix+".png", paletted(emblem(scale).RGBA))
	for name, data := range synth.GameFiles() {
		write("game/"+name, data)
	}
}
