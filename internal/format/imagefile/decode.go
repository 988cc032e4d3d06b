package imagefile

import (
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

// AlphaSuffix ends the name of a picture's alpha companion, as in hero.pkm@alpha.
const AlphaSuffix = "@alpha"

// Decode returns the picture in data, premultiplied, with its origin at (0, 0) and no
// padding between rows. Of an animated GIF or an Aseprite file it returns the first frame. Errors do not
// name the file, which the caller knows.
func Decode(data []byte) (*image.RGBA, error) {
	return DecodeWith(data, Options{})
}

// Options are the less common inputs of a decode.
type Options struct {
	// Alpha, if not nil, is a second picture file of the same size whose red channel
	// becomes the alpha. ETC1 has no alpha of its own; see HasAlphaCompanion.
	Alpha []byte
	// Premultiplied says that the file's colours are already multiplied by their
	// alpha. Only PVR version 3 and TIFF can say so themselves.
	Premultiplied bool
	// Pace, if set, is called every few kilobytes of work. Where there is only one
	// thread, it can sleep now and then to let frames run.
	Pace func()
}

// HasAlphaCompanion reports whether data is in a format whose alpha, if it has any, is
// kept in a file of the same name followed by AlphaSuffix.
func HasAlphaCompanion(data []byte) bool { return hasAt(data, 0, "PKM ") }

// DecodeWith is Decode with options.
func DecodeWith(data []byte, o Options) (*image.RGBA, error) {
	if o.Pace == nil {
		o.Pace = func() {}
	}
	img, err := decodeFile(data, o)
	if err != nil || o.Alpha == nil {
		return img, err
	}
	alpha, err := decodeFile(o.Alpha, Options{Pace: o.Pace})
	if err != nil {
		return nil, fmt.Errorf("alpha companion: %w", err)
	}
	if alpha.Rect != img.Rect {
		return nil, fmt.Errorf("the alpha companion is %dx%d and the picture %dx%d; export them at one size",
			alpha.Rect.Dx(), alpha.Rect.Dy(), img.Rect.Dx(), img.Rect.Dy())
	}
	for i := 0; i < len(img.Pix); i += 4 {
		img.Pix[i+3] = alpha.Pix[i]
	}
	if !o.Premultiplied {
		premultiply(img.Pix)
	}
	return img, nil
}

func decodeFile(data []byte, o Options) (_ *image.RGBA, err error) {
	data, f, size, err := open(data, o.Pace)
	if err != nil {
		return nil, err
	}
	if img := decodeInBrowser(data, f.name, size, o); img != nil {
		return img, nil
	}
	defer explain(f.name, &err)
	img, err := f.decode(data, o.Pace)
	if err != nil {
		return nil, err
	}
	return toRGBA(img, image.Rectangle{Max: size}, o), nil
}

// Info is what a file's header says.
type Info struct {
	Format        string // such as "PNG"; of a wrapped file, the format inside
	Width, Height int
}

// Inspect reads the header alone, and applies the same limits as Decode.
func Inspect(data []byte) (Info, error) {
	_, f, size, err := open(data, func() {})
	if err != nil {
		return Info{}, err
	}
	return Info{f.name, size.X, size.Y}, nil
}

// open unwraps a file and checks its header.
func open(file []byte, pace func()) (data []byte, f format, size image.Point, err error) {
	if data, err = unwrap(file, pace); err != nil {
		return nil, f, size, err
	}
	if f, err = detect(data); err != nil {
		return nil, f, size, err
	}
	defer explain(f.name, &err)
	if size, err = f.size(data); err != nil {
		return nil, f, size, err
	}
	// Their decoders allocate before they read. Neither format packs more than this.
	const pixelsPerByte = 8 * 1032
	err = checkSize(size)
	if err == nil && (f.name == "PNG" || f.name == "JPEG") && size.X*size.Y/pixelsPerByte > len(data) {
		err = io.ErrUnexpectedEOF
	}
	return data, f, size, err
}

func checkSize(size image.Point) error {
	switch {
	case size.X <= 0 || size.Y <= 0:
		return fmt.Errorf("the header gives a size of %dx%d; export the picture again", size.X, size.Y)
	case size.X > MaxSide || size.Y > MaxSide || size.X*size.Y > MaxPixels:
		return fmt.Errorf("%dx%d is past the limit of %d pixels a side and %d in all; scale the picture down or split it",
			size.X, size.Y, MaxSide, MaxPixels)
	}
	return nil
}

// explain, deferred, turns a decoder's panic into an error and names the format.
func explain(format string, err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("the data is corrupt (%v); export the picture again", r)
	}
	if errors.Is(*err, io.ErrUnexpectedEOF) || errors.Is(*err, io.EOF) {
		*err = fmt.Errorf("the file is truncated; copy or export it again: %w", io.ErrUnexpectedEOF)
	}
	if *err != nil {
		*err = fmt.Errorf("%s picture: %w", format, *err)
	}
}
