// Package icon turns one picture into the icons that each platform wants.
package icon

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"

	"golang.org/x/image/draw"

	"github.com/gocos/gocos/internal/format/imagefile"
)

// A picture no larger than this is taken for pixel art, which is enlarged without blurring.
const pixelArtSide = 64

// Icon is a square picture that can be had at any size.
type Icon struct{ picture *image.RGBA }

// Load reads a picture of any format that the engine does. One that is not square is centred
// in a transparent square. An empty path gives nil.
func Load(path string) (*Icon, error) {
	if path == "" {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("the icon: %w", err)
	}
	i, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("the icon %s: %w", path, err)
	}
	return i, nil
}

// Decode is [Load] for a file's content.
func Decode(data []byte) (*Icon, error) {
	picture, err := imagefile.Decode(data)
	if err != nil {
		return nil, err
	}
	return &Icon{centred(picture, max(picture.Rect.Dx(), picture.Rect.Dy()), color.Transparent)}, nil
}

// Image returns the icon with sides of so many pixels.
func (i *Icon) Image(side int) *image.RGBA {
	from := i.picture
	if own := from.Rect.Dx(); own <= pixelArtSide && own < side {
		from = scaled(from, (side+own-1)/own*own, draw.NearestNeighbor)
	}
	return scaled(from, side, draw.CatmullRom)
}

// Opaque is for platforms that cut an icon to a shape of their own, and allow no transparency.
// The icon fills the middle, with sides of inner pixels, on the colour of its top edge or else white.
func (i *Icon) Opaque(side, inner int) *image.RGBA {
	backdrop := i.picture.RGBAAt(i.picture.Rect.Dx()/2, 0)
	if backdrop.A < 0xff {
		backdrop = color.RGBA{0xff, 0xff, 0xff, 0xff}
	}
	return centred(i.Image(inner), side, backdrop)
}

// ICNS returns the icon file of a macOS app: a list of PNGs, each under the code for its size.
func (i *Icon) ICNS() []byte {
	var entries []byte
	for _, entry := range []struct {
		code string
		side int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}, {"ic10", 1024}} {
		entries = append(entries, chunk(entry.code, PNG(i.Image(entry.side)))...)
	}
	return chunk("icns", entries)
}

// chunk puts a code and a length, which counts those eight bytes too, before some data.
func chunk(code string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(code), uint32(8+len(data))), data...)
}

// PNG returns a picture's file. That of an opaque one has no alpha channel, as the App Store demands.
func PNG(picture *image.RGBA) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // it fails only for an empty picture, or a writer that does
	return file.Bytes()
}

func scaled(from *image.RGBA, side int, scaler draw.Scaler) *image.RGBA {
	if from.Rect.Dx() == side {
		return from
	}
	to := image.NewRGBA(image.Rect(0, 0, side, side))
	scaler.Scale(to, to.Rect, from, from.Rect, draw.Src, nil)
	return to
}

func centred(picture *image.RGBA, side int, backdrop color.Color) *image.RGBA {
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(square, square.Rect, image.NewUniform(backdrop), image.Point{}, draw.Src)
	corner := square.Rect.Size().Sub(picture.Rect.Size()).Div(2)
	draw.Draw(square, picture.Rect.Add(corner), picture, image.Point{}, draw.Over)
	return square
}
