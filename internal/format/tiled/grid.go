package tiled

import (
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// Orientation is the way that cells are laid out.
type Orientation uint8

// The orientations, in the order of orientationNames.
const (
	Orthogonal Orientation = iota
	Isometric
	Staggered
	Hexagonal
)

var orientationNames = []string{"orthogonal", "isometric", "staggered", "hexagonal"}

// String returns Tiled's word for the orientation.
func (o Orientation) String() string { return orientationNames[o] }

// Grid says where the cells of a map are.
type Grid struct {
	Orientation           Orientation
	Size                  image.Point // in cells, as declared
	CellSize              image.Point
	Infinite              bool
	Leftwards, Upwards    bool // the render order, which only an orthogonal map follows
	StaggerX, StaggerEven bool
	HexSide               int
}

// comb is a staggered or hexagonal grid, turned if need be so that rows are what is
// staggered. A diamond is a hexagon with two sides of no length.
type comb struct {
	width, height int // of a cell, which Tiled rounds down so that it halves
	tip           int // the height of the pointed part
	pitch         int // from row to row
	even          bool
}

func (g *Grid) comb() comb {
	size := g.turned(g.CellSize)
	tip := (size.Y - g.HexSide) / 2
	return comb{width: size.X &^ 1, height: 2*tip + g.HexSide, tip: tip, pitch: tip + g.HexSide, even: g.StaggerEven}
}

func (c comb) shifted(row int) bool { return (row&1 == 0) == c.even }

func (g *Grid) turned(p image.Point) image.Point {
	if g.StaggerX {
		return image.Pt(p.Y, p.X)
	}
	return p
}

func (g *Grid) turnedVec(v geom.Vec) geom.Vec {
	if g.StaggerX {
		return geom.V(v.Y, v.X)
	}
	return v
}

func vecOf(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }

// Box returns the upright rectangle round a cell.
func (g *Grid) Box(cell image.Point) geom.Rect {
	size := vecOf(g.CellSize)
	corner := geom.V(float64(cell.X)*size.X, float64(cell.Y)*size.Y)
	switch g.Orientation {
	case Isometric:
		corner = geom.V(g.isometricOrigin()+float64(cell.X-cell.Y-1)*size.X/2, float64(cell.X+cell.Y)*size.Y/2)
	case Staggered, Hexagonal:
		c, at := g.comb(), g.turned(cell)
		corner = geom.V(float64(at.X)*float64(c.width), float64(at.Y)*float64(c.pitch))
		if c.shifted(at.Y) {
			corner.X += float64(c.width / 2)
		}
		corner, size = g.turnedVec(corner), vecOf(g.turned(image.Pt(c.width, c.height)))
	}
	return geom.R(corner.X, corner.Y, size.X, size.Y)
}

// Anchor returns the point that a cell's tile stands on: the bottom left of its box.
func (g *Grid) Anchor(cell image.Point) geom.Vec { return g.Box(cell).At(0, 1) }

func (g *Grid) isometricOrigin() float64 { return float64(g.Size.Y * g.CellSize.X / 2) }

// Corners returns the outline of a cell, clockwise as it is seen.
func (g *Grid) Corners(cell image.Point) []geom.Vec {
	box := g.Box(cell)
	switch {
	case g.Orientation == Orthogonal:
		return []geom.Vec{box.At(0, 0), box.At(1, 0), box.At(1, 1), box.At(0, 1)}
	case g.HexSide == 0:
		return []geom.Vec{box.At(0.5, 0), box.At(1, 0.5), box.At(0.5, 1), box.At(0, 0.5)}
	}
	c := g.comb()
	w, tip, pitch := c.width, c.tip, c.pitch
	corners := make([]geom.Vec, 6)
	for i, p := range [...]image.Point{{w / 2, 0}, {w, tip}, {w, pitch}, {w / 2, pitch + tip}, {0, pitch}, {0, tip}} {
		if g.StaggerX {
			i = len(corners) - 1 - i
		}
		corners[i] = box.Min().Add(vecOf(g.turned(p)))
	}
	return corners
}

// CellAt returns the cell that holds a point, be it in the map or not.
func (g *Grid) CellAt(p geom.Vec) image.Point {
	size := vecOf(g.CellSize)
	switch g.Orientation {
	case Orthogonal:
		return image.Pt(floor(p.X/size.X), floor(p.Y/size.Y))
	case Isometric:
		x, y := (p.X-g.isometricOrigin())/size.X, p.Y/size.Y
		return image.Pt(floor(y+x), floor(y-x))
	}
	c, p := g.comb(), g.turnedVec(p)
	inRow := func(row int) (column int, fromMiddle float64) {
		x := p.X / float64(c.width)
		if c.shifted(row) {
			x -= 0.5
		}
		return floor(x), math.Abs(x - math.Floor(x) - 0.5)
	}
	row := floor(p.Y / float64(c.pitch))
	column, fromMiddle := inRow(row)
	if p.Y-float64(row)*float64(c.pitch) < 2*fromMiddle*float64(c.tip) { // beside the tip
		row--
		column, _ = inRow(row)
	}
	return g.turned(image.Pt(column, row))
}

// floor holds its result well outside any map but within an int32, whatever it is given.
func floor(x float64) int {
	const far = 1 << 28
	if !(x > -far) {
		return -far
	}
	return int(math.Floor(min(x, far)))
}

// Projection returns the transform from the coordinates of objects to pixels.
func (g *Grid) Projection() geom.Affine {
	if g.Orientation != Isometric {
		return geom.Identity()
	}
	across := float64(g.CellSize.X) / float64(g.CellSize.Y) / 2
	return geom.Affine{A: across, B: 0.5, C: -across, D: 0.5, TX: g.isometricOrigin()}
}

// Extent returns the pixels that a block of cells covers.
func (g *Grid) Extent(cells image.Rectangle) geom.Rect {
	var extent geom.Rect
	if cells.Empty() {
		return extent
	}
	extent = g.Box(cells.Min)
	// Cells beside the corners count, as they may be the shifted ones.
	for _, x := range [...]int{cells.Min.X, cells.Min.X + 1, cells.Max.X - 2, cells.Max.X - 1} {
		for _, y := range [...]int{cells.Min.Y, cells.Min.Y + 1, cells.Max.Y - 2, cells.Max.Y - 1} {
			if cell := image.Pt(x, y); cell.In(cells) {
				extent = extent.Union(g.Box(cell))
			}
		}
	}
	return extent
}
