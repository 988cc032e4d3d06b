// Package aseprite reads the files of the Aseprite editor, and draws their frames as it does.
// Everything is in pixels, with y down. Errors do not name the file.
//
// Every game links the drawing of one frame, and the linker keeps all exported methods of the
// types in use. So what only sheets need is in functions.
//
// The format is described in docs/ase-file-specs.md of the Aseprite project.
package aseprite

import (
	"image"
	"image/color"
)

// The limits of a file.
const (
	MaxSide   = 16384       // of the canvas, and of the packed frames
	MaxPixels = 8192 * 8192 // in the canvas, in a cel, in all tilesets, and in the packed frames
	MaxLayers = 4096
	MaxDepth  = 64 // of groups in groups, and of properties in properties

	// A drawing may touch BaseWork pixels, and WorkPerByte more for each byte of the file.
	// Links and tiles would otherwise let a small file ask for hours of work.
	BaseWork    = 1 << 27
	WorkPerByte = 1024
)

// File is a sprite. It refers to the bytes that it was read from, and unpacks pixels only to
// draw them. Nothing changes it, so several goroutines may draw it at once.
type File struct {
	Size     image.Point
	Layers   []Layer // from the back, with each group before its members
	Frames   []Frame
	Tags     []Tag
	Slices   []Slice
	UserData UserData

	length        int // in bytes
	bytesPerPixel int
	transparent   uint8 // the palette index that stands for clear
	groupsApart   bool  // a group is drawn by itself, and then blended as one layer
	tilesets      map[uint32]*tileset
}

// Layer is a layer or a group.
type Layer struct {
	Name     string
	Parent   int // the index of its group, or -1
	Visible  bool
	UserData UserData

	kind       int
	background bool
	reference  bool
	depth      int
	place      int // among the members of its group
	mode       blendMode
	opacity    int
	tileset    uint32
}

// The kinds of layer.
const (
	imageLayer = iota
	groupLayer
	tilemapLayer
)

// Frame is one picture of the timeline.
type Frame struct {
	Milliseconds int
	Cels         []*Cel // in the order of their layers

	palette *palette
}

// Cel is what one layer holds in one frame.
type Cel struct {
	Layer    int
	UserData UserData

	at      image.Point
	opacity int
	zIndex  int
	content *content // shared by linked cels
}

// content is a grid of pixels, or of tiles.
type content struct {
	size         image.Point
	data         []byte
	compressed   bool
	bytesPerCell int

	tiles                             *tileset // nil for pixels
	idMask, flipX, flipY, flipCorners uint32
}

type tileset struct {
	name        string
	tileSize    image.Point
	count       int
	zeroIsEmpty bool
	strip       *content // the tiles from top to bottom, or nil if another file has them
}

type palette [256]color.NRGBA

// Direction is the order in which a tag plays its frames.
type Direction int

// The directions of a tag.
const (
	Forward Direction = iota
	Reverse
	PingPong
	PingPongReverse
)

// Tag names a run of frames.
type Tag struct {
	Name      string
	From, To  int
	Direction Direction
	Repeat    int // 0 if it has no end
	UserData  UserData
}

// Slice names a rectangle, which may change from frame to frame.
type Slice struct {
	Name     string
	Keys     []SliceKey
	UserData UserData
}

// SliceKey is a slice from a frame until its next key.
type SliceKey struct {
	Frame    int
	Bounds   image.Rectangle // empty while the slice is hidden
	Center   image.Rectangle // the middle of a nine-patch, from the corner of Bounds
	Pivot    image.Point     // from the corner of Bounds
	HasPivot bool
}

// Is reports whether data starts as an Aseprite file does. Two bytes are a weak signature, so
// it also asks for the file's own length, or for the signature of a frame if there is room for one.
func Is(data []byte) bool {
	r := reader{data: data}
	length := r.count()
	if r.uint16() != fileMagic {
		return false
	}
	r.skip(headerLength - 2)
	return r.uint16() == frameMagic || r.short || length == len(data)
}
