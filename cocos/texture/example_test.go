package texture_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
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
	d, err := cocos.NewHeadlessDirector(cocos.App{
		DesignSize: geom.Size{W: 400, H: 300},
		Assets:     fstest.MapFS{"hero.png": blank(32, 48), "hero@2x.png": blank(64, 96)},
		OnLaunch: func(d *cocos.Director) error {
			hero, err := d.Textures().Load("hero.png")
			if err != nil {
				return err
			}
			fmt.Println(hero.Size())
			fmt.Println(d.Textures().Report())
			d.RunWithScene(node.NewScene())
			return nil
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	defer d.Close()
	d.Layout(800, 600) // two pixels to a point
	if err := d.Update(); err != nil {
		fmt.Println(err)
	}
	// Output:
	// {32 48}
	//       24 KiB  hero@2x.png 64×96
	//       24 KiB  in all
}
