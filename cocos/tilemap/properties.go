package tilemap

import (
	"image/color"
	"maps"
	"slices"

	"github.com/gocos/gocos/internal/format/tiled"
)

// Properties is the custom properties of a map, layer, tile or object. A getter converts
// where it can, so it also reads the untyped properties of old files, and returns its zero
// for a property that is missing. Defaults of classes live in Tiled's project file, not in
// the map, so only the members that were set are here.
type Properties struct {
	all   tiled.Properties
	owner *Map // that objects are looked for in, or nil
}

// Has reports whether there is a property of a name.
func (p Properties) Has(name string) bool { return p.Type(name) != "" }

// Names returns the names of the properties, sorted.
func (p Properties) Names() []string { return slices.Sorted(maps.Keys(p.all)) }

// Type returns Tiled's word for a property's type: "string", "int", "float", "bool", "color",
// "file", "object", "class" or "list". An enum is a string or an int. LDtk adds "point",
// "tile" and, in a list, "null".
func (p Properties) Type(name string) string { return p.all[name].Type }

// Text returns a property as text. A file's path is from the root of the assets, ready to load.
func (p Properties) Text(name string) string { return p.all[name].Text }

// Int returns a number without its fraction, or the id of an object: see [Map.ObjectByID].
func (p Properties) Int(name string) int { return int(p.all[name].Number) }

// Float returns a number.
func (p Properties) Float(name string) float64 { return p.all[name].Number }

// Bool reports whether a property is true, or a number other than 0.
func (p Properties) Bool(name string) bool { return p.all[name].Number != 0 }

// Color returns a colour, or nil if it is not set.
func (p Properties) Color(name string) color.Color {
	if c, ok := tiled.ParseColor(p.Text(name)); ok {
		return c
	}
	return nil
}

// Members returns those of a class, or the items of a list under the names "0", "1" and so on.
func (p Properties) Members(name string) Properties { return Properties{p.all[name].Members, p.owner} }
