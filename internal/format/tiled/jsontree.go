package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strconv"

	"github.com/gocos/gocos/internal/format/textfile"
)

// jsonObject holds strings, json.Numbers, bools, []any, jsonObjects and cellLists.
type jsonObject map[string]any

// cellList is what lies between the brackets of an array of cells. There can be millions,
// and as text they are CSV already.
type cellList []byte

type jsonDecoder struct {
	*json.Decoder
	count int
}

func decodeJSON(text []byte) (jsonObject, error) {
	d := jsonDecoder{Decoder: json.NewDecoder(bytes.NewReader(text))}
	d.UseNumber()
	value, err := d.value(0)
	if err != nil {
		// Only a whole parse knows the line of a syntax error.
		return nil, cmp.Or(textfile.UnmarshalJSON(text, new(struct{})), err)
	}
	top, _ := value.(jsonObject)
	return top, nil
}

func (d *jsonDecoder) value(depth int) (any, error) {
	token, err := d.Token()
	if err != nil || token != json.Delim('{') && token != json.Delim('[') {
		return token, err
	}
	if depth > MaxDepth {
		return nil, errTooLarge
	}
	var object jsonObject
	var list []any
	if token == json.Delim('{') {
		object = jsonObject{}
	}
	for d.More() && err == nil {
		if object != nil {
			err = d.member(object, depth)
			continue
		}
		d.count++
		if d.count > MaxElements {
			return nil, errTooLarge
		}
		var item any
		item, err = d.value(depth + 1)
		list = append(list, item)
	}
	if err == nil {
		_, err = d.Token()
	}
	if object != nil {
		return object, err
	}
	return list, err
}

func (d *jsonDecoder) member(object jsonObject, depth int) error {
	token, err := d.Token()
	if err != nil {
		return err
	}
	key, _ := token.(string)
	if key != "data" {
		object[key], err = d.value(depth + 1)
		return err
	}
	var raw json.RawMessage
	if err := d.Decode(&raw); err != nil {
		return err
	}
	if raw[0] == '[' {
		object[key] = cellList(raw[1 : len(raw)-1])
		return nil
	}
	inner := jsonDecoder{json.NewDecoder(bytes.NewReader(raw)), d.count}
	inner.UseNumber()
	object[key], err = inner.value(depth + 1)
	d.count = inner.count
	return err
}

// kind tells what a file is, which only newer ones say themselves.
func (o jsonObject) kind() string {
	switch declared, _ := o["type"].(string); {
	case declared != "":
		return declared
	case o["layers"] != nil && o["tilewidth"] != nil:
		return "map"
	case o["tilewidth"] != nil:
		return "tileset"
	case o["object"] != nil:
		return "template"
	}
	return "other JSON"
}

func (o jsonObject) object(key string) jsonObject {
	inner, _ := o[key].(jsonObject)
	return inner
}

func (o jsonObject) objects(key string) []jsonObject {
	var objects []jsonObject
	list, _ := o[key].([]any)
	for _, item := range list {
		if inner, ok := item.(jsonObject); ok {
			objects = append(objects, inner)
		}
	}
	return objects
}

// scalar returns a simple value as XML would hold it.
func scalar(value any) (text string, ok bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case json.Number:
		return string(value), true
	case bool:
		return strconv.FormatBool(value), true
	}
	return "", false
}
