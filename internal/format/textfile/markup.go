package textfile

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
)

// NewXMLDecoder returns a decoder for text from [Decode], which is UTF-8 whatever its
// declaration says.
func NewXMLDecoder(text []byte) *xml.Decoder {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	return decoder
}

// XMLRoot reads up to the first element.
func XMLRoot(decoder *xml.Decoder) (xml.StartElement, error) {
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			err = errors.New("it has no XML element; export it again")
		}
		if err != nil {
			return xml.StartElement{}, err
		}
		if start, ok := token.(xml.StartElement); ok {
			return start, nil
		}
	}
}

// UnmarshalJSON is [json.Unmarshal] with errors that speak of the file, not of Go.
func UnmarshalJSON(text []byte, into any) error {
	err := json.Unmarshal(text, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("JSON syntax error on line %d: %w", LineAt(text, syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		line := LineAt(text, mismatch.Offset)
		if mismatch.Field == "" {
			return fmt.Errorf("a JSON %s is not what belongs here, on line %d", mismatch.Value, line)
		}
		return fmt.Errorf("%q cannot be a JSON %s, on line %d", mismatch.Field, mismatch.Value, line)
	}
	return err
}

// LineAt returns the number, from 1, of the line that a reader is on after some bytes.
func LineAt(text []byte, offset int64) int {
	return 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n"))
}
