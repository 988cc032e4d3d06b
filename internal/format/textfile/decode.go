// Package textfile turns text files, however an editor saved them, into plain UTF-8.
package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Decode returns the text in data as UTF-8, with no byte-order mark, lines that end in
// LF, and no padding of NUL or Ctrl-Z at the end. The result may share data's memory.
//
// It reads UTF-8, and UTF-16 or UTF-32 with or without a mark. Other bytes are taken to
// be in the single-byte encoding that an XML declaration names, or else Windows-1252.
// Binary data is an error.
func Decode(data []byte) ([]byte, error) {
	text, err := toUTF8(data)
	if err != nil {
		return nil, err
	}
	text = bytes.TrimRight(bytes.TrimLeft(text, "\uFEFF"), "\x00\x1a")
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("it holds binary data where text was expected; check that it is the right file, and whole")
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return text, nil
}

func toUTF8(data []byte) ([]byte, error) {
	// Without a mark, the zeros in a first character of ASCII tell the layout.
	if len(data) >= 4 {
		little, big := binary.LittleEndian.Uint32(data), binary.BigEndian.Uint32(data)
		switch {
		case opensText(little):
			return fromUTF32(data, binary.LittleEndian)
		case opensText(big):
			return fromUTF32(data, binary.BigEndian)
		}
	}
	if len(data) >= 2 {
		switch {
		case opensText(uint32(binary.LittleEndian.Uint16(data))):
			return fromUTF16(data, binary.LittleEndian)
		case opensText(uint32(binary.BigEndian.Uint16(data))):
			return fromUTF16(data, binary.BigEndian)
		}
	}
	// Editors convert a file and leave its declaration, so valid UTF-8 comes first.
	if utf8.Valid(data) {
		return data, nil
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	name := declaredEncoding(data)
	table := singleByte(name)
	if table == nil {
		return nil, fmt.Errorf("its encoding %q is not supported; save it as UTF-8", name)
	}
	text := make([]byte, 0, len(data)+len(data)/8)
	for _, b := range data {
		text = utf8.AppendRune(text, table.DecodeByte(b))
	}
	return text, nil
}

func opensText(first uint32) bool { return first == 0xFEFF || first > 0 && first < utf8.RuneSelf }

func fromUTF16(data []byte, order binary.ByteOrder) ([]byte, error) {
	// A tool that knows only bytes may have added a line end.
	if last := data[len(data)-1]; len(data)%2 != 0 && last != '\n' && last != 0 && last != 0x1a {
		return nil, errors.New("its UTF-16 text is cut short; save it again, as UTF-8")
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units))), nil
}

func fromUTF32(data []byte, order binary.ByteOrder) ([]byte, error) {
	if len(data)%4 != 0 {
		return nil, errors.New("its UTF-32 text is cut short; save it again, as UTF-8")
	}
	text := make([]byte, 0, len(data)/4)
	for i := 0; i < len(data); i += 4 {
		text = utf8.AppendRune(text, rune(order.Uint32(data[i:])))
	}
	return text, nil
}

func declaredEncoding(data []byte) string {
	declaration, _, _ := bytes.Cut(bytes.TrimSpace(data), []byte("?>"))
	_, rest, found := bytes.Cut(declaration, []byte("encoding"))
	if !found || !bytes.HasPrefix(declaration, []byte("<?xml")) {
		return ""
	}
	rest = bytes.TrimLeft(rest, " =\"'")
	return string(rest[:max(bytes.IndexAny(rest, "\"'"), 0)])
}

// singleByte leaves out the East Asian encodings, whose tables would add most of a
// megabyte to every game.
func singleByte(name string) *charmap.Charmap {
	switch strings.ToLower(strings.NewReplacer("-", "", "_", "").Replace(name)) {
	case "", "utf8", "utf16", "usascii", "ascii", "iso88591", "latin1", "windows1252", "cp1252":
		return charmap.Windows1252
	case "iso88592", "latin2":
		return charmap.ISO8859_2
	case "iso885915", "latin9":
		return charmap.ISO8859_15
	case "windows1250", "cp1250":
		return charmap.Windows1250
	case "windows1251", "cp1251":
		return charmap.Windows1251
	case "koi8r":
		return charmap.KOI8R
	case "macintosh", "macroman", "xmacroman":
		return charmap.Macintosh
	}
	return nil
}
