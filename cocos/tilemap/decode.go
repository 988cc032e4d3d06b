package tilemap

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"image/color"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/gocos/gocos/cocos/internal/nearmiss"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/tiled"
)

// Decode sets the exported fields of the struct that into points to. A field takes the property that
// its tag `map:"name"` gives, or else the one of its own name in any case, with or without
// underscores. One that has no property keeps its value.
//
// A field can be a number, a bool, a string, a colour, an [encoding.TextUnmarshaler] for an enum, an
// *[Object] for a reference, a geom.Vec or a [Cell] for a point, a *texture.Frame for a tile, a struct
// or map for a class, a slice for a list, or a pointer to any of those. The error names each
// property of another type, and each that is a slip of the keyboard away from a field.
func (p Properties) Decode(into any) error {
	target := reflect.ValueOf(into)
	if target.Kind() != reflect.Pointer || target.Elem().Kind() != reflect.Struct {
		panic(fmt.Sprintf("tilemap: Decode: got %T; pass a pointer to a struct", into))
	}
	d := decoder{owner: p.owner}
	d.members("", p.all, target.Elem())
	return errors.Join(d.problems...)
}

type decoder struct {
	owner    *Map
	problems []error
}

func (d *decoder) fail(name, format string, args ...any) {
	d.problems = append(d.problems, fmt.Errorf("the field %q %w", name, fmt.Errorf(format, args...)))
}

var separators = strings.NewReplacer("_", "", " ", "", "-", "")

// isReserved reports whether a property is one that an editor adds, which only a tag can ask for.
func isReserved(name string) bool { return strings.HasPrefix(name, "__") }

// members sets the fields of a struct, and counts those that have a property.
func (d *decoder) members(path string, all tiled.Properties, target reflect.Value) (set int) {
	unused := slices.Sorted(maps.Keys(all))
	var unset []string
	for _, field := range reflect.VisibleFields(target.Type()) {
		tag := field.Tag.Get("map")
		value, err := target.FieldByIndexErr(field.Index)
		if err != nil || !value.CanSet() || tag == "-" || field.Anonymous && field.Type.Kind() == reflect.Struct {
			continue
		}
		i := slices.IndexFunc(unused, func(name string) bool {
			return name == tag || tag == "" && !isReserved(name) && strings.EqualFold(separators.Replace(name), field.Name)
		})
		if i < 0 {
			unset = append(unset, cmp.Or(tag, field.Name))
			continue
		}
		d.value(path+unused[i], all[unused[i]], value)
		unused = slices.Delete(unused, i, i+1)
		set++
	}
	unused = slices.DeleteFunc(unused, isReserved)
	for _, name := range unset {
		// Short names, such as X and Y, are all a letter apart.
		if near := nearmiss.Among(unused, name); near != nil && len(name) > 3 {
			d.fail(path+near[0], "is nearly %s of %s; correct one of the names", name, target.Type())
		}
	}
	return set
}

func (d *decoder) value(name string, p tiled.Property, target reflect.Value) {
	if p.Type == "null" {
		return
	}
	if !d.special(name, p, target) && !d.plain(name, p, target) {
		d.fail(name, "is of the type %s (%.30q), which does not fit a %s", p.Type, p.Text, target.Type())
	}
}

// special sets the types that the engine knows, and reports whether it did.
func (d *decoder) special(name string, p tiled.Property, target reflect.Value) bool {
	switch into := target.Addr().Interface().(type) {
	case **Object:
		if p.Type == "object" && d.owner != nil {
			*into = d.owner.ObjectByID(int(p.Number))
		}
		return p.Type == "object"
	case **texture.Frame:
		*into, _ = p.Attached.(*texture.Frame)
		return p.Type == "tile"
	case *Cell:
		*into = Cell{int(p.Members["column"].Number), int(p.Members["row"].Number)}
		return p.Type == "point"
	case *color.Color:
		*into = Properties{all: tiled.Properties{name: p}}.Color(name)
		return *into != nil || p.Type == "color"
	case *color.NRGBA:
		c, ok := tiled.ParseColor(p.Text)
		if ok {
			*into = c
		}
		return ok || p.Type == "color"
	case *color.RGBA:
		c, ok := tiled.ParseColor(p.Text)
		if ok {
			*into, _ = color.RGBAModel.Convert(c).(color.RGBA)
		}
		return ok || p.Type == "color"
	case encoding.TextUnmarshaler:
		if err := into.UnmarshalText([]byte(p.Text)); err != nil {
			d.fail(name, "is %.30q: %w", p.Text, err)
		}
		return true
	}
	return false
}

func (d *decoder) plain(name string, p tiled.Property, target reflect.Value) bool {
	_, err := strconv.ParseFloat(strings.TrimSpace(p.Text), 64)
	isNumber := err == nil && p.Type != "bool" // old files have only strings
	isWhole := isNumber && p.Number == math.Trunc(p.Number) && math.Abs(p.Number) < 1<<62
	hasMembers := p.Type != "list" && (p.Type == "class" || len(p.Members) > 0)
	kind := target.Kind()
	switch {
	case kind == reflect.Pointer && !isEngineType(target.Type()):
		target.Set(reflect.New(target.Type().Elem()))
		d.value(name, p, target.Elem())
	case kind == reflect.String && slices.Contains([]string{"string", "file", "color"}, p.Type):
		target.SetString(p.Text)
	case kind == reflect.Bool && (p.Type == "bool" || p.Text == "true" || p.Text == "false"):
		target.SetBool(p.Number != 0)
	case target.CanFloat() && isNumber:
		target.SetFloat(p.Number)
	case target.CanInt() && isWhole && !target.OverflowInt(int64(p.Number)):
		target.SetInt(int64(p.Number))
	case target.CanUint() && isWhole && p.Number >= 0 && !target.OverflowUint(uint64(p.Number)):
		target.SetUint(uint64(p.Number))
	case kind == reflect.Struct && hasMembers:
		set := d.members(name+".", p.Members, target)
		return set > 0 || p.Type != "point" && p.Type != "object" // these never leave a member out
	case kind == reflect.Slice && p.Type == "list":
		target.Set(reflect.MakeSlice(target.Type(), len(p.Members), len(p.Members)))
		for i := range target.Len() {
			d.value(fmt.Sprintf("%s[%d]", name, i), p.Members[strconv.Itoa(i)], target.Index(i))
		}
	case kind == reflect.Map && target.Type().Key().Kind() == reflect.String && hasMembers:
		target.Set(reflect.MakeMap(target.Type()))
		for _, key := range slices.Sorted(maps.Keys(p.Members)) {
			member := reflect.New(target.Type().Elem()).Elem()
			d.value(name+"."+key, p.Members[key], member)
			target.SetMapIndex(reflect.ValueOf(key).Convert(target.Type().Key()), member)
		}
	default:
		return false
	}
	return true
}

func isEngineType(t reflect.Type) bool {
	return t == reflect.TypeFor[*Object]() || t == reflect.TypeFor[*texture.Frame]()
}
