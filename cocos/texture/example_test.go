package texture_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/texture"
)

func pngFile(picture image.Image) *fstest.MapFile {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

func blank(w, h int) *fstest.MapFile { return pngFile(image.NewRGBA(image.Rect(0, 0, w, h))) }

func Example() {
	loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{"hero.png": blank(32, 48), "hero@2x.png": blank(64, 96)}})
	defer loader.Close()
	loader.SetScale(2)
	textures := texture.NewCache(loader, texture.Options{}) // in a game, d.Textures()

	hero, err := textures.Load("hero.png")
	if err != nil {
		log.Print(err)
		return
	}
	fmt.Println(hero.Size())
	fmt.Println(textures.Report())
	// Output:
	// {32 48}
	//       24 KiB  hero@2x.png 64×96
	//       24 KiB  in all
}
