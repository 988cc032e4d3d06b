package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"runtime"

	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"

	"github.com/gocos/gocos/internal/format/aseprite"
	"github.com/gocos/gocos/internal/format/imagefile/raster"
)

// format is one kind of picture file. Its decode runs only after its size has passed.
type format struct {
	name   string
	size   func(data []byte) (image.Point, error)
	decode func(data []byte, pace func()) (image.Image, error)
}

func detect(data []byte) (format, error) {
	switch {
	case len(data) == 0:
		return format{}, errors.New("the file is empty; export the picture again")
	case hasAt(data, 0, "\x89PNG"):
		return format{"PNG", sizeBy(png.DecodeConfig), decodeBy(png.Decode)}, nil
	case aseprite.Is(data):
		// It starts with its own length, which may spell any of the signatures below.
		return format{"Aseprite", aseprite.Size, decodeAseprite}, nil
	case hasAt(data, 0, "\xff\xd8"):
		return format{"JPEG", sizeBy(jpeg.DecodeConfig), decodeBy(jpeg.Decode)}, nil
	case hasAt(data, 0, "GIF8"):
		return format{"GIF", sizeBy(gif.DecodeConfig), decodeBy(gif.Decode)}, nil
	case hasAt(data, 0, "RIFF") && hasAt(data, 8, "WEBP"):
		return format{"WebP", sizeBy(webp.DecodeConfig), decodeWebP}, nil
	case hasAt(data, 0, "II*\x00"), hasAt(data, 0, "MM\x00*"):
		return format{"TIFF", sizeBy(tiff.DecodeConfig), decodeTIFF}, nil
	case hasAt(data, 0, "BM"):
		return format{"BMP", raster.BMPSize, raster.BMP}, nil
	case hasAt(data, 0, "PKM "):
		return format{"PKM", raster.PKMSize, raster.PKM}, nil
	case raster.IsPVR(data):
		return format{"PVR", raster.PVRSize, raster.PVR}, nil
	case raster.IsTGA(data):
		return format{"TGA", raster.TGASize, raster.TGA}, nil
	case hasAt(data, 0, "version https://git-lfs"):
		return format{}, errors.New("this is a Git LFS pointer, not the picture; run git lfs pull")
	}
	return format{}, fmt.Errorf("not a picture in a known format (it starts with %q); export it as PNG", data[:min(len(data), 12)])
}

func hasAt(data []byte, offset int, magic string) bool {
	return len(data) >= offset+len(magic) && string(data[offset:offset+len(magic)]) == magic
}

func sizeBy(config func(io.Reader) (image.Config, error)) func([]byte) (image.Point, error) {
	return func(data []byte) (image.Point, error) {
		c, err := config(bytes.NewReader(data))
		return image.Pt(c.Width, c.Height), err
	}
}

func decodeBy(decode func(io.Reader) (image.Image, error)) func([]byte, func()) (image.Image, error) {
	return func(data []byte, pace func()) (image.Image, error) {
		return decode(pacedInput(data, pace))
	}
}

func decodeTIFF(data []byte, pace func()) (image.Image, error) {
	return tiff.Decode(pacedFile{bytes.NewReader(data), pace})
}

func decodeAseprite(data []byte, pace func()) (image.Image, error) {
	return aseprite.FirstFrame(data, pace)
}

// pacedReader calls pace before each small read.
type pacedReader struct {
	data io.Reader
	pace func()
	most int // bytes in a read
}

// pacedInput is for compressed data, of which a byte may stand for a thousand pixels.
func pacedInput(data []byte, pace func()) pacedReader {
	if runtime.GOOS == "js" {
		return pacedReader{bytes.NewReader(data), pace, 64}
	}
	return pacedReader{bytes.NewReader(data), pace, 4096}
}

func (r pacedReader) Read(p []byte) (int, error) {
	r.pace()
	return r.data.Read(p[:min(len(p), r.most)])
}

// pacedFile is pacedReader for a decoder that reads at offsets.
type pacedFile struct {
	*bytes.Reader
	pace func()
}

func (f pacedFile) ReadAt(p []byte, offset int64) (int, error) {
	f.pace()
	return f.Reader.ReadAt(p, offset)
}
