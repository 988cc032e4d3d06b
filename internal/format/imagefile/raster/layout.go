package raster

import (
	"encoding/binary"
	"image"
	"io"
	"math/bits"
)

var le = binary.LittleEndian

// layout places red, green, blue and alpha in a little-endian word of up to four
// bytes. A channel with no mask is at its fullest.
type layout struct {
	bytes int
	masks [4]uint32
}

// unpacker converts pixels of one layout to straight RGBA.
type unpacker struct {
	bytes    int
	channels [4]struct {
		shift  int
		mask   uint32
		levels [256]byte
	}
}

func (l layout) unpacker() *unpacker {
	u := &unpacker{bytes: l.bytes}
	for i, mask := range l.masks {
		c := &u.channels[i]
		if mask == 0 {
			c.levels[0] = 255
			continue
		}
		c.shift = max(bits.TrailingZeros32(mask), bits.Len32(mask)-8)
		c.mask = mask >> c.shift
		for v := range c.mask + 1 {
			c.levels[v] = byte((v*255 + c.mask/2) / c.mask)
		}
	}
	return u
}

// unpack fills dst from the pixels at the start of src.
func (u *unpacker) unpack(dst, src []byte) {
	r, g, b, a := &u.channels[0], &u.channels[1], &u.channels[2], &u.channels[3]
	for ; len(dst) >= 4; dst, src = dst[4:], src[u.bytes:] {
		var word uint32
		if len(src) >= 4 {
			word = le.Uint32(src) & (1<<(8*u.bytes) - 1)
		} else {
			for i, part := range src[:u.bytes] {
				word |= uint32(part) << (8 * i)
			}
		}
		dst[0] = r.levels[byte(word>>r.shift&r.mask)]
		dst[1] = g.levels[byte(word>>g.shift&g.mask)]
		dst[2] = b.levels[byte(word>>b.shift&b.mask)]
		dst[3] = a.levels[byte(word>>a.shift&a.mask)]
	}
}

// decode reads rows of pixels that lie stride bytes apart.
func (l layout) decode(data []byte, size image.Point, stride int, pace func()) (*image.NRGBA, error) {
	if len(data) < stride*(size.Y-1)+l.bytes*size.X {
		return nil, io.ErrUnexpectedEOF
	}
	img, u := newImage(size), l.unpacker()
	for y := range size.Y {
		pace()
		u.unpack(row(img, y), data[y*stride:])
	}
	return img, nil
}

func newImage(size image.Point) *image.NRGBA { return image.NewNRGBA(image.Rectangle{Max: size}) }

func row(img *image.NRGBA, y int) []byte { return img.Pix[y*img.Stride:][:img.Stride] }

func setPixel(img *image.NRGBA, x, y int, c [4]byte) { *(*[4]byte)(img.Pix[y*img.Stride+4*x:]) = c }

func flipVertically(img *image.NRGBA) {
	spare := make([]byte, img.Stride)
	for top, bottom := 0, img.Rect.Dy()-1; top < bottom; top, bottom = top+1, bottom-1 {
		copy(spare, row(img, top))
		copy(row(img, top), row(img, bottom))
		copy(row(img, bottom), spare)
	}
}

func flipHorizontally(img *image.NRGBA) {
	for y := range img.Rect.Dy() {
		for line := row(img, y); len(line) >= 8; line = line[4 : len(line)-4] {
			left, right := (*[4]byte)(line), (*[4]byte)(line[len(line)-4:])
			*left, *right = *right, *left
		}
	}
}

// opaqueIfBlank treats alpha as padding where it is zero throughout, as tools that
// ignore the channel leave it.
func opaqueIfBlank(img *image.NRGBA) {
	for i := 3; i < len(img.Pix); i += 4 {
		if img.Pix[i] != 0 {
			return
		}
	}
	for i := 3; i < len(img.Pix); i += 4 {
		img.Pix[i] = 255
	}
}

// palette holds straight RGBA colours. Entries that a file leaves out are transparent.
type palette [256][4]byte

// read fills entries from index first with count pixels of a layout.
func (p *palette) read(data []byte, l layout, first, count int) error {
	if len(data) < count*l.bytes {
		return io.ErrUnexpectedEOF
	}
	u := l.unpacker()
	for i := range min(count, len(p)-first) {
		u.unpack(p[first+i][:], data[i*l.bytes:])
	}
	return nil
}

// decode reads rows of indices of depth bits, the leftmost in a byte's top bits.
func (p *palette) decode(data []byte, size image.Point, stride, depth int, pace func()) (*image.NRGBA, error) {
	if len(data) < stride*(size.Y-1)+(size.X*depth+7)/8 {
		return nil, io.ErrUnexpectedEOF
	}
	img := newImage(size)
	for y := range size.Y {
		pace()
		for x := range size.X {
			bit := x * depth
			setPixel(img, x, y, p[data[y*stride+bit/8]<<(bit%8)>>(8-depth)])
		}
	}
	return img, nil
}

// bgr returns the layout that BMP and TGA share for a depth of 15, 16, 24 or 32 bits.
func bgr(depth int, alpha bool) (l layout, ok bool) {
	switch depth {
	case 15, 16:
		l = layout{2, [4]uint32{0x7c00, 0x3e0, 0x1f, 0x8000}}
	case 24, 32:
		l = layout{depth / 8, [4]uint32{0xff0000, 0xff00, 0xff, 0xff000000}}
	default:
		return l, false
	}
	if !alpha || depth%16 != 0 {
		l.masks[3] = 0
	}
	return l, true
}
