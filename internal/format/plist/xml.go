package plist

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

type xmlParser struct {
	*xml.Decoder
	budget
}

func parseXML(text []byte) (Value, error) {
	p := xmlParser{Decoder: textfile.NewXMLDecoder(text)}
	root, err := textfile.XMLRoot(p.Decoder)
	if err != nil {
		return Value{}, err
	}
	if root.Name.Local != "plist" {
		return p.value(root.Name.Local, 0)
	}
	content, err := p.container(Array, 0)
	if err != nil {
		return Value{}, err
	}
	if len(content.Items) == 0 {
		return Value{}, errors.New("the property list is empty; export it again")
	}
	return content.Items[0], nil
}

func (p *xmlParser) errorf(format string, args ...any) error {
	line, _ := p.InputPos()
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
}

// value reads an element whose start tag has been read.
func (p *xmlParser) value(element string, depth int) (Value, error) {
	if err := p.spend(depth, 0); err != nil {
		return Value{}, err
	}
	switch element {
	case "dict":
		return p.container(Dict, depth)
	case "array":
		return p.container(Array, depth)
	case "true":
		return Value{Type: Bool, Number: 1}, p.Skip()
	case "false":
		return Value{Type: Bool}, p.Skip()
	case "string", "date":
		text, err := p.text()
		return Value{Type: String, Text: text}, err
	case "integer", "real":
		return p.number()
	case "data":
		return p.data()
	}
	return Value{}, p.errorf("<%s> is not a value of a property list", element)
}

func (p *xmlParser) container(typ Type, depth int) (Value, error) {
	v := Value{Type: typ}
	for {
		token, err := p.Token()
		if err != nil {
			return Value{}, err
		}
		hasKey := len(v.Keys) > len(v.Items)
		switch token := token.(type) {
		case xml.EndElement:
			if hasKey {
				return Value{}, p.errorf("the key %q has no value", v.Keys[len(v.Items)])
			}
			return v, nil
		case xml.StartElement:
			if typ == Dict && !hasKey {
				if token.Name.Local != "key" {
					return Value{}, p.errorf("<%s> has no <key> before it", token.Name.Local)
				}
				key, err := p.text()
				if err != nil {
					return Value{}, err
				}
				v.Keys = append(v.Keys, key)
				continue
			}
			item, err := p.value(token.Name.Local, depth+1)
			if err != nil {
				return Value{}, err
			}
			v.Items = append(v.Items, item)
		}
	}
}

func (p *xmlParser) text() (string, error) {
	var text strings.Builder
	for {
		token, err := p.Token()
		if err != nil {
			return "", err
		}
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.StartElement:
			return "", p.errorf("<%s> stands where text belongs", token.Name.Local)
		case xml.EndElement:
			return text.String(), nil
		}
	}
}

func (p *xmlParser) number() (Value, error) {
	text, err := p.text()
	// Particle editors write <real></real> for a field left blank.
	text = strings.TrimSpace(text)
	if err != nil || text == "" {
		return Value{Type: Number}, err
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		whole, err := strconv.ParseInt(text, 0, 64)
		if err != nil {
			return Value{}, p.errorf("%q is not a number; write one such as 12 or 0.5", text)
		}
		n = float64(whole)
	}
	return Value{Type: Number, Number: n}, nil
}

func (p *xmlParser) data() (Value, error) {
	text, err := p.text()
	if err != nil {
		return Value{}, err
	}
	encoded := bytes.TrimRight(bytes.Join(bytes.Fields([]byte(text)), nil), "=")
	decoded, err := base64.RawStdEncoding.AppendDecode(nil, encoded)
	if err != nil {
		return Value{}, p.errorf("<data> is not base64: %v", err)
	}
	return Value{Type: Data, Text: string(decoded)}, nil
}
