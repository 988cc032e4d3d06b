package tiled

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/klauspost/compress/zstd"
)

// csvCells reads numbers with commas or white space between them.
type csvCells struct{ rest []byte }

func (c *csvCells) next() (GID, error) {
	isSpace := func(b byte) bool { return b == ' ' || b == '\n' || b == '\r' || b == '\t' }
	text, i := c.rest, 0
	for i < len(text) && isSpace(text[i]) {
		i++
	}
	if i == len(text) {
		return 0, io.EOF
	}
	start := i
	// Some exporters write a flipped tile as a signed number.
	negative := text[i] == '-'
	if negative {
		i++
	}
	n, first := int64(0), i
	for ; i < len(text) && text[i]-'0' <= 9 && n <= math.MaxUint32; i++ {
		n = n*10 + int64(text[i]-'0')
	}
	if i > first && i+1 < len(text) && text[i] == '.' && text[i+1] == '0' { // as scripts write whole numbers
		i += 2
	}
	if i == first || n > math.MaxUint32 || i < len(text) && text[i] != ',' && !isSpace(text[i]) {
		word, _, _ := bytes.Cut(text[start:], []byte(","))
		return 0, fmt.Errorf("its data has %.20q where a tile id belongs; save the map again from Tiled", word)
	}
	for i < len(text) && isSpace(text[i]) {
		i++
	}
	if i < len(text) && text[i] == ',' {
		i++
	}
	c.rest = text[i:]
	if negative {
		n = -n
	}
	return GID(n), nil
}

func decodeBase64(text []byte) ([]byte, error) {
	text = bytes.TrimRight(bytes.Join(bytes.Fields(text), nil), "=")
	data, err := base64.RawStdEncoding.AppendDecode(nil, text)
	if err != nil {
		return nil, fmt.Errorf("its data is damaged (%w); save it again from Tiled", err)
	}
	return data, nil
}

var compressions = []string{"none", "zlib", "gzip", "zstd"}

// unpacker reads cells as they are decompressed, so that data which is too long is never
// unpacked whole. An infinite map has thousands of chunks, so it keeps its decoders.
type unpacker struct {
	in   bufio.Reader
	name string
	zlib io.ReadCloser
	gzip gzip.Reader
	zstd *zstd.Decoder
}

func (u *unpacker) reset(packed []byte, compression int) (err error) {
	var r io.Reader = bytes.NewReader(packed)
	u.name = compressions[compression]
	switch u.name {
	case "zlib", "gzip":
		// Like Tiled, go by the content: exporters mix the two names up.
		if bytes.HasPrefix(packed, []byte{0x1f, 0x8b}) {
			r, err = &u.gzip, u.gzip.Reset(r)
		} else if again, ok := u.zlib.(zlib.Resetter); ok {
			r, err = u.zlib, again.Reset(r, nil)
		} else {
			u.zlib, err = zlib.NewReader(r)
			r = u.zlib
		}
	case "zstd":
		if u.zstd == nil {
			u.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true), zstd.WithDecoderMaxWindow(4*MaxCells))
		}
		if err == nil {
			r, err = u.zstd, u.zstd.Reset(r)
		}
	}
	if err != nil {
		return u.damaged(err)
	}
	u.in.Reset(r)
	return nil
}

func (u *unpacker) next() (GID, error) {
	word, err := u.in.Peek(4)
	switch {
	case err == nil:
		gid := GID(binary.LittleEndian.Uint32(word))
		_, err = u.in.Discard(4)
		return gid, err
	case !errors.Is(err, io.EOF):
		return 0, u.damaged(err)
	case len(word) > 0:
		return 0, errors.New("its data is of the wrong length, ending part-way through a cell; check its compression, or save the map again from Tiled")
	}
	return 0, io.EOF
}

func (u *unpacker) damaged(err error) error {
	return fmt.Errorf("its %s data is damaged (%s); save the map again from Tiled", u.name, err.Error())
}

func (u *unpacker) close() {
	if u.zstd != nil {
		u.zstd.Close()
	}
}
