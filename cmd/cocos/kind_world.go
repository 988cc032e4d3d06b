package main

import (
	"image"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/format/particlefile"
	"github.com/gocos/gocos/internal/format/tiled"
)

var mapKind = kind{name: "map", holds: tiled.Is, extensions: []string{".tmx", ".tmj"}, load: func(q query) (facts, error) {
	m, err := tilemap.Load(q.loader, q.name)
	if err != nil {
		return nil, err
	}
	var tileLayers, tiles, objects int
	for layer := range m.Layers() {
		if l, ok := layer.Self().(*tilemap.TileLayer); ok {
			tileLayers++
			for range l.Tiles() {
				tiles++
			}
		}
	}
	for range m.Objects() {
		objects++
	}
	columns, rows := m.GridSize()
	return facts{
		"orientation": m.Orientation().String(), "width": columns, "height": rows,
		"tileWidth": m.CellSize().W, "tileHeight": m.CellSize().H,
		"tileLayers": tileLayers, "tiles": tiles, "objects": objects,
	}, nil
}}

var particlesKind = kind{name: "particles", holds: particlefile.Is, load: func(q query) (facts, error) {
	effect, err := asset.Load(q.loader, particle.Kind, q.name)
	if err != nil {
		return nil, err
	}
	mode := "gravity"
	if effect.Mode == particle.RadiusMode {
		mode = "radius"
	}
	return facts{"maxParticles": effect.Max, "mode": mode}, nil
}}

// tileCountKind loads a lone tileset, for which a game has no use.
var tileCountKind = &asset.Kind[int]{Name: "tileset", Decode: func(file *asset.File) (int, error) {
	return tiled.ReadTileset(file, func(p tiled.Picture) (image.Point, error) {
		pixels, err := p.Decode(file)
		if err != nil {
			return image.Point{}, err
		}
		return pixels.Rect.Size(), nil
	})
}}

var tilesetKind = kind{name: "tileset", holds: tiled.IsTileset, extensions: []string{".tsx", ".tsj"}, load: func(q query) (facts, error) {
	tiles, err := asset.Load(q.loader, tileCountKind, q.name)
	return facts{"tiles": tiles}, err
}}
