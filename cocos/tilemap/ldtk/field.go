package ldtk

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/format/ldtkfile"
)

// fieldsOf leaves out a field that is null. The layer is that of an entity, or nil for a level.
func (b *builder) fieldsOf(fields []ldtkfile.Field, layer *ldtkfile.Layer) (map[string]tilemap.Field, error) {
	all := make(map[string]tilemap.Field, len(fields)+2)
	for _, f := range fields {
		field, err := b.fieldOf(f.Type, f.Value, layer)
		if err != nil {
			return nil, fmt.Errorf("field %q: %.60s is no %.40s; save it again from LDtk", f.Identifier, f.Value, f.Type)
		}
		if field.Type != "null" {
			all[f.Identifier] = field
		}
	}
	return all, nil
}

func (b *builder) fieldOf(kind string, value json.RawMessage, layer *ldtkfile.Layer) (f tilemap.Field, err error) {
	if len(value) == 0 || bytes.Equal(value, []byte("null")) {
		return tilemap.Field{Type: "null"}, nil
	}
	if element, isList := strings.CutPrefix(kind, "Array<"); isList && !strings.HasPrefix(element, "Array<") {
		return b.listOf(strings.TrimSuffix(element, ">"), value, layer)
	}
	switch kind {
	case "Int", "Float":
		return tilemap.Field{Type: strings.ToLower(kind), Text: string(value)}, json.Unmarshal(value, new(float64))
	case "Bool":
		return tilemap.Field{Type: "bool", Text: string(value)}, json.Unmarshal(value, new(bool))
	case "Point":
		return b.pointOf(value, layer)
	case "Tile":
		var part ldtkfile.TileRect
		err = json.Unmarshal(value, &part)
		return tilemap.Field{Type: "tile", Frame: b.frameOf(&part)}, err
	case "EntityRef":
		var ref struct{ EntityIID, LevelIID string }
		err = json.Unmarshal(value, &ref)
		return tilemap.Field{Type: "object", Text: strconv.Itoa(b.objectIDs[ref.EntityIID]), Members: map[string]tilemap.Field{
			"entity": {Type: "string", Text: ref.EntityIID}, "level": {Type: "string", Text: ref.LevelIID},
		}}, err
	}
	f.Type = "string" // an enum too
	err = json.Unmarshal(value, &f.Text)
	switch kind {
	case "Color":
		f.Type = "color"
	case "FilePath":
		f.Type, f.Text = "file", b.fromRoot(f.Text)
	}
	return f, err
}

func (b *builder) listOf(kind string, value json.RawMessage, layer *ldtkfile.Layer) (f tilemap.Field, err error) {
	var items []json.RawMessage
	err = json.Unmarshal(value, &items)
	f = tilemap.Field{Type: "list", Members: map[string]tilemap.Field{}}
	for i := 0; err == nil && i < len(items); i++ {
		f.Members[strconv.Itoa(i)], err = b.fieldOf(kind, items[i], layer)
	}
	return f, err
}

// pointOf gives both the cell and the middle of that in the map's space.
func (b *builder) pointOf(value json.RawMessage, layer *ldtkfile.Layer) (tilemap.Field, error) {
	var cell struct{ CX, CY int32 }
	err := json.Unmarshal(value, &cell)
	layer = cmp.Or(layer, &ldtkfile.Layer{GridSize: b.file.DefaultGridSize})
	number := func(kind string, n float64) tilemap.Field {
		return tilemap.Field{Type: kind, Text: strconv.FormatFloat(n, 'f', -1, 64)}
	}
	column, row, side := float64(cell.CX), float64(cell.CY), float64(layer.GridSize)
	return tilemap.Field{Type: "point", Members: map[string]tilemap.Field{
		"column": number("int", column), "row": number("int", row),
		"x": number("float", layer.OffsetX+(column+0.5)*side), "y": number("float", float64(b.level.PxHei)-layer.OffsetY-(row+0.5)*side),
	}}, err
}
