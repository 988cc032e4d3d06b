package asetest

import (
	"image"
	"image/color"
)

// The kinds of layer, beside the plain one.
const (
	Group   = 1
	Tilemap = 2
)

// The flags of a layer.
const (
	Background = 8
	Reference  = 64
)

// Some blend modes.
const (
	Multiply = 1
	Hue      = 12
	Addition = 16
)

// Layer is a layer or a group. A tilemap uses the only tileset.
type Layer struct {
	Name         string
	Kind, Flags  int
	Depth        int // how many groups it is in
	Blend        int
	Transparency uint8 // 255 less its opacity
	Hidden       bool
}

// Chunk returns the layer. It always ends with a UUID, which only a file with [UUIDs] counts.
func (l Layer) Chunk() Chunk {
	flags := l.Flags | 2 // editable
	if !l.Hidden {
		flags |= 1
	}
	data := Fields(flags, l.Kind, l.Depth, 0, 0, l.Blend, 255-l.Transparency, [3]byte{}, l.Name)
	if l.Kind == Tilemap {
		data = append(data, Fields(uint32(0))...)
	}
	return Chunk{0x2004, append(data, make([]byte, 16)...)}
}

// Cel places something on a layer.
type Cel struct {
	Layer  int
	At     image.Point
	ZIndex int
}

func (c Cel) chunk(kind int, content ...any) Chunk {
	return Chunk{0x2005, Fields(c.Layer, c.At.X, c.At.Y, uint8(255), kind, c.ZIndex, [5]byte{}, Fields(content...))}
}

// Pixels returns the cel with pixels in the file's depth.
func (c Cel) Pixels(width, height int, pixels ...byte) Chunk {
	return c.chunk(2, width, height, Compress(pixels))
}

// Raw is [Cel.Pixels] without compression, as in the oldest files.
func (c Cel) Raw(width, height int, pixels ...byte) Chunk { return c.chunk(0, width, height, pixels) }

// Fill returns the cel as a rectangle of one colour.
func (c Cel) Fill(width, height int, fill color.NRGBA) Chunk {
	var pixels []byte
	for range width * height {
		pixels = append(pixels, fill.R, fill.G, fill.B, fill.A)
	}
	return c.Pixels(width, height, pixels...)
}

// Link returns the cel as a link to an earlier frame.
func (c Cel) Link(frame int) Chunk { return c.chunk(1, frame) }

// The flips of a tile.
const (
	FlipX        uint32 = 1 << 31
	FlipY        uint32 = 1 << 30
	FlipDiagonal uint32 = 1 << 29
)

// Tiles returns the cel as a tilemap.
func (c Cel) Tiles(columns, rows int, tiles ...uint32) Chunk {
	return c.chunk(3, columns, rows, 32, FlipDiagonal-1, FlipX, FlipY, FlipDiagonal, [10]byte{}, Compress(Fields(tiles)))
}

// Tileset returns tiles that lie from top to bottom in the pixels. The first is the empty one.
func Tileset(width, height, count int, pixels ...byte) Chunk {
	packed := Compress(pixels)
	return Chunk{0x2023, Fields(uint32(0), uint32(2|4), uint32(count), width, height, 1, [14]byte{}, "tiles", uint32(len(packed)), packed)}
}

// Palette sets colours from an index on.
func Palette(first int, colors ...color.NRGBA) Chunk {
	end := uint32(first + len(colors))
	data := Fields(end, uint32(first), end-1, [8]byte{})
	for _, c := range colors {
		data = append(data, Fields(0, c)...)
	}
	return Chunk{0x2019, data}
}

// Tag names a run of frames.
type Tag struct {
	Name                        string
	From, To, Direction, Repeat int
}

// Tags returns all the tags of a file.
func Tags(tags ...Tag) Chunk {
	data := Fields(len(tags), [8]byte{})
	for _, t := range tags {
		data = append(data, Fields(t.From, t.To, uint8(t.Direction), t.Repeat, [10]byte{}, t.Name)...)
	}
	return Chunk{0x2018, data}
}

// Key is a slice from a frame on. Center and Pivot count from the corner of Bounds.
type Key struct {
	Frame          int
	Bounds, Center image.Rectangle
	Pivot          *image.Point
}

// Slice returns a slice, which has a centre or a pivot if its first key does.
func Slice(name string, keys ...Key) Chunk {
	var flags uint32
	var data []byte
	for _, key := range keys {
		data = append(data, Fields(uint32(key.Frame), key.Bounds)...)
		if !keys[0].Center.Empty() {
			flags |= 1
			data = append(data, Fields(key.Center)...)
		}
		if keys[0].Pivot != nil {
			flags |= 2
			data = append(data, Fields(*key.Pivot)...)
		}
	}
	return Chunk{0x2022, Fields(uint32(len(keys)), flags, uint32(0), name, data)}
}

// Text returns user data that is only text.
func Text(text string) Chunk { return Chunk{0x2020, Fields(uint32(1), text)} }

// Properties returns user data with the user's own properties. The fields of each are its name,
// its type and its value.
func Properties(count int, fields ...any) Chunk {
	maps := Fields(uint32(1), uint32(0), uint32(count), Fields(fields...))
	return Chunk{0x2020, Fields(uint32(4), uint32(4+len(maps)), maps)}
}
