package main

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
)

// facts is what a file is found to hold, by the keys that info prints.
type facts map[string]any

// query is a file to load, and what is asked about it.
type query struct {
	loader *asset.Loader
	name   string
	frame  string // a frame of a sheet to describe, or ""
	pose   poseQuery
}

// kind is a kind of asset that the tool knows.
type kind struct {
	name string
	// holds reports whether a file's content is of this kind.
	holds func(data []byte) bool
	// extensions make a file this kind when no kind knows its content, so that a
	// damaged file gets its loader's error.
	extensions []string
	load       func(query) (facts, error)
}

// kinds are tried in order. TGA and MP3 have no signature, so their kinds come last.
var kinds = []kind{
	asepriteKind, skeletonKind, atlasKind, mapKind, tilesetKind, worldKind, ldtkKind, ldtkLevelKind, shaderKind,
	particlesKind, animationKind, sheetKind, themeKind, translationsKind, fontKind, imageKind, audioKind,
}

var errUnknownKind = errors.New("it is not a kind of asset that the engine loads")

// anyKind reads a file through the loader, for its limits and its errors, and tells
// what kind it is.
var anyKind = &asset.Kind[*kind]{Name: "file", Decode: func(file *asset.File) (*kind, error) {
	at := slices.IndexFunc(kinds, func(k kind) bool { return k.holds(file.Data()) })
	if at < 0 {
		extension := strings.ToLower(path.Ext(file.Path()))
		at = slices.IndexFunc(kinds, func(k kind) bool { return slices.Contains(k.extensions, extension) })
	}
	if at >= 0 {
		return &kinds[at], nil
	}
	if err := checkSyntax(file); err != nil {
		return nil, err
	}
	var names []string
	for _, k := range kinds {
		names = append(names, k.name)
	}
	return nil, fmt.Errorf("%w (%s)", errUnknownKind, strings.Join(names, ", "))
}}

// describe loads a file of any kind.
func describe(q query) (facts, error) {
	k, err := asset.Load(q.loader, anyKind, q.name)
	if err != nil {
		return nil, err
	}
	found, err := k.load(q)
	if err != nil {
		return nil, err
	}
	found["kind"] = k.name
	return found, nil
}
