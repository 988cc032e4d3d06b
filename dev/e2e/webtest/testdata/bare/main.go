// Command bare is the least that Ebitengine needs to show a picture and play a sound.
package main

import (
	"bytes"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/audio"
)

type game struct{ picture *ebiten.Image }

func (game) Update() error               { return nil }
func (g game) Draw(screen *ebiten.Image) { screen.DrawImage(g.picture, nil) }
func (game) Layout(w, h int) (int, int)  { return w, h }

func main() {
	player, err := audio.NewContext(44100).NewPlayerF32(bytes.NewReader(make([]byte, 8000)))
	if err != nil {
		log.Fatal(err)
	}
	player.Play()
	if err := ebiten.RunGame(game{ebiten.NewImage(16, 16)}); err != nil {
		log.Fatal(err)
	}
}
