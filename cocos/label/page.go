package label

import (
	"bytes"
	"errors"
	"image"
	"image/png"
)

// greyToClear makes a page of white glyphs on black, as exporters save 8-bit pages, into
// one of white glyphs on nothing.
func greyToClear(page *image.RGBA) {
	black := false
	for p := page.Pix; len(p) > 0; p = p[4:] {
		if p[3] != 0xff || p[0] != p[1] || p[1] != p[2] {
			return
		}
		black = black || p[0] == 0
	}
	for p := page.Pix; black && len(p) > 0; p = p[4:] {
		p[3] = p[0]
	}
}

// hardEdged reports whether no pixel is part clear, which marks a pixel-art font.
func hardEdged(page *image.RGBA) bool {
	for p := page.Pix; len(p) > 0; p = p[4:] {
		if p[3] != 0 && p[3] != 0xff {
			return false
		}
	}
	return true
}

// unpack fills page with one channel of its file, which premultiplying has spoilt.
func unpack(page *image.RGBA, file []byte, channel int) error {
	picture, _ := png.Decode(bytes.NewReader(file))
	var channels []byte
	switch picture := picture.(type) {
	case *image.NRGBA:
		channels = picture.Pix
	case *image.RGBA:
		channels = picture.Pix
	}
	if len(channels) != len(page.Pix) {
		return errors.New("a font packed into channels needs 32-bit PNG pages; export it so, or unpacked")
	}
	for i := range page.Pix {
		page.Pix[i] = channels[i&^3+channel]
	}
	return nil
}
