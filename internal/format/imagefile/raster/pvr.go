package raster

import (
	"errors"
	"fmt"
	"image"
	"io"
)

const pvrHeaderLen = 52

// The pixel formats of version 3. Those past 32 bits spell out four channel names and
// then their widths.
const (
	pvrtc2Opaque = 0
	pvrtc2Alpha  = 1
	pvrtc4Opaque = 2
	pvrtc4Alpha  = 3
	pvrETC1      = 6
)

type pvrHeader struct {
	format                      uint64
	premultiplied, flipX, flipY bool
	body                        []byte
}

// IsPVR reports whether data starts like a PVR file of version 2 or 3.
func IsPVR(data []byte) bool {
	return isPVR3(data) || len(data) >= 48 && le.Uint32(data) == pvrHeaderLen && string(data[44:48]) == "PVR!"
}

func isPVR3(data []byte) bool { return len(data) >= 4 && string(data[:4]) == "PVR\x03" }

// PVRSize reads the size of a file that passed IsPVR.
func PVRSize(data []byte) (image.Point, error) {
	if len(data) < pvrHeaderLen {
		return image.Point{}, io.ErrUnexpectedEOF
	}
	at := 4
	if isPVR3(data) {
		at = 24
	}
	return image.Pt(int(le.Uint32(data[at+4:])), int(le.Uint32(data[at:]))), nil
}

// PVR decodes the largest level of the first surface of a file that passed PVRSize. The
// result is an *image.RGBA if the file says that it is premultiplied.
func PVR(data []byte, pace func()) (image.Image, error) {
	size, _ := PVRSize(data)
	readHeader := readPVR2Header
	if isPVR3(data) {
		readHeader = readPVR3Header
	}
	h, err := readHeader(data)
	if err != nil {
		return nil, err
	}
	img, err := h.decode(size, pace)
	if err != nil {
		return nil, err
	}
	if h.flipX {
		flipHorizontally(img)
	}
	if h.flipY {
		flipVertically(img)
	}
	if h.premultiplied {
		return &image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect}, nil
	}
	return img, nil
}

func (h pvrHeader) decode(size image.Point, pace func()) (*image.NRGBA, error) {
	switch h.format {
	case pvrtc2Opaque, pvrtc2Alpha:
		return decodePVRTC(h.body, size, 8, h.format == pvrtc2Alpha, pace)
	case pvrtc4Opaque, pvrtc4Alpha:
		return decodePVRTC(h.body, size, 4, h.format == pvrtc4Alpha, pace)
	case pvrETC1:
		return decodeETC1(h.body, size, size.X, pace)
	}
	l, ok := pvrLayout(h.format)
	if !ok {
		return nil, unsupportedPVR(h.format)
	}
	return l.decode(h.body, size, size.X*l.bytes, pace)
}

func unsupportedPVR(format uint64) error {
	return fmt.Errorf("pixel format %#x is not supported; export the picture as RGBA8888, PVRTC, ETC1 or PNG", format)
}

// pvrLayout reads a spelt-out format. Channels of whole bytes lie in the order named,
// and smaller ones fill a word from its top.
func pvrLayout(format uint64) (l layout, ok bool) {
	var spelling [8]byte
	le.PutUint64(spelling[:], format)
	total, wholeBytes := 0, true
	for _, width := range spelling[4:] {
		total += int(width)
		wholeBytes = wholeBytes && width%8 == 0
	}
	if total == 0 || total > 32 || total%8 != 0 {
		return l, false
	}
	l.bytes = total / 8
	before := 0
	for i, name := range spelling[:4] {
		width, shift := int(spelling[4+i]), before
		if !wholeBytes {
			shift = total - before - width
		}
		before += width
		switch mask := uint32(1<<width-1) << shift; name {
		case 'r':
			l.masks[0] = mask
		case 'g':
			l.masks[1] = mask
		case 'b':
			l.masks[2] = mask
		case 'a':
			l.masks[3] = mask
		case 'l', 'i':
			l.masks[0], l.masks[1], l.masks[2] = mask, mask, mask
		case 'x', 0:
		default:
			return l, false
		}
	}
	return l, true
}

func readPVR3Header(data []byte) (pvrHeader, error) {
	const premultipliedFlag, orientationKey, firstFloatType = 2, 3, 12
	h := pvrHeader{format: le.Uint64(data[8:]), premultiplied: le.Uint32(data[4:])&premultipliedFlag != 0}
	// Odd channel types are signed.
	if channelType := le.Uint32(data[20:]); h.format>>32 != 0 && (channelType%2 != 0 || channelType >= firstFloatType) {
		return h, errors.New("signed and floating-point channels are not supported; export the picture as RGBA8888 or PNG")
	}
	rest, metaLen := data[pvrHeaderLen:], le.Uint32(data[48:])
	if int64(metaLen) > int64(len(rest)) {
		return h, io.ErrUnexpectedEOF
	}
	h.body = rest[metaLen:]
	for meta := rest[:metaLen]; len(meta) >= 12; {
		value := meta[12:]
		value = value[:min(int64(le.Uint32(meta[8:])), int64(len(value)))]
		if isPVR3(meta) && le.Uint32(meta[4:]) == orientationKey && len(value) >= 2 {
			h.flipX, h.flipY = value[0] != 0, value[1] != 0
		}
		meta = meta[12+len(value):]
	}
	return h, nil
}

// pvr2Formats spells, as version 3 does, the plain pixel types of version 2 from 0x10.
var pvr2Formats = [...]string{
	"rgba\x04\x04\x04\x04", "rgba\x05\x05\x05\x01", "rgba\x08\x08\x08\x08", "rgb\x00\x05\x06\x05\x00",
	"rgbx\x05\x05\x05\x01", "rgb\x00\x08\x08\x08\x00", "l\x00\x00\x00\x08\x00\x00\x00", "la\x00\x00\x08\x08\x00\x00",
	0x0a: "bgra\x08\x08\x08\x08", "a\x00\x00\x00\x08\x00\x00\x00",
}

func readPVR2Header(data []byte) (pvrHeader, error) {
	const twiddledFlag, alphaFlag, flippedFlag = 0x200, 0x8000, 0x10000
	flags := le.Uint32(data[16:])
	h := pvrHeader{flipY: flags&flippedFlag != 0, body: data[pvrHeaderLen:]}
	var alpha uint64
	if flags&alphaFlag != 0 || le.Uint32(data[40:]) != 0 {
		alpha = 1
	}
	switch kind := int(flags & 0xff); {
	case kind == 0x0c || kind == 0x18:
		h.format = pvrtc2Opaque + alpha
	case kind == 0x0d || kind == 0x19:
		h.format = pvrtc4Opaque + alpha
	case kind == 0x36:
		h.format = pvrETC1
	case kind < 0x10 || kind >= 0x10+len(pvr2Formats):
		return h, unsupportedPVR(uint64(kind))
	case flags&twiddledFlag != 0:
		return h, errors.New("twiddled pixels are not supported; export the picture without twiddling")
	default:
		h.format = le.Uint64([]byte(pvr2Formats[kind-0x10]))
	}
	return h, nil
}
