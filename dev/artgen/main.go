// Command artgen makes the sample's art and sound. Run it with go generate ./cmd/sample/assets.
package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

func main() {
	for _, generate := range []func(){
		mascot,
		starterGame,
		helloScene,
		textScene,
		sheetsScene,
		asepriteScene,
		skinsScene,
		skeletonScene,
		sounds,
		devicesScene,
		mapsScene,
		ldtkScene,
		vortexEffect,
		gameLevels,
		gameAssets,
		templateGames,
		questAssets,
	} {
		generate()
	}
}

// write saves one of the sample's assets. It runs in the folder of this module.
func write(name string, data []byte) {
	path := filepath.Join("..", "cmd", "sample", "assets", "files", name)
	check(os.MkdirAll(filepath.Dir(path), 0o777))
	check(os.WriteFile(path, data, 0o666))
}

// writePicture saves a picture as the PNG or JPEG that its name says.
func writePicture(name string, picture image.Image) {
	var data bytes.Buffer
	if filepath.Ext(name) == ".jpg" {
		check(jpeg.Encode(&data, picture, &jpeg.Options{Quality: 80}))
	} else {
		check((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, picture))
	}
	write(name, data.Bytes())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
