package tiled

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/gocos/gocos/internal/format/textfile"
)

// element is a part of a file in the shape of Tiled's XML. JSON is brought into the same
// shape, so that one reader serves both.
type element struct {
	name     string
	attrs    map[string]string
	children []*element
	text     []byte
}

var errTooLarge = fmt.Errorf("the file is past the limit of %d parts or %d levels; split it", MaxElements, MaxDepth)

// parse reads a file that must be a map, a tileset or a template.
func parse(data []byte, want string) (*element, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	var root *element
	text = bytes.TrimSpace(text)
	switch {
	case len(text) == 0:
		return nil, errors.New("the file is empty; save it again from Tiled")
	case text[0] == '{':
		root, err = parseJSON(text)
	default:
		root, err = parseXML(text)
	}
	if err == nil && root.name != want {
		err = fmt.Errorf("it is not a Tiled %s (found %q); check that it is the right file", want, root.name)
	}
	return root, err
}

// rootName tells what a file is, reading no more of it than it must.
func rootName(data []byte) string {
	text, err := textfile.DecodeLeniently(data)
	text = bytes.TrimSpace(text)
	if err != nil || len(text) == 0 {
		return ""
	}
	if text[0] == '{' {
		top, _ := decodeJSON(text)
		return top.kind()
	}
	start, _ := textfile.XMLRoot(textfile.NewXMLDecoder(text))
	return start.Name.Local
}

func parseXML(text []byte) (*element, error) {
	decoder := textfile.NewXMLDecoder(text)
	start, err := textfile.XMLRoot(decoder)
	if err != nil {
		return nil, err
	}
	root := elementOf(start)
	for open, count := []*element{root}, 0; len(open) > 0; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		if err != nil {
			return nil, err
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.CharData:
			if len(parent.children) == 0 {
				parent.text = append(parent.text, token...)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.StartElement:
			if token.Name.Local == "tile" && (parent.name == "data" || parent.name == "chunk") {
				parent.text = appendCell(parent.text, token)
				open = append(open, &element{})
			} else {
				child := elementOf(token)
				parent.children, open = append(parent.children, child), append(open, child)
				count++
			}
			if count > MaxElements || len(open) > MaxDepth {
				return nil, errTooLarge
			}
		}
	}
	return root, nil
}

// appendCell turns the oldest encoding, an element for each cell, into CSV.
func appendCell(csv []byte, cell xml.StartElement) []byte {
	gid := "0"
	for _, a := range cell.Attr {
		if a.Name.Local == "gid" {
			gid = a.Value
		}
	}
	return append(append(csv, gid...), ',')
}

func elementOf(start xml.StartElement) *element {
	e := &element{name: start.Name.Local, attrs: make(map[string]string, len(start.Attr))}
	for _, a := range start.Attr {
		e.attrs[a.Name.Local] = a.Value
	}
	return e
}

// The methods below take a nil element for an empty one.

func (e *element) attr(name string) string {
	if e == nil {
		return ""
	}
	return e.attrs[name]
}

func (e *element) child(name string) *element {
	for child := range e.all(name) {
		return child
	}
	return nil
}

func (e *element) all(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		if e == nil {
			return
		}
		for _, child := range e.children {
			if child.name == name && !yield(child) {
				return
			}
		}
	}
}
