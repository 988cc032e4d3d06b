package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"
)

// format is one kind of picture file. Its decode runs only after its size has passed.
type format struct {
	name   string
	size   func(data []byte) (image.Point, error)
	decode func(data []byte, pace func()) (*image.RGBA, error)
}

func detect(data []byte) (format, error) {
	has := func(offset int, magic string) bool {
		return len(data) >= offset+len(magic) && string(data[offset:offset+len(magic)]) == magic
	}
	switch {
	case len(data) == 0:
		return format{}, errors.New("the file is empty; export the picture again")
	case has(0, "\x89PNG"):
		return library("PNG", png.DecodeConfig, png.Decode), nil
	case has(0, "\xff\xd8"):
		return library("JPEG", jpeg.DecodeConfig, jpeg.Decode), nil
	case has(0, "GIF8"):
		return library("GIF", gif.DecodeConfig, decodeGIF), nil
	case has(0, "RIFF") && has(8, "WEBP"):
		return library("WebP", webp.DecodeConfig, webp.Decode), nil
	case has(0, "BM"):
		return library("BMP", bmp.DecodeConfig, bmp.Decode), nil
	case has(0, "II*\x00"), has(0, "MM\x00*"):
		return library("TIFF", tiff.DecodeConfig, tiff.Decode), nil
	}
	return format{}, fmt.Errorf("not a picture in a known format (it starts with %q); export it as PNG", data[:min(len(data), 12)])
}

// library adapts a decoder written in the manner of the standard library.
func library(name string, config func(io.Reader) (image.Config, error), decode func(io.Reader) (image.Image, error)) format {
	return format{
		name: name,
		size: func(data []byte) (image.Point, error) {
			c, err := config(bytes.NewReader(data))
			return image.Pt(c.Width, c.Height), err
		},
		decode: func(data []byte, pace func()) (*image.RGBA, error) {
			img, err := decode(pacedReader{bytes.NewReader(data), pace})
			if err != nil {
				return nil, err
			}
			return premultiplied(img, pace), nil
		},
	}
}

// decodeGIF places the first frame on the whole canvas, of which it may cover a part.
func decodeGIF(r io.Reader) (image.Image, error) {
	var header bytes.Buffer
	config, err := gif.DecodeConfig(io.TeeReader(r, &header))
	if err != nil {
		return nil, err
	}
	frame, err := gif.Decode(io.MultiReader(&header, r))
	whole := image.Rect(0, 0, config.Width, config.Height)
	if err != nil || frame.Bounds() == whole {
		return frame, err
	}
	canvas := image.NewRGBA(whole)
	draw.Draw(canvas, frame.Bounds(), frame, frame.Bounds().Min, draw.Src)
	return canvas, nil
}
