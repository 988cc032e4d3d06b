// Package facing has what sprites and skeletons share in choosing among animations such as
// walk_up and walk_left.
package facing

import (
	"math"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
)

// Slightly is the unit of the amounts that settle ties between variants.
const Slightly = 0.01

// Heading is the way that a character has been told to face.
type Heading struct {
	// Toward is one of a few ways, or zero until it is told.
	Toward geom.Vec
	// Left says which way it last faced across, for art that has no up and down.
	Left bool
}

// Turned returns the heading after a turn to a direction that is not zero.
func (h Heading) Turned(direction geom.Vec) Heading {
	// A few ways are enough to tell the nearest of four or eight, and spare most lookups.
	const steep = 1 + math.Sqrt2
	across, up := math.Abs(direction.X), math.Abs(direction.Y)
	way := geom.V(2, 1)
	switch {
	case across > steep*up:
		way = geom.V(1, 0)
	case up > steep*across:
		way = geom.V(0, 1)
	case up > across*(1+1e-6):
		way = geom.V(1, 2)
	}
	return Heading{
		Toward: geom.V(math.Copysign(way.X, direction.X), math.Copysign(way.Y, direction.Y)),
		Left:   direction.X < 0 || h.Left && direction.X == 0,
	}
}

// Wanted returns the way to compare variants with. It leans to the side that was last faced.
func (h Heading) Wanted() geom.Vec {
	wanted := h.Toward
	if wanted == (geom.Vec{}) {
		wanted = geom.V(0, -1)
	}
	if h.Left {
		wanted.X -= 4 * Slightly
	} else {
		wanted.X += 4 * Slightly
	}
	return wanted
}

const diagonal = math.Sqrt2 / 2

// suffixes are the ends of the names of variants, and the way that each faces.
var suffixes = [...]struct {
	text   string
	toward geom.Vec
}{
	{"down", geom.Vec{Y: -1}}, {"right", geom.Vec{X: 1}}, {"left", geom.Vec{X: -1}}, {"up", geom.Vec{Y: 1}}, {"side", geom.Vec{X: 1}},
	{"down_right", geom.Vec{X: diagonal, Y: -diagonal}}, {"down_left", geom.Vec{X: -diagonal, Y: -diagonal}},
	{"up_right", geom.Vec{X: diagonal, Y: diagonal}}, {"up_left", geom.Vec{X: -diagonal, Y: diagonal}},
}

// VariantOf returns the way that an animation faces if it is a variant of a name.
func VariantOf(animation, name string) (toward geom.Vec, ok bool) {
	rest, ok := strings.CutPrefix(animation, name)
	if !ok || rest == "" {
		return geom.V(1, 0), ok
	}
	for i := range suffixes {
		if isSeparator(rest[0]) && sameWords(rest[1:], suffixes[i].text) {
			return suffixes[i].toward, true
		}
	}
	return geom.Vec{}, false
}

func isSeparator(c byte) bool { return c == '_' || c == '-' || c == ' ' }

// sameWords allows for the capitals and separators that artists use.
func sameWords(written, suffix string) bool {
	if len(written) != len(suffix) {
		return false
	}
	for i := range len(suffix) {
		if c := written[i]; c|0x20 != suffix[i] && (suffix[i] != '_' || !isSeparator(c)) {
			return false
		}
	}
	return true
}
