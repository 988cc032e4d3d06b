package main

import (
	"fmt"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/aseprite"
)

var asepriteKind = kind{
	name:       "aseprite",
	holds:      aseprite.Is,
	extensions: []string{".aseprite", ".ase"},
	load: func(q query) (facts, error) {
		file, err := asset.Load(q.loader, asepriteFile, q.name)
		if err != nil {
			return nil, err
		}
		found, err := describeSheet(q, texture.SheetKind)
		if err != nil {
			return nil, err
		}
		found["width"] = file.Size.X
		found["height"] = file.Size.Y
		found["layers"] = len(file.Layers)
		found["tags"] = len(file.Tags)
		found["slices"] = len(file.Slices)
		return found, nil
	},
}

var asepriteFile = &asset.Kind[*aseprite.File]{
	Name:   "aseprite",
	Decode: func(file *asset.File) (*aseprite.File, error) { return aseprite.Parse(file.Data()) },
}

// writeAsepriteFrame does not go through a texture, as premultiplying would blur faint colours.
func writeAsepriteFrame(loader *asset.Loader, name, out string, frame int) error {
	file, err := asset.Load(loader, asepriteFile, name)
	if err != nil {
		return err
	}
	drawn, err := file.Draw(frame, aseprite.Options{})
	if err != nil {
		return fmt.Errorf("aseprite %q: %w", name, err)
	}
	return writePNG(out, drawn)
}
