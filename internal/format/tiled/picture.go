package tiled

import (
	"fmt"
	"image"
	"image/color"
	"path"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/format/imagefile"
)

// Picture is a picture file that a map needs.
type Picture struct {
	Ref      string      // from the map's folder, or "" if it is embedded
	Embedded string      // the file's bytes
	Key      color.NRGBA // the colour that stands for clear, unless its alpha is 0
}

// Image is a part of a picture.
type Image struct {
	Picture int // an index: see [Read]
	Rect    image.Rectangle
}

// Plain reports whether the picture is a file to be shown just as it is.
func (p Picture) Plain() bool { return p.Ref != "" && p.Key.A == 0 }

// Decode returns the pixels, with the key made clear.
func (p Picture) Decode(from *asset.File) (*image.RGBA, error) {
	data := []byte(p.Embedded)
	if p.Ref != "" {
		file, err := from.Open(p.Ref)
		if err != nil {
			return nil, err
		}
		data = file.Data()
	}
	pixels, err := imagefile.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("picture %q: %w", p.Ref, err)
	}
	if key := [4]byte{p.Key.R, p.Key.G, p.Key.B, 0xff}; p.Key.A != 0 {
		for i := 0; i < len(pixels.Pix); i += 4 {
			if pixel := pixels.Pix[i : i+4]; [4]byte(pixel) == key {
				clear(pixel)
			}
		}
	}
	return pixels, nil
}

// readImage returns the whole of a picture, or an empty Image if e names none.
func (r *reader) readImage(e *element, folder string) (Image, error) {
	var p Picture
	f := fields{element: e}
	p.Key, _ = f.color("trans").(color.NRGBA)
	if source := e.attr("source"); source != "" {
		p.Ref = r.locate(folder, source)
	} else if data := e.child("data"); data != nil {
		file, err := decodeBase64(data.text)
		f.fail(err)
		p.Embedded = string(file)
	}
	if f.err != nil || p.Ref == "" && p.Embedded == "" {
		return Image{}, f.err
	}
	whole, known := r.pictures[p]
	if !known {
		size, err := r.load(p)
		if err != nil {
			return Image{}, err
		}
		whole = Image{len(r.pictures), image.Rectangle{Max: size}}
		r.pictures[p] = whole
	}
	return whole, nil
}

// locate turns a path in a file that lies in folder into one from the map's folder. A path
// on the artist's own computer stands for the longest end of it that is found in or above
// that folder.
func (r *reader) locate(folder, source string) string {
	source = forward(source)
	if !isAbsolute(source) {
		return path.Join(folder, source)
	}
	key := folder + "\x00" + source
	if _, known := r.located[key]; !known {
		r.located[key] = r.findEnd(folder, source)
	}
	return r.located[key]
}

func (r *reader) findEnd(folder, source string) string {
	const mostFolders = 12
	parts := strings.Split(source, "/")[1:]
	for i := max(len(parts)-mostFolders, 0); i < len(parts); i++ {
		for up := range mostFolders {
			if ref := path.Join(folder, strings.Repeat("../", up), path.Join(parts[i:]...)); r.file.Exists(ref) {
				return ref
			}
		}
	}
	return source
}

func forward(source string) string { return strings.ReplaceAll(source, `\`, "/") }

func isAbsolute(source string) bool {
	first, _, _ := strings.Cut(source, "/")
	return path.IsAbs(source) || strings.HasSuffix(first, ":")
}

// open reads a tileset or a template.
func (r *reader) open(ref, kind string) (*element, error) {
	file, err := r.file.Open(ref)
	if err != nil {
		return nil, err
	}
	return parse(file.Data(), kind)
}
