// Plain is a game that loads one texture and no sheet.
package main

import (
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/texture"
)

type game struct{ textures *texture.Cache }

func (g game) Update() error {
	_, err := g.textures.Load("hero.png")
	return err
}

func (game) Draw(*ebiten.Image)         {}
func (game) Layout(w, h int) (int, int) { return w, h }

func main() {
	loader := asset.NewLoader(asset.Options{FS: os.DirFS(".")})
	log.Print(ebiten.RunGame(game{texture.NewCache(host.Key{}, loader, nil, nil)}))
}
