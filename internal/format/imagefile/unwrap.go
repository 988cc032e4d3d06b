package imagefile

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"fmt"
	"io"

	"github.com/gocos/gocos/internal/format/aseprite"
)

// A wrapped picture may unpack to what its own header accounts for, and no more.
const (
	wrappedHeadLen       = 64 << 10 // the part that is unpacked to find that header
	wrappedBytesPerPixel = 8        // enough for 16-bit channels, or mipmaps
	wrappedSlack         = 4 << 20  // for metadata
	maxWrappedUnsized    = 64 << 20 // where the size comes late, as it can in a TIFF
)

// unwrap returns the picture inside a CCZ or gzip wrapper, or data itself if it has none.
func unwrap(data []byte, pace func()) (inner []byte, err error) {
	const cczHeaderLen = 16
	var r io.Reader
	switch {
	case aseprite.Is(data):
		// Its first bytes are its length, which may be the signature of gzip.
		return data, nil
	case hasAt(data, 0, "CCZp"):
		return nil, errors.New("encrypted CCZ files are not supported; export the picture without content protection")
	case hasAt(data, 0, "CCZ!"):
		defer explain("CCZ", &err)
		r, err = zlib.NewReader(bytes.NewReader(data[min(cczHeaderLen, len(data)):]))
	case hasAt(data, 0, "\x1f\x8b"):
		defer explain("gzip", &err)
		var z *gzip.Reader
		if z, err = gzip.NewReader(bytes.NewReader(data)); err == nil {
			z.Multistream(false) // some tools pad the file
		}
		r = z
	default:
		return data, nil
	}
	if err != nil {
		return nil, err
	}
	r = pacedReader{r, pace, 4096}

	var out bytes.Buffer
	if n, err := out.ReadFrom(io.LimitReader(r, wrappedHeadLen)); err != nil || n < wrappedHeadLen {
		return out.Bytes(), err
	}
	limit, err := unpackedLimit(out.Bytes())
	if err != nil {
		return nil, err
	}
	if _, err := out.ReadFrom(io.LimitReader(r, int64(limit+1-out.Len()))); err != nil {
		return nil, err
	}
	if out.Len() > limit {
		return nil, fmt.Errorf("it unpacks past the limit of %d bytes for this picture; store it unwrapped", limit)
	}
	return out.Bytes(), nil
}

func unpackedLimit(head []byte) (int, error) {
	f, err := detect(head)
	if err != nil {
		return 0, err
	}
	size, err := f.size(head)
	if err != nil {
		return maxWrappedUnsized, nil
	}
	return size.X*size.Y*wrappedBytesPerPixel + wrappedSlack, checkSize(size)
}
