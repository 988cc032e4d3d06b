package sheetfile

import (
	"encoding/json"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

// maxLayerPath bounds a layer's name with those of its groups, which each member repeats.
const maxLayerPath = 4096

// UserData is what is attached to a part of an Aseprite file.
type UserData struct {
	Text       string
	Color      color.NRGBA
	Properties map[string]any
}

// Layer is a layer or a group of an Aseprite file.
type Layer struct {
	Name     string
	Path     string // its name after those of its groups, with slashes between
	UserData UserData
	Cels     map[int]UserData // by frame
}

// addLayer adds a layer to the group with a path, which is empty for none.
func (s *Sheet) addLayer(group, name string, data UserData) error {
	path := name
	if group != "" {
		path = group + "/" + name
	}
	if len(path) > maxLayerPath {
		return fmt.Errorf("layer %.40q: its name, with those of its groups, is past the limit of %d bytes; shorten them", name, maxLayerPath)
	}
	s.Layers = append(s.Layers, Layer{Name: name, Path: path, UserData: data, Cels: map[int]UserData{}})
	return nil
}

// notes returns the text of the cels, by frame and then by the path of the layer.
func (s *Sheet) notes() map[int]map[string]string {
	notes := map[int]map[string]string{}
	for _, layer := range s.Layers {
		for frame, cel := range layer.Cels {
			if cel.Text == "" {
				continue
			}
			if notes[frame] == nil {
				notes[frame] = map[string]string{}
			}
			notes[frame][layer.Path] = cel.Text
		}
	}
	return notes
}

// jsonUserData takes values of any type, as other tools use the same keys in their own ways.
type jsonUserData struct{ Data, Color, Properties any }

func (j jsonUserData) userData() UserData {
	var data UserData
	data.Text, _ = j.Data.(string)
	data.Properties, _ = j.Properties.(map[string]any)
	hex, _ := j.Color.(string)
	value, err := strconv.ParseUint(strings.TrimPrefix(hex, "#"), 16, 32)
	if err == nil && len(hex) == len("#rrggbbaa") {
		data.Color = color.NRGBA{R: uint8(value >> 24), G: uint8(value >> 16), B: uint8(value >> 8), A: uint8(value)}
	}
	return data
}

type jsonLayer struct {
	Name  string
	Group string // the name alone of a group that is listed earlier
	jsonUserData
	Cels []struct {
		Frame number
		jsonUserData
	}
}

func (s *Sheet) addJSONLayers(list json.RawMessage) error {
	var layers []jsonLayer
	// A list of another shape is some other tool's, and nothing that is drawn depends on it.
	if textfile.UnmarshalJSON(list, &layers) != nil {
		layers = nil
	}
	paths := map[string]string{}
	for _, layer := range layers {
		if err := s.addLayer(paths[layer.Group], layer.Name, layer.userData()); err != nil {
			return err
		}
		added := s.Layers[len(s.Layers)-1]
		if layer.Name != "" && layer.Name != layer.Group {
			paths[layer.Name] = added.Path
		}
		for _, cel := range layer.Cels {
			added.Cels[int(cel.Frame)] = cel.userData()
		}
	}
	return nil
}
