// Package textfile turns text files, as editors save them, into plain UTF-8.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns the text in data, which is UTF-8, or UTF-16 with a byte order mark. The result
// is UTF-8 with no mark, lines that end in LF, and no padding of NUL or Ctrl-Z at the end.
// Bytes that are neither are an error.
func Decode(data []byte) ([]byte, error) {
	text, err := decode(data, transform.Nop)
	if err != nil || utf8.Valid(text) {
		return text, err
	}
	valid := len(text) - len(bytes.TrimLeftFunc(text, func(r rune) bool { return r != utf8.RuneError }))
	return nil, fmt.Errorf("line %d is not valid UTF-8; save the file as UTF-8", LineAt(text, int64(valid)))
}

// DecodeLeniently is [Decode] with U+FFFD for bad bytes, for a format in which they do no harm.
func DecodeLeniently(data []byte) ([]byte, error) { return decode(data, unicode.UTF8.NewDecoder()) }

func decode(data []byte, unmarked transform.Transformer) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked), data)
	if err != nil {
		return nil, err
	}
	text = bytes.TrimRight(text, "\x00\x1a")
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("it holds binary data where text was expected; check that it is the right file, and save it as UTF-8")
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return text, nil
}
