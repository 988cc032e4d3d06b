package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
)

// The largest picture that is decoded. A larger one is refused from its header.
const (
	MaxSide   = 16384       // pixels along either side
	MaxPixels = 8192 * 8192 // pixels in all, or 256 MiB once decoded
)

// Decode returns the picture in data, premultiplied, with its origin at (0, 0) and no
// padding between rows. Of an animated GIF it returns the first frame. Errors do not
// name the file, which the caller knows.
func Decode(data []byte) (*image.RGBA, error) {
	return DecodeWith(data, Options{})
}

// Options are the less common inputs of a decode.
type Options struct {
	// Pace, if set, is called every few kilobytes of work. Where there is only one
	// thread, it can sleep now and then to let frames run.
	Pace func()
}

// DecodeWith is Decode with options.
func DecodeWith(data []byte, o Options) (img *image.RGBA, err error) {
	if o.Pace == nil {
		o.Pace = func() {}
	}
	f, err := detect(data)
	if err != nil {
		return nil, err
	}
	defer explain(f, &err)
	if _, err := f.checkedSize(data); err != nil {
		return nil, err
	}
	return f.decode(data, o.Pace)
}

// Info is what a file's header says.
type Info struct {
	Format        string // such as "PNG"
	Width, Height int
}

// Inspect reads the header alone, and applies the same limits as Decode.
func Inspect(data []byte) (info Info, err error) {
	f, err := detect(data)
	if err != nil {
		return Info{}, err
	}
	defer explain(f, &err)
	size, err := f.checkedSize(data)
	return Info{f.name, size.X, size.Y}, err
}

func (f format) checkedSize(data []byte) (image.Point, error) {
	size, err := f.size(data)
	switch {
	case err != nil:
		return size, err
	case size.X <= 0 || size.Y <= 0:
		return size, fmt.Errorf("the header gives a size of %dx%d; export the picture again", size.X, size.Y)
	case size.X > MaxSide || size.Y > MaxSide || size.X*size.Y > MaxPixels:
		return size, fmt.Errorf("%dx%d is past the limit of %d pixels a side and %d in all; scale the picture down or split it",
			size.X, size.Y, MaxSide, MaxPixels)
	}
	return size, nil
}

// explain, deferred, turns a decoder's panic into an error and names the format.
func explain(f format, err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("the data is corrupt (%v); export the picture again", r)
	}
	if errors.Is(*err, io.ErrUnexpectedEOF) || errors.Is(*err, io.EOF) {
		*err = fmt.Errorf("the file is truncated; copy or export it again: %w", io.ErrUnexpectedEOF)
	}
	if *err != nil {
		*err = fmt.Errorf("%s picture: %w", f.name, *err)
	}
}

// pacedReader calls pace before each small read.
type pacedReader struct {
	data *bytes.Reader
	pace func()
}

func (r pacedReader) Read(p []byte) (int, error) {
	r.pace()
	return r.data.Read(p[:min(len(p), 4096)])
}

func (r pacedReader) ReadAt(p []byte, offset int64) (int, error) {
	r.pace()
	return r.data.ReadAt(p, offset)
}
