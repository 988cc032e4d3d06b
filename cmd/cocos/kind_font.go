package main

import (
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/internal/format/bmfont"
	"github.com/gocos/gocos/internal/format/typeface"
)

var fontKind = kind{
	name:       "font",
	holds:      func(data []byte) bool { return typeface.IsOutline(data) || bmfont.Is(data) },
	extensions: []string{".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2", ".fnt"},
	load:       func(q query) (facts, error) { return asset.Load(q.loader, fontFacts, q.name) },
}

// fontFacts loads a font as a game would, and counts the records of a bitmap one.
var fontFacts = &asset.Kind[facts]{Name: "font", Decode: func(file *asset.File) (facts, error) {
	if _, err := label.FontKind.Decode(file); err != nil || typeface.IsOutline(file.Data()) {
		return facts{}, err
	}
	font, err := bmfont.Parse(file.Data())
	if err != nil {
		return nil, err
	}
	return facts{"glyphs": len(font.Glyphs), "lineHeight": font.LineHeight, "kernings": len(font.Kernings)}, nil
}}
