package raster

import (
	"fmt"
	"image"
	"io"
)

const (
	bmpFileHeaderLen = 14
	bmpCoreLen       = 12 // the header of OS/2
	bmpInfoLen       = 40

	bmpPlain      = 0
	bmpRunLength8 = 1
	bmpRunLength4 = 2
	bmpMasks      = 3
	bmpAlphaMasks = 6
)

type bmpHeader struct {
	size                    image.Point
	topDown                 bool
	infoLen, depth, colors  int
	compression, bodyOffset uint32
}

func readBMPHeader(data []byte) (bmpHeader, error) {
	if len(data) < bmpFileHeaderLen+bmpCoreLen {
		return bmpHeader{}, io.ErrUnexpectedEOF
	}
	info := data[bmpFileHeaderLen:]
	h := bmpHeader{bodyOffset: le.Uint32(data[10:]), infoLen: int(int32(le.Uint32(info)))}
	switch {
	case h.infoLen == bmpCoreLen:
		h.size, h.depth = image.Pt(int(le.Uint16(info[4:])), int(le.Uint16(info[6:]))), int(le.Uint16(info[10:]))
	case h.infoLen < bmpInfoLen || h.infoLen > 124:
		return h, fmt.Errorf("a header of %d bytes is not supported; export the picture as PNG", h.infoLen)
	case len(info) < h.infoLen:
		return h, io.ErrUnexpectedEOF
	default:
		height := int(int32(le.Uint32(info[8:])))
		h.size, h.topDown = image.Pt(int(int32(le.Uint32(info[4:]))), max(height, -height)), height < 0
		h.depth, h.compression, h.colors = int(le.Uint16(info[14:])), le.Uint32(info[16:]), int(min(le.Uint32(info[32:]), 256))
	}
	return h, nil
}

// BMPSize reads the size of a BMP file.
func BMPSize(data []byte) (image.Point, error) {
	h, err := readBMPHeader(data)
	return h.size, err
}

// BMP decodes a BMP file: paletted, run-length encoded, or with any channel masks.
func BMP(data []byte, pace func()) (image.Image, error) {
	h, err := readBMPHeader(data)
	if err != nil {
		return nil, err
	}
	if int64(h.bodyOffset) > int64(len(data)) {
		return nil, io.ErrUnexpectedEOF
	}
	var img *image.NRGBA
	switch h.depth {
	case 1, 2, 4, 8:
		img, err = h.decodePaletted(data, pace)
	default:
		img, err = h.decodeDirect(data, pace)
	}
	if err != nil {
		return nil, err
	}
	if !h.topDown {
		flipVertically(img)
	}
	return img, nil
}

func (h bmpHeader) stride() int { return (h.size.X*h.depth + 31) / 32 * 4 }

func (h bmpHeader) unsupported() error {
	return fmt.Errorf("compression %d at %d bits a pixel is not supported; export the picture as PNG", h.compression, h.depth)
}

func (h bmpHeader) decodeDirect(data []byte, pace func()) (*image.NRGBA, error) {
	l, ok := bgr(h.depth, h.depth == 32)
	masked := h.compression == bmpMasks || h.compression == bmpAlphaMasks
	if !ok || h.depth == 15 || !masked && h.compression != bmpPlain {
		return nil, h.unsupported()
	}
	if masked {
		count, masks := 3, data[bmpFileHeaderLen+bmpInfoLen:]
		if h.compression == bmpAlphaMasks || h.infoLen >= bmpInfoLen+16 {
			count = 4
		}
		if len(masks) < 4*count {
			return nil, io.ErrUnexpectedEOF
		}
		l.masks = [4]uint32{}
		for i := range count {
			l.masks[i] = le.Uint32(masks[4*i:])
		}
	}
	img, err := l.decode(data[h.bodyOffset:], h.size, h.stride(), pace)
	if err == nil && !masked {
		opaqueIfBlank(img)
	}
	return img, err
}

func (h bmpHeader) decodePaletted(data []byte, pace func()) (*image.NRGBA, error) {
	entry, _ := bgr(32, false)
	if h.infoLen == bmpCoreLen {
		entry.bytes = 3
	}
	start := bmpFileHeaderLen + h.infoLen
	if h.colors == 0 {
		h.colors = min(1<<h.depth, (int(h.bodyOffset)-start)/entry.bytes)
	}
	var p palette
	if err := p.read(data[start:], entry, 0, h.colors); err != nil {
		return nil, err
	}
	body := data[h.bodyOffset:]
	switch {
	case h.compression == bmpPlain:
		return p.decode(body, h.size, h.stride(), h.depth, pace)
	case h.compression == bmpRunLength8 && h.depth == 8, h.compression == bmpRunLength4 && h.depth == 4:
		// Runs can skip pixels, so only a dry run shows whether the data is whole.
		if err := h.walkRuns(body, pace, func(int, int, byte) {}); err != nil {
			return nil, err
		}
		img := newImage(h.size)
		return img, h.walkRuns(body, pace, func(x, y int, index byte) { setPixel(img, x, y, p[index]) })
	}
	return nil, h.unsupported()
}

// walkRuns calls plot for each pixel that run-length data sets inside the picture.
func (h bmpHeader) walkRuns(data []byte, pace func(), plot func(x, y int, index byte)) error {
	const endOfLine, endOfPicture, skip = 0, 1, 2
	x, y := 0, 0
	// A run repeats one byte, so its step through indices is 0.
	emit := func(indices []byte, count, step int) {
		for i := range min(count, h.size.X-x) {
			bit := i * h.depth
			plot(x, y, indices[bit/8*step]<<(bit%8)>>(8-h.depth))
			x++
		}
	}
	for y < h.size.Y && len(data) >= 2 {
		count, code := int(data[0]), int(data[1])
		used := 2
		switch {
		case count > 0:
			emit(data[1:], count, 0)
		case code == endOfLine:
			pace()
			x, y = 0, y+1
		case code == endOfPicture:
			return nil
		case code == skip:
			used += 2
			if len(data) < used {
				return io.ErrUnexpectedEOF
			}
			x, y = min(x+int(data[2]), h.size.X), y+int(data[3])
		default:
			used += (code*h.depth + 15) / 16 * 2
			if len(data) < used {
				return io.ErrUnexpectedEOF
			}
			emit(data[2:], code, 1)
		}
		data = data[used:]
	}
	if y*h.size.X+x < h.size.X*h.size.Y {
		return io.ErrUnexpectedEOF
	}
	return nil
}
