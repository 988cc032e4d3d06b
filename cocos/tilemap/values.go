package tilemap

import (
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/gocos/gocos/internal/format/tiled"
)

// HasValues reports whether the layer has a number for each cell, as an int-grid of LDtk has.
func (l *TileLayer) HasValues() bool { return l.values != nil }

// Value returns the number of a cell, or 0 if it is empty, outside the map or in a layer with no values.
func (l *TileLayer) Value(c Cell) int {
	if l.values == nil {
		return 0
	}
	return int(l.values.At(image.Point(c)))
}

// ValueNamed returns the value that the editor gives a name, such as "walls". It panics if there is none.
func (l *TileLayer) ValueNamed(name string) int {
	var names []string
	for _, value := range slices.Sorted(maps.Keys(l.spec.Meanings)) {
		if l.spec.Meanings[value].Name == name {
			return value
		}
		names = append(names, l.spec.Meanings[value].Name)
	}
	panic(fmt.Sprintf("tilemap: ValueNamed: the layer %q has no value %q; it has %q", l.Name(), name, names))
}

// SetValue sets the number of a cell, and reports whether that is inside the map. The cell then
// shows the value's own tile if it has one, and nothing for 0. LDtk's rules are not run again.
func (l *TileLayer) SetValue(c Cell, value int) (inside bool) {
	if l.values == nil || value < 0 || value > math.MaxInt32 {
		panic(fmt.Sprintf("tilemap: SetValue: got %d for the layer %q; pass zero or more, for a layer that has values", value, l.Name()))
	}
	if !l.holds(c) {
		return false
	}
	l.putValue(image.Point(c), value)
	if gid := l.spec.Meanings[value].GID; gid != 0 || value == 0 {
		l.putTile(image.Point(c), gid)
	}
	l.announce(Change{Cell: c})
	return true
}

func (l *TileLayer) putValue(cell image.Point, value int) {
	if l.values == l.spec.Values {
		l.values = l.values.Fork()
	}
	l.values.Set(cell, tiled.GID(value))
}

// valueOf returns the lowest value that shows a tile, which for no tile is 0.
func (l *TileLayer) valueOf(gid tiled.GID) (value int, known bool) {
	if l.values == nil || gid == 0 {
		return 0, l.values != nil
	}
	for each, meaning := range l.spec.Meanings {
		if meaning.GID == gid && (!known || each < value) {
			value, known = each, true
		}
	}
	return value, known
}
