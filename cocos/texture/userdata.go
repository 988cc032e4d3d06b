package texture

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

// UserData is what an artist or a script has attached to a part of an Aseprite file.
type UserData struct {
	_ grow.Room

	Text  string
	Color color.NRGBA
	// Properties holds the user's own properties, and not those of extensions. Do not change it.
	// A value is a bool, an int64, a float64, a string, an image.Point (a point or a size), an
	// image.Rectangle, a [16]byte (a UUID), a []any or a map[string]any. A whole number too large
	// for an int64 is a uint64. From JSON, every number is a float64.
	Properties map[string]any
}

func userDataOf(data sheetfile.UserData) UserData {
	return UserData{Text: data.Text, Color: data.Color, Properties: data.Properties}
}

// described returns what the sheet's file says besides its frames and animations.
func (s *Sheet) described() *sheetfile.Sheet {
	if s.file == nil {
		return new(sheetfile.Sheet)
	}
	return s.file
}

// Data returns the user data of an Aseprite file as a whole. It is zero for any other format.
func (s *Sheet) Data() UserData { return userDataOf(s.described().UserData) }

// TagData returns the user data of the Aseprite tag that makes an animation.
func (s *Sheet) TagData(name string) (UserData, error) {
	names := s.AnimationNames()
	at := slices.Index(names, name)
	if at < 0 {
		return UserData{}, fmt.Errorf("sheet %q has no tag %q; %s", s.path, name, suggest(name, names))
	}
	return userDataOf(s.animations[at].UserData), nil
}

// SliceData returns the user data of an Aseprite slice.
func (s *Sheet) SliceData(name string) (UserData, error) {
	names := s.SliceNames()
	at := slices.Index(names, name)
	if at < 0 {
		return UserData{}, fmt.Errorf("sheet %q has no slice %q; %s", s.path, name, suggest(name, names))
	}
	return userDataOf(s.file.Slices[at].UserData), nil
}

// LayerData returns the user data of the first Aseprite layer with a path or a name.
func (s *Sheet) LayerData(name string) (UserData, error) {
	layer, err := s.layer(name)
	return userDataOf(layer.UserData), err
}

// CelData returns the user data of a layer's cel in a frame, counted from 0. It is zero where
// the layer has no cel.
func (s *Sheet) CelData(layer string, frame int) (UserData, error) {
	if frame < 0 || frame >= len(s.frames) {
		return UserData{}, fmt.Errorf("sheet %q has no frame %d; choose one from 0 to %d", s.path, frame, len(s.frames)-1)
	}
	found, err := s.layer(layer)
	return userDataOf(found.Cels[frame]), err
}

func (s *Sheet) layer(name string) (sheetfile.Layer, error) {
	layers := s.described().Layers
	found, err := findLayers(layers, name)
	if err != nil {
		return sheetfile.Layer{}, fmt.Errorf("sheet %q: %w", s.path, err)
	}
	return layers[found[0]], nil
}
