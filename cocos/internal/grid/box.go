package grid

import "github.com/gocos/gocos/cocos/geom"

// Box is an upright rectangle, by its edges.
type Box struct{ Left, Bottom, Right, Top float64 }

// Overlaps reports whether two boxes share a point.
func (b Box) Overlaps(c Box) bool {
	return b.Left <= c.Right && c.Left <= b.Right && b.Bottom <= c.Top && c.Bottom <= b.Top
}

// overlapBit is 1 if the boxes overlap. It has no branches, as in a search each of the four
// comparisons is hard to predict, though together they nearly always say no.
func (b *Box) overlapBit(c *Box) uint8 {
	return bit(b.Left <= c.Right) & bit(c.Left <= b.Right) & bit(b.Bottom <= c.Top) & bit(c.Bottom <= b.Top)
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

// Holds reports whether c lies wholly in b.
func (b Box) Holds(c Box) bool {
	return b.Left <= c.Left && c.Right <= b.Right && b.Bottom <= c.Bottom && c.Top <= b.Top
}

// Moved returns the box at an offset.
func (b Box) Moved(by geom.Vec) Box {
	return Box{b.Left + by.X, b.Bottom + by.Y, b.Right + by.X, b.Top + by.Y}
}

// Grown returns the box with every edge moved outwards.
func (b Box) Grown(by float64) Box { return Box{b.Left - by, b.Bottom - by, b.Right + by, b.Top + by} }

// Swept returns the box round all that b covers in a motion.
func (b Box) Swept(by geom.Vec) Box {
	return Box{b.Left + min(by.X, 0), b.Bottom + min(by.Y, 0), b.Right + max(by.X, 0), b.Top + max(by.Y, 0)}
}

// Union returns the box round both.
func (b Box) Union(c Box) Box {
	return Box{min(b.Left, c.Left), min(b.Bottom, c.Bottom), max(b.Right, c.Right), max(b.Top, c.Top)}
}
