package sheetfile

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/gocos/gocos/internal/format/aseprite"
)

// directions has the words of Aseprite's JSON, so that both of its formats share one reading of tags.
var directions = [...]string{
	aseprite.Forward:         "forward",
	aseprite.Reverse:         "reverse",
	aseprite.PingPong:        "pingpong",
	aseprite.PingPongReverse: "pingpong_reverse",
}

// FromAseprite describes the packed frames of an Aseprite file as a sheet of one page. A frame's
// name is its number, from 0, and the layers have the indices that they have in the file.
func FromAseprite(packed *aseprite.Packed) (*Sheet, error) {
	file := packed.File
	s := &Sheet{Pages: make([]Page, 1)}
	for i, place := range packed.Places {
		s.Pages[0].Frames = append(s.Pages[0].Frames, Frame{
			Name:    strconv.Itoa(i),
			At:      pointOf(place.Corner),
			Size:    pointOf(place.Bounds.Size()),
			Source:  pointOf(file.Size),
			Offset:  pointOf(place.Bounds.Min),
			Seconds: cmp.Or(float64(file.Frames[i].Milliseconds)/1000, defaultSeconds),
		})
	}
	data := userDataReader{read: map[*byte]map[string]any{}}
	s.UserData = data.of("the sprite", file.UserData)
	if err := s.addAsepriteLayers(file, &data); err != nil {
		return nil, err
	}
	for _, slice := range file.Slices {
		s.Slices = append(s.Slices, Slice{Name: slice.Name, Keys: slice.Keys, UserData: data.of("slice "+strconv.Quote(slice.Name), slice.UserData)})
	}
	if err := s.applySlices(); err != nil {
		return nil, err
	}
	var tags []jsonTag
	for _, t := range file.Tags {
		tags = append(tags, jsonTag{Name: t.Name, From: number(t.From), To: number(t.To), Direction: directions[t.Direction], Repeat: number(t.Repeat)})
	}
	if err := s.addAnimations(tags, nil); err != nil {
		return nil, err
	}
	for i, t := range file.Tags {
		s.Animations[i].UserData = data.of("tag "+strconv.Quote(t.Name), t.UserData)
	}
	return s, data.err
}

func (s *Sheet) addAsepriteLayers(file *aseprite.File, data *userDataReader) error {
	for _, layer := range file.Layers {
		group := ""
		if layer.Parent >= 0 {
			group = s.Layers[layer.Parent].Path
		}
		if err := s.addLayer(group, layer.Name, data.of("layer "+strconv.Quote(layer.Name), layer.UserData)); err != nil {
			return err
		}
	}
	for i, frame := range file.Frames {
		part := "a cel of frame " + strconv.Itoa(i)
		for _, cel := range frame.Cels {
			s.Layers[cel.Layer].Cels[i] = data.of(part, cel.UserData)
		}
	}
	return nil
}

// userDataReader reads the properties that linked cels share only once, and keeps the first error.
type userDataReader struct {
	read map[*byte]map[string]any
	err  error
}

func (r *userDataReader) of(part string, data aseprite.UserData) UserData {
	properties, known := r.read[aseprite.PropertiesID(data)]
	if !known && r.err == nil {
		var err error
		if properties, err = aseprite.Properties(data); err != nil {
			r.err = fmt.Errorf("%s: %w", part, err)
		}
		r.read[aseprite.PropertiesID(data)] = properties
	}
	return UserData{Text: data.Text, Color: data.Color, Properties: properties}
}
