package collide

import "github.com/gocos/gocos/cocos/internal/grow"

// Bits is a set of categories. A game names its own:
//
//	const (
//		scenery collide.Bits = 1 << iota
//		heroes
//		shots
//	)
type Bits uint32

// Filter says which shapes meet: each must have a category that is in the other's mask.
type Filter struct {
	// Category is what the shape is. Zero counts as 1, as each shape is in some category.
	Category Bits
	// Mask is what it meets, as in new(heroes | shots). Nil means everything.
	Mask *Bits
}

// Meets reports whether shapes with the two filters collide, or sense each other.
func (f Filter) Meets(other Filter) bool { return f.in(other.Mask) && other.in(f.Mask) }

func (f Filter) in(mask *Bits) bool { return mask == nil || max(f.Category, 1)&*mask != 0 }

// Query says which shapes a search of a world finds. The zero Query finds every solid one.
type Query struct {
	_ grow.Room

	// Mask is the categories to find, as in new(heroes | shots). Nil means all.
	Mask *Bits
	// Sensors makes it find sensors too.
	Sensors bool
}

// Finds reports whether a search would consider a shape.
func (q Query) Finds(s *Shape) bool { return s.Filter.in(q.Mask) && (q.Sensors || !s.Sensor) }
