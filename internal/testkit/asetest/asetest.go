// Package asetest writes Aseprite files, for tests and for the sample's art.
//
// A file is frames, and a frame is chunks in the order that Aseprite writes them. User data
// belongs to the chunk before it.
package asetest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
)

// The flags of a file.
const (
	GroupBlend = 2 // groups have a blend mode and an opacity
	UUIDs      = 4 // each layer ends with one
)

// File is a sprite.
type File struct {
	Size        image.Point
	Depth       int // bits to a pixel; zero means 32
	Flags       int
	Transparent int // the palette index that stands for clear
	Frames      []Frame
}

// Frame is one picture of the timeline.
type Frame struct {
	Milliseconds int
	Chunks       []Chunk
}

// Chunk is a part of a frame.
type Chunk struct {
	Kind int
	Data []byte
}

// Still returns a file of one frame.
func Still(width, height int, chunks ...Chunk) File {
	return File{Size: image.Pt(width, height), Frames: []Frame{{Milliseconds: 100, Chunks: chunks}}}
}

// Bytes returns the file as Aseprite would save it.
func (f File) Bytes() []byte {
	const headerLength, layerOpacity = 128, 1
	var frames []byte
	for _, frame := range f.Frames {
		frames = append(frames, frame.bytes()...)
	}
	depth := f.Depth
	if depth == 0 {
		depth = 32
	}
	header := make([]byte, headerLength)
	copy(header, Fields(uint32(headerLength+len(frames)), 0xa5e0, len(f.Frames), f.Size.X, f.Size.Y, depth,
		uint32(f.Flags|layerOpacity), 100, uint64(0), uint32(f.Transparent), 0, uint8(1), uint8(1)))
	return append(header, frames...)
}

func (f Frame) bytes() []byte {
	var chunks []byte
	for _, chunk := range f.Chunks {
		chunks = append(chunks, Fields(uint32(6+len(chunk.Data)), chunk.Kind, chunk.Data)...)
	}
	return Fields(uint32(16+len(chunks)), 0xf1fa, min(len(f.Chunks), 0xffff), f.Milliseconds, 0, uint32(len(f.Chunks)), chunks)
}

// Fields encodes values as the format does. An int takes 16 bits, as most fields do, and a
// coordinate of a point or a rectangle takes 32. It panics on a value of no fixed size.
func Fields(values ...any) []byte {
	var out []byte
	for _, value := range values {
		switch v := value.(type) {
		case int:
			value = uint16(v)
		case string:
			value = Fields(len(v), []byte(v))
		case image.Point:
			value = [2]int32{int32(v.X), int32(v.Y)}
		case image.Rectangle:
			value = Fields(v.Min, v.Size())
		}
		var err error
		if out, err = binary.Append(out, binary.LittleEndian, value); err != nil {
			panic(err)
		}
	}
	return out
}

// Compress packs pixels or tiles.
func Compress(data []byte) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(data) // A buffer takes everything.
	w.Close()
	return packed.Bytes()
}
