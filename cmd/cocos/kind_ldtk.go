package main

import (
	"fmt"
	"image"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/tilemap/ldtk"
	"github.com/gocos/gocos/internal/format/ldtkfile"
	"github.com/gocos/gocos/internal/format/tiled"
)

var ldtkKind = kind{name: "ldtk", holds: ldtkfile.Is, extensions: []string{".ldtk"}, load: func(q query) (facts, error) {
	project, err := ldtk.Load(q.loader, q.name)
	if err != nil {
		return nil, err
	}
	for _, level := range project.Levels() {
		if _, err = level.Load(q.loader); err != nil {
			return nil, err
		}
	}
	return asset.Load(q.loader, ldtkFacts, q.name)
}}

// ldtkFacts counts in the files, as a map leaves out tiles that a game may not draw.
var ldtkFacts = &asset.Kind[facts]{Name: "LDtk project", Decode: func(file *asset.File) (facts, error) {
	project, err := ldtkfile.Parse(file.Data())
	if err != nil {
		return nil, err
	}
	var levels, entities, tiles int
	for _, world := range project.Worlds {
		for _, outline := range world.Levels {
			level, err := openLevel(file, project, outline)
			if err != nil {
				return nil, err
			}
			levels++
			for _, layer := range level.Layers {
				entities, tiles = entities+len(layer.Entities), tiles+len(layer.Tiles())
			}
		}
	}
	return facts{"version": project.Version, "worlds": len(project.Worlds), "levels": levels, "entities": entities, "tiles": tiles}, nil
}}

func openLevel(file *asset.File, project *ldtkfile.Project, outline *ldtkfile.Level) (*ldtkfile.Level, error) {
	if outline.Layers != nil {
		return outline, nil
	}
	own, err := file.Open(outline.ExternalRelPath)
	if err != nil {
		return nil, fmt.Errorf("level %q: %w", outline.Identifier, err)
	}
	level, err := ldtkfile.ParseLevel(own.Data())
	if err != nil {
		return nil, fmt.Errorf("level %q: %q: %w", outline.Identifier, own.Path(), err)
	}
	return level, project.Check(level)
}

var ldtkLevelKind = kind{name: "ldtk level", holds: ldtkfile.IsLevel, extensions: []string{".ldtkl"}, load: func(q query) (facts, error) {
	return asset.Load(q.loader, ldtkLevelFacts, q.name)
}}

var ldtkLevelFacts = &asset.Kind[facts]{Name: "LDtk level", Decode: func(file *asset.File) (facts, error) {
	level, err := ldtkfile.ParseLevel(file.Data())
	if err != nil {
		return nil, err
	}
	return facts{"name": level.Identifier, "layers": len(level.Layers)}, nil
}}

var worldKind = kind{name: "world", holds: tiled.IsWorld, extensions: []string{".world"}, load: func(q query) (facts, error) {
	world, err := tilemap.LoadWorld(q.loader, q.name)
	if err != nil {
		return nil, err
	}
	return facts{"maps": len(world.Maps)}, nil
}}

func writeLevel(loader *asset.Loader, name, out, level, layer string) error {
	drawn, err := drawLevel(loader, name, level, layer)
	if err != nil {
		return err
	}
	return writePNG(out, drawn)
}

// drawLevel draws the level of a name or an IID, or with "" the first.
func drawLevel(loader *asset.Loader, name, level, layer string) (*image.RGBA, error) {
	return asset.Load(loader, &asset.Kind[*image.RGBA]{Name: "LDtk project", Decode: func(file *asset.File) (*image.RGBA, error) {
		project, err := ldtkfile.Parse(file.Data())
		if err != nil {
			return nil, err
		}
		found, err := findLevel(project, level)
		if err == nil {
			found, err = openLevel(file, project, found)
		}
		if err != nil {
			return nil, err
		}
		return project.Draw(found, layer, func(set *ldtkfile.Tileset) (*image.RGBA, error) {
			picture, err := tiled.Picture{Ref: set.RelPath}.Decode(file)
			if err != nil {
				return nil, fmt.Errorf("tileset %q: %w", set.Identifier, err)
			}
			return picture, nil
		})
	}}, name)
}

func findLevel(project *ldtkfile.Project, name string) (*ldtkfile.Level, error) {
	var names []string
	for _, world := range project.Worlds {
		for _, l := range world.Levels {
			if name == "" || name == l.Identifier || name == l.IID || name == world.Identifier+"/"+l.Identifier {
				return l, nil
			}
			names = append(names, l.Identifier)
		}
	}
	return nil, fmt.Errorf("it has no level %q; it has %q", name, names[:min(len(names), 20)])
}
