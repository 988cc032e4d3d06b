package textfile

import (
	"bytes"
	"encoding/json"
)

// JSON is a value of a JSON file that knows its line, for a format that people write by hand.
type JSON struct {
	Line int
	// Key is its name in the object that it is a member of.
	Key string
	// Token is a string, json.Number, bool or nil, or the json.Delim that opens an array or an object.
	Token json.Token
	// Items are the elements or members, in the file's order.
	Items []JSON
}

// ParseJSON reads text from [Decode].
func ParseJSON(text []byte) (JSON, error) {
	// This finds any error, and bounds the depth.
	if err := UnmarshalJSON(text, new(json.RawMessage)); err != nil {
		return JSON{}, err
	}
	p := jsonParser{Decoder: json.NewDecoder(bytes.NewReader(text)), text: text, line: 1}
	p.UseNumber()
	return p.value(), nil
}

type jsonParser struct {
	*json.Decoder
	text    []byte
	counted int64 // the bytes whose lines have been counted
	line    int
}

func (p *jsonParser) token() json.Token {
	token, _ := p.Token() // the text is known to be valid
	p.line += bytes.Count(p.text[p.counted:p.InputOffset()], []byte("\n"))
	p.counted = p.InputOffset()
	return token
}

func (p *jsonParser) value() JSON {
	v := JSON{Token: p.token()}
	v.Line = p.line
	opening, nests := v.Token.(json.Delim)
	if !nests {
		return v
	}
	for p.More() {
		var key string
		if opening == '{' {
			key, _ = p.token().(string)
		}
		item := p.value()
		item.Key = key
		v.Items = append(v.Items, item)
	}
	p.token()
	return v
}
