package main

import (
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/imagefile"
	"github.com/gocos/gocos/internal/format/plist"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

var imageKind = kind{
	name: "image",
	holds: func(data []byte) bool {
		_, err := imagefile.Inspect(data)
		return err == nil
	},
	extensions: []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".tga", ".pkm", ".pvr", ".ccz", ".gz"},
	load: func(q query) (facts, error) {
		t, err := asset.Load(q.loader, texture.Kind, q.name)
		if err != nil {
			return nil, err
		}
		size := t.Image().Size()
		return facts{"width": size.X, "height": size.Y}, nil
	},
}

var sheetKind = kind{name: "sheet", holds: sheetfile.Is, extensions: []string{".atlas"}, load: func(q query) (facts, error) {
	return describeSheet(q, texture.SheetKind)
}}

func describeSheet(q query, kind *asset.Kind[*texture.Sheet]) (facts, error) {
	sheet, err := asset.Load(q.loader, kind, q.name)
	if err != nil {
		return nil, err
	}
	found := facts{"frames": len(sheet.Names())}
	if q.frame == "" {
		return found, nil
	}
	frame, err := sheet.Frame(q.frame)
	if err != nil {
		return nil, err
	}
	quad := frame.Quad()
	width, height := quad.Src.X1-quad.Src.X0, quad.Src.Y1-quad.Src.Y0
	if quad.Rotated {
		width, height = height, width
	}
	found["sample"] = facts{
		"name": q.frame, "x": quad.Src.X0, "y": quad.Src.Y0, "width": width, "height": height,
		"rotated": quad.Rotated, "sourceWidth": frame.Size().W, "sourceHeight": frame.Size().H,
	}
	return found, nil
}

var animationKind = kind{
	name: "animation",
	holds: func(data []byte) bool {
		root, err := plist.Parse(data)
		return err == nil && root.Get("animations").Type == plist.Dict && root.Get("frames").Type != plist.Dict
	},
	load: func(q query) (facts, error) {
		list, err := asset.Load(q.loader, texture.AnimationsKind, q.name)
		if err != nil {
			return nil, err
		}
		return facts{"animations": len(list.Names())}, nil
	},
}
