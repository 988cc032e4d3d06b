package sheetfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

type jsonSheet struct {
	Frames   json.RawMessage
	Textures []struct { // Phaser's multi-atlas
		Image  string
		Frames json.RawMessage
	}
	Animations json.RawMessage
	Meta       struct {
		Image     string
		FrameTags []jsonTag
		Slices    json.RawMessage
		Layers    json.RawMessage
	}
}

type jsonFrame struct {
	Filename         string
	Frame            *jsonRect
	Rotated          bool
	SpriteSourceSize jsonRect
	SourceSize       jsonRect
	Pivot, Anchor    *jsonRect
	Scale9Borders    jsonRect
	Duration         number // milliseconds
	Vertices         [][2]number
	VerticesUV       [][2]number
	Triangles        [][3]uint32
}

type jsonRect struct{ X, Y, W, H number }

// number also reads a number in quotes, as Aseprite and some scripts write them.
type number float64

func (n *number) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	value, err := strconv.ParseFloat(strings.Trim(string(text), `" `), 64)
	if err != nil {
		return fmt.Errorf("%.40s is not a number; write one such as 12 or 0.5", text)
	}
	*n = number(value)
	return nil
}

func point(x, y number) Point { return Point{float64(x), float64(y)} }

func parseJSON(text []byte) (*Sheet, error) {
	var file jsonSheet
	if err := textfile.UnmarshalJSON(text, &file); err != nil {
		if isCollection(file.Frames) {
			return nil, contentError{err}
		}
		if json.Valid(text) {
			return nil, errNotSheet
		}
		return nil, err
	}
	sheet := new(Sheet)
	if file.Frames != nil {
		if err := sheet.addPage(file.Meta.Image, file.Frames); err != nil {
			return nil, err
		}
	}
	for _, texture := range file.Textures {
		if err := sheet.addPage(texture.Image, texture.Frames); err != nil {
			return nil, err
		}
	}
	if len(sheet.Pages) == 0 {
		return nil, errNotSheet
	}
	// A sheet of several sprites does not say whose each slice and layer is.
	if !sheet.hasSeveralSprites() {
		if err := cmp.Or(sheet.addJSONSlices(file.Meta.Slices), sheet.addJSONLayers(file.Meta.Layers)); err != nil {
			return nil, inContent(err)
		}
	}
	return sheet, inContent(sheet.addAnimations(file.Meta.FrameTags, file.Animations))
}

func (s *Sheet) addPage(image string, frames json.RawMessage) error {
	if !isCollection(frames) {
		return errNotSheet
	}
	var page Page
	image = strings.TrimSpace(image)
	if image != "" {
		page.Images = []string{image}
	}
	err := eachMember(frames, func(key string, member json.RawMessage) error {
		if len(page.Frames) == 0 && member[0] != '{' {
			return errNotSheet
		}
		var frame jsonFrame
		err := textfile.UnmarshalJSON(member, &frame)
		name := cmp.Or(key, frame.Filename, strconv.Itoa(len(page.Frames)))
		if err == nil && frame.Frame == nil {
			err = errors.New(`it has no "frame" rectangle; export the sheet again`)
		}
		if err != nil {
			return inFrame(name, err)
		}
		page.Frames = append(page.Frames, frame.convert(name))
		return nil
	})
	s.Pages = append(s.Pages, page)
	return err
}

func isCollection(value json.RawMessage) bool {
	return len(value) > 0 && (value[0] == '{' || value[0] == '[')
}

// eachMember visits an object or an array in the file's order, which tags count by.
func eachMember(collection json.RawMessage, visit func(key string, member json.RawMessage) error) error {
	decoder := json.NewDecoder(bytes.NewReader(collection))
	opening, err := decoder.Token()
	for err == nil && decoder.More() {
		var key json.Token
		var member json.RawMessage
		if opening == json.Delim('{') {
			if key, err = decoder.Token(); err != nil {
				break
			}
		}
		if err = decoder.Decode(&member); err == nil {
			name, _ := key.(string)
			err = visit(name, member)
		}
	}
	return err
}

func (j *jsonFrame) convert(name string) Frame {
	f := Frame{
		Name:    name,
		At:      point(j.Frame.X, j.Frame.Y),
		Size:    point(j.Frame.W, j.Frame.H),
		Rotated: j.Rotated,
		Source:  point(cmp.Or(j.SourceSize.W, j.Frame.W), cmp.Or(j.SourceSize.H, j.Frame.H)),
		Offset:  point(j.SpriteSourceSize.X, j.SpriteSourceSize.Y),
		Seconds: float64(j.Duration) / 1000,
	}
	// Aseprite's inner padding is part of the frame, and not of the sprite.
	if s, padding := j.SpriteSourceSize, j.Frame.W-j.SpriteSourceSize.W; s.W > 0 && padding > 0 && padding == j.Frame.H-s.H {
		f.At, f.Size = point(j.Frame.X+padding/2, j.Frame.Y+padding/2), point(s.W, s.H)
	}
	if pivot := cmp.Or(j.Anchor, j.Pivot); pivot != nil {
		f.Pivot = new(point(pivot.X, pivot.Y))
	}
	if c := j.Scale9Borders; c.W > 0 && c.H > 0 {
		f.Center = image.Rect(int(c.X), int(c.Y), int(c.X+c.W), int(c.Y+c.H))
	}
	for _, v := range j.Vertices {
		f.Vertices = append(f.Vertices, point(v[0], v[1]))
	}
	for _, v := range j.VerticesUV {
		f.UVs = append(f.UVs, point(v[0], v[1]))
	}
	for _, triangle := range j.Triangles {
		f.Triangles = append(f.Triangles, triangle[:]...)
	}
	return f
}
