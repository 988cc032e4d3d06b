// Assetkind loads a format of its own, and follows it as it is edited. Run it in this folder, and
// save a change to assets/sky.colors.
package main

import (
	"fmt"
	"image/color"
	"log"
	"os"
	"strconv"
	"strings"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/asset/watch"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
)

func main() {
	if err := cocos.Run(newApp("assets")); err != nil {
		log.Fatal(err)
	}
}

// palette is a file of colours, each written as ff8800.
type palette struct{ colors []color.Color }

var paletteKind = &asset.Kind[*palette]{
	Name:   "palette",
	Decode: decodePalette,
	Update: func(current, fresh *palette) { *current = *fresh },
}

func decodePalette(file *asset.File) (*palette, error) {
	text, err := file.Text()
	if err != nil {
		return nil, err
	}
	p := new(palette)
	for word := range strings.FieldsSeq(text) {
		rgb, err := strconv.ParseUint(word, 16, 24)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not a colour; write one such as ff8800", word)
		}
		p.colors = append(p.colors, render.Hex(uint32(rgb)))
	}
	return p, nil
}

// bands shows a palette, from the top down.
type bands struct {
	node.Node
	palette *palette
}

func (b *bands) rebuild() {
	b.RemoveAllChildren()
	whole := b.ContentSize()
	band := geom.Size{W: whole.W, H: whole.H / float64(len(b.palette.colors))}
	for i, fill := range b.palette.colors {
		node.AddAt(b, shape.NewRect(band, fill), geom.V(0, whole.H-band.H*float64(i+1)))
	}
}

func newApp(folder string) cocos.App {
	launch := func(d *cocos.Director) error {
		if _, err := watch.Folder(d.Assets(), folder); err != nil {
			d.Logger().Warn("the palette will not be reloaded", "error", err)
		}
		sky, err := asset.Load(d.Assets(), paletteKind, "sky.colors")
		if err != nil {
			return err
		}
		shown := &bands{palette: sky}
		shown.SetContentSize(d.WinSize())
		shown.rebuild()
		asset.OnReload(d.Assets(), shown, (*bands).rebuild)

		scene := node.NewScene()
		scene.AddChild(shown)
		d.RunWithScene(scene)
		return nil
	}
	return cocos.App{Title: "Asset kind", DesignSize: geom.Size{W: 400, H: 300}, Assets: os.DirFS(folder), OnLaunch: launch}
}
