package raster

import (
	"fmt"
	"image"
	"io"
	"slices"
)

const (
	tgaHeaderLen = 18

	tgaMapped    = 1
	tgaTrueColor = 2
	tgaGrey      = 3
	tgaRunLength = 8

	tgaAlphaBits   = 0x0f
	tgaRightToLeft = 0x10
	tgaTopDown     = 0x20
)

// IsTGA reports whether data starts like a TGA file, a format with no signature.
func IsTGA(data []byte) bool {
	if len(data) < tgaHeaderLen || data[1] > 1 {
		return false
	}
	switch depth := data[16]; data[2] &^ tgaRunLength {
	case tgaMapped:
		return data[1] == 1 && depth == 8
	case tgaTrueColor:
		return slices.Contains([]byte{15, 16, 24, 32}, depth)
	case tgaGrey:
		return depth == 8 || depth == 16
	}
	return false
}

// TGASize reads the size of a file that passed IsTGA.
func TGASize(data []byte) (image.Point, error) {
	return image.Pt(int(le.Uint16(data[12:])), int(le.Uint16(data[14:]))), nil
}

// TGA decodes a file that passed IsTGA.
func TGA(data []byte, pace func()) (image.Image, error) {
	size, _ := TGASize(data)
	kind, depth, flags := data[2], int(data[16]), data[17]
	mapFirst, mapCount, mapDepth := int(le.Uint16(data[3:])), int(le.Uint16(data[5:]))*int(data[1]), int(data[7])
	mapStart := tgaHeaderLen + int(data[0])
	bodyStart := mapStart + mapCount*((mapDepth+7)/8)
	if len(data) < bodyStart {
		return nil, io.ErrUnexpectedEOF
	}
	body, pixelLen := data[bodyStart:], (depth+7)/8
	var err error
	if kind&tgaRunLength != 0 {
		if body, err = expandTGARuns(body, size.X*size.Y, pixelLen); err != nil {
			return nil, err
		}
	}

	// Many tools write 32-bit alpha and forget to declare it.
	colors := func(depth int) (layout, bool) { return bgr(depth, depth == 32 || flags&tgaAlphaBits != 0) }
	var img *image.NRGBA
	switch kind &^ tgaRunLength {
	case tgaMapped:
		l, ok := colors(mapDepth)
		if !ok {
			return nil, fmt.Errorf("a colour map of %d bits is not supported; export the picture as PNG", mapDepth)
		}
		var p palette
		if err = p.read(data[mapStart:], l, mapFirst, mapCount); err == nil {
			img, err = p.decode(body, size, size.X, 8, pace)
		}
	case tgaGrey:
		l := layout{pixelLen, [4]uint32{0xff, 0xff, 0xff, 0xff00 * uint32(pixelLen-1)}}
		img, err = l.decode(body, size, size.X*pixelLen, pace)
	default:
		l, _ := colors(depth)
		img, err = l.decode(body, size, size.X*pixelLen, pace)
	}
	if err != nil {
		return nil, err
	}
	if flags&tgaAlphaBits == 0 {
		opaqueIfBlank(img)
	}
	if flags&tgaTopDown == 0 {
		flipVertically(img)
	}
	if flags&tgaRightToLeft != 0 {
		flipHorizontally(img)
	}
	return img, nil
}

func expandTGARuns(data []byte, pixels, pixelLen int) ([]byte, error) {
	const longestRun = 128
	if pixels/longestRun > len(data)/(1+pixelLen) {
		return nil, io.ErrUnexpectedEOF
	}
	out := make([]byte, 0, (pixels+longestRun)*pixelLen)
	for len(out) < pixels*pixelLen {
		if len(data) == 0 {
			return nil, io.ErrUnexpectedEOF
		}
		count := int(data[0]&0x7f) + 1
		stored, repeats := count*pixelLen, 1
		if data[0]&0x80 != 0 {
			stored, repeats = pixelLen, count
		}
		if len(data) <= stored {
			return nil, io.ErrUnexpectedEOF
		}
		for range repeats {
			out = append(out, data[1:1+stored]...)
		}
		data = data[1+stored:]
	}
	return out, nil
}
