package bmfont

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
)

const binaryMark = "BMF"

// The kinds of block.
const (
	infoBlock = iota + 1
	commonBlock
	pagesBlock
	charsBlock
	kerningsBlock
)

var errCutShort = errors.New("the file is cut short")

func (f *Font) readBinary(data []byte) error {
	if len(data) == 0 {
		return errCutShort
	}
	if data[0] != 3 {
		return fmt.Errorf("binary version %d is not supported, only 3", data[0])
	}
	for data = data[1:]; len(data) > 0; {
		const header = 5
		if len(data) < header || uint64(binary.LittleEndian.Uint32(data[1:])) > uint64(len(data)-header) {
			return errCutShort
		}
		end := header + int(binary.LittleEndian.Uint32(data[1:]))
		if !f.readBlock(data[0], data[header:end]) {
			return fmt.Errorf("a block of kind %d has the wrong length", data[0])
		}
		data = data[end:]
	}
	return nil
}

func (f *Font) readBlock(kind byte, b []byte) (ok bool) {
	const infoBytes, commonBytes, charBytes, kerningBytes = 14, 15, 20, 10
	switch {
	case kind == infoBlock && len(b) >= infoBytes:
		f.Size = signed(b)
		f.Name, _, _ = strings.Cut(string(b[infoBytes:]), "\x00")
	case kind == commonBlock && len(b) >= commonBytes:
		// The format's description and its exporter number the flag's bits from opposite ends.
		f.LineHeight, f.Base, f.Packed = unsigned(b), unsigned(b[2:]), b[10]&0x81 != 0
	case kind == pagesBlock:
		f.Pages = strings.SplitN(strings.TrimSuffix(string(b), "\x00"), "\x00", maxPages+1)
	case kind == charsBlock && len(b)%charBytes == 0:
		for c := range slices.Chunk(b, charBytes) {
			f.Glyphs = append(f.Glyphs, Glyph{
				ID: character(c), Area: area(unsigned(c[4:]), unsigned(c[6:]), unsigned(c[8:]), unsigned(c[10:])),
				Offset: image.Pt(signed(c[12:]), signed(c[14:])), Advance: signed(c[16:]), Page: int(c[18]), Channel: int(c[19]),
			})
		}
	case kind == kerningsBlock && len(b)%kerningBytes == 0:
		for k := range slices.Chunk(b, kerningBytes) {
			f.Kernings = append(f.Kernings, Kerning{character(k), character(k[4:]), signed(k[8:])})
		}
	default:
		return kind > kerningsBlock
	}
	return true
}

func unsigned(b []byte) int   { return int(binary.LittleEndian.Uint16(b)) }
func signed(b []byte) int     { return int(int16(binary.LittleEndian.Uint16(b))) }
func character(b []byte) rune { return rune(binary.LittleEndian.Uint32(b)) }
