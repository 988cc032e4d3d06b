package aseprite

import (
	"encoding/binary"
	"image"
	"image/color"
)

// reader takes little-endian values from bytes. Past their end it gives zeros and sets short,
// so that a caller checks once after many reads.
type reader struct {
	data  []byte
	short bool
}

// bytes returns nil if there are not that many.
//
//go:noinline
func (r *reader) bytes(count int) []byte {
	if count < 0 || count > len(r.data) {
		r.data = nil
		r.short = true
		return nil
	}
	taken := r.data[:count]
	r.data = r.data[count:]
	return taken
}

// unsigned is called for every field, and a copy at each would add kilobytes to every game.
//
//go:noinline
func (r *reader) unsigned(length int) uint64 {
	var padded [8]byte
	copy(padded[:], r.bytes(length))
	return binary.LittleEndian.Uint64(padded[:])
}

func (r *reader) skip(count int) { r.bytes(count) }
func (r *reader) uint8() int     { return int(r.unsigned(1)) }
func (r *reader) uint16() int    { return int(r.unsigned(2)) }
func (r *reader) int16() int     { return int(int16(r.unsigned(2))) }
func (r *reader) uint32() uint32 { return uint32(r.unsigned(4)) }
func (r *reader) int32() int     { return int(int32(r.unsigned(4))) }
func (r *reader) text() string   { return string(r.bytes(r.uint16())) }

// count reads a length or an index, and keeps it within the int of any platform.
func (r *reader) count() int { return int(min(r.uint32(), 1<<31-1)) }

func (r *reader) point() image.Point { return image.Pt(r.int32(), r.int32()) }
func (r *reader) size() image.Point  { return image.Pt(r.uint16(), r.uint16()) }

func (r *reader) rectangle() image.Rectangle {
	corner := r.point()
	return image.Rectangle{Min: corner, Max: corner.Add(r.point())}
}

func (r *reader) color() color.NRGBA {
	value := r.uint32()
	return color.NRGBA{R: uint8(value), G: uint8(value >> 8), B: uint8(value >> 16), A: uint8(value >> 24)}
}
