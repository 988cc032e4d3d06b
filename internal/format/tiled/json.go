package tiled

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

func parseJSON(text []byte) (*element, error) {
	top, err := decodeJSON(text)
	if err != nil {
		return nil, err
	}
	return top.element(top.kind()), nil
}

// element brings an object into the shape that its XML twin has.
func (o jsonObject) element(name string) *element {
	e := &element{name: name, attrs: make(map[string]string, len(o))}
	for key, value := range o {
		if text, ok := scalar(value); ok {
			e.attrs[key] = text
		}
	}
	e.add(o.properties())
	if source := e.attr("image"); source != "" {
		e.add(&element{name: "image", attrs: map[string]string{"source": source, "trans": e.attr("transparentcolor")}})
	}
	for _, key := range []string{"tileset", "object", "objectgroup", "tileoffset", "grid", "text", "transformations"} {
		if inner := o.object(key); inner != nil {
			e.add(inner.element(key))
		}
	}
	for _, item := range []string{"tileset", "object"} {
		e.addEach(item, o.objects(item+"s"))
	}
	for _, layer := range o.objects("layers") {
		kind, _ := layer["type"].(string)
		e.add(layer.element(strings.TrimPrefix(cmp.Or(kind, "layer"), "tile")))
	}

	switch name {
	case "tileset":
		e.addEach("tile", o.tiles())
		e.add((&element{name: "wangsets"}).addEach("wangset", o.objects("wangsets")))
	case "wangset":
		e.addEach("wangcolor", o.objects("colors")).addEach("wangtile", o.objects("wangtiles"))
	case "wangtile":
		places, _ := o["wangid"].([]any)
		e.attrs["wangid"] = joined(places)
	case "tile":
		e.add((&element{name: "animation"}).addEach("frame", o.objects("animation")))
	case "object":
		e.add(o.shape())
	case "text":
		e.text = []byte(e.attr("text"))
	case "chunk":
		e.text = o.cells()
	case "layer":
		if o["data"] != nil || o["chunks"] != nil {
			data := &element{name: "data", text: o.cells(), attrs: map[string]string{
				"encoding": cmp.Or(e.attr("encoding"), "csv"), "compression": e.attr("compression"),
			}}
			e.add(data.addEach("chunk", o.objects("chunks")))
		}
	}
	return e
}

func joined(values []any) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i], _ = scalar(value)
	}
	return strings.Join(texts, ",")
}

func (e *element) add(child *element) {
	if child != nil {
		e.children = append(e.children, child)
	}
}

func (e *element) addEach(name string, objects []jsonObject) *element {
	for _, o := range objects {
		e.add(o.element(name))
	}
	return e
}

func (o jsonObject) cells() []byte {
	if list, ok := o["data"].(cellList); ok {
		return list
	}
	text, _ := scalar(o["data"])
	return []byte(text)
}

func (o jsonObject) shape() *element {
	for _, name := range []string{"ellipse", "point", "capsule"} {
		if o[name] == true {
			return &element{name: name}
		}
	}
	for _, name := range []string{"polygon", "polyline"} {
		if o[name] == nil {
			continue
		}
		var points strings.Builder
		for _, p := range o.objects(name) {
			x, _ := scalar(p["x"])
			y, _ := scalar(p["y"])
			fmt.Fprintf(&points, "%s,%s ", x, y)
		}
		return &element{name: name, attrs: map[string]string{"points": points.String()}}
	}
	return nil
}

// tiles also reads the form from before Tiled 1.2, where ids are keys.
func (o jsonObject) tiles() []jsonObject {
	tiles := o.objects("tiles")
	keyed, properties := o.object("tiles"), o.object("tileproperties")
	ids := slices.AppendSeq(slices.Collect(maps.Keys(keyed)), maps.Keys(properties))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		tile := jsonObject{"id": id, "properties": properties[id], "propertytypes": o.object("tilepropertytypes")[id]}
		maps.Copy(tile, keyed.object(id))
		tiles = append(tiles, tile)
	}
	return tiles
}

func (o jsonObject) properties() *element {
	if keyed := o.object("properties"); keyed != nil {
		return membersOf(keyed, o.object("propertytypes"))
	}
	if o["properties"] == nil {
		return nil
	}
	list := &element{name: "properties"}
	for _, p := range o.objects("properties") {
		list.add(propertyOf("property", p["name"], p["type"], p["value"]))
	}
	return list
}

func membersOf(values, types jsonObject) *element {
	list := &element{name: "properties"}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		list.add(propertyOf("property", name, types[name], values[name]))
	}
	return list
}

// propertyOf goes by the value where there is no type, as for the members of a class.
func propertyOf(tag string, name, kind, value any) *element {
	e := &element{name: tag, attrs: map[string]string{}}
	e.attrs["name"], _ = scalar(name)
	e.attrs["value"], _ = scalar(value)
	guess := "string"
	switch value := value.(type) {
	case bool:
		guess = "bool"
	case json.Number:
		guess = "int"
		if strings.ContainsAny(string(value), ".eE") {
			guess = "float"
		}
	case jsonObject:
		guess = "class"
		e.add(membersOf(value, nil))
	case []any:
		guess = "list"
		for _, item := range value {
			typed, _ := item.(jsonObject)
			e.add(propertyOf("item", nil, typed["type"], typed["value"]))
		}
	}
	declared, _ := scalar(kind)
	e.attrs["type"] = cmp.Or(declared, guess)
	return e
}
