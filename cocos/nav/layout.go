package nav

import (
	"fmt"
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
)

// The limits of a grid.
const (
	// MaxSide is the most columns or rows.
	MaxSide = 1 << 14
	// MaxCells is the most cells. A staggered grid counts those of the parallelogram round it.
	MaxCells = 1 << 24
)

// Layout says which cells a grid has, and where they lie. [Squares] and [Hexagons] make the usual ones.
type Layout struct {
	_ grow.Room

	// Cells is the columns and rows. They need not begin at zero.
	Cells image.Rectangle
	// Origin is the middle of cell (0, 0), in points.
	Origin geom.Vec
	// Column and Row lead from a cell to the next column and the next row, stagger aside.
	// An isometric grid has both at a slant.
	Column, Row geom.Vec
	// Stagger shifts every other row or column by half a cell. The cells are then diamonds,
	// or hexagons with six neighbours if Hexagonal is set.
	Stagger   Stagger
	Hexagonal bool
}

// Stagger says which rows or columns lie half a cell further along than the others.
type Stagger uint8

// The staggers.
const (
	NoStagger Stagger = iota
	OddRows
	EvenRows
	OddColumns
	EvenColumns
)

// Squares returns the layout of square cells that covers an area, with cell (0, 0) at the bottom left.
func Squares(area geom.Rect, side float64) Layout {
	must.Finite("nav: Squares", area.X, area.Y, area.W, area.H, side)
	columns, rows := math.Ceil(area.W/side-1e-9), math.Ceil(area.H/side-1e-9)
	if !(side > 0 && columns >= 1 && rows >= 1 && columns <= MaxSide && rows <= MaxSide) {
		panic(fmt.Sprintf("nav: Squares: cells of side %v in %v by %v points make %v by %v; pass sizes that make from 1 to %d each way",
			side, area.W, area.H, columns, rows, MaxSide))
	}
	return Layout{
		Cells:  image.Rect(0, 0, int(columns), int(rows)),
		Origin: area.Min().Add(geom.V(side/2, side/2)),
		Column: geom.V(side, 0),
		Row:    geom.V(0, side),
	}
}

// Hexagons returns a layout of regular hexagons with a corner at the top, whose middles are a
// width apart. Cell (0, 0) is at the bottom left, and the odd rows are shifted to the right.
func Hexagons(columns, rows int, width float64) Layout {
	notNegative("nav: Hexagons", "the width", width)
	return Layout{
		Cells:     image.Rectangle{Max: image.Pt(columns, rows)},
		Origin:    geom.V(width/2, width/math.Sqrt(3)),
		Column:    geom.V(width, 0),
		Row:       geom.V(0, width*hexRise),
		Stagger:   OddRows,
		Hexagonal: true,
	}
}

// farthest keeps sums of coordinates from overflowing.
const farthest = 1 << 28

func (l Layout) check(call string) {
	size := l.Cells.Size()
	if size.X < 1 || size.Y < 1 || size.X > MaxSide || size.Y > MaxSide {
		panic(fmt.Sprintf("%s: the size is %d by %d; pass from 1 to %d cells each way", call, size.X, size.Y, MaxSide))
	}
	must.Finite(call, l.Origin.X, l.Origin.Y, l.Column.X, l.Column.Y, l.Row.X, l.Row.Y)
	switch {
	case !l.Cells.In(image.Rect(-farthest/4, -farthest/4, farthest/4, farthest/4)):
		panic(fmt.Sprintf("%s: the cells are %v; keep them within %d of (0, 0)", call, l.Cells, farthest/4))
	case math.Abs(l.Column.Cross(l.Row)) < 1e-12:
		panic(fmt.Sprintf("%s: Column %v and Row %v give cells no area; pass two different directions", call, l.Column, l.Row))
	case l.Stagger > EvenColumns || (l.Hexagonal && l.Stagger == NoStagger):
		panic(fmt.Sprintf("%s: the stagger is %d; pass OddRows, EvenRows, OddColumns or EvenColumns, or NoStagger for squares", call, l.Stagger))
	}
}

// toLattice returns a cell's place on the lattice, where the stagger is sheared away.
func (l *Layout) toLattice(c image.Point) image.Point {
	c = image.Pt(min(max(c.X, -farthest), farthest), min(max(c.Y, -farthest), farthest))
	if l.Stagger == NoStagger {
		return c
	}
	if l.Stagger >= OddColumns {
		c.X, c.Y = c.Y, c.X
	}
	c.X -= l.shear(c.Y)
	if !l.Hexagonal {
		c.Y += c.X
	}
	return c
}

// fromLattice undoes toLattice.
func (l *Layout) fromLattice(p image.Point) image.Point {
	if l.Stagger == NoStagger {
		return p
	}
	if !l.Hexagonal {
		p.Y -= p.X
	}
	p.X += l.shear(p.Y)
	if l.Stagger >= OddColumns {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

func (l *Layout) shear(row int) int {
	if l.Stagger == EvenRows || l.Stagger == EvenColumns {
		row++
	}
	return row >> 1
}

// axes returns the steps in points along the two axes of the lattice.
func (l *Layout) axes() (x, y geom.Vec) {
	x, y = l.Column, l.Row
	if l.Stagger == NoStagger {
		return x, y
	}
	if l.Stagger >= OddColumns {
		x, y = y, x
	}
	y = y.Add(x.Mul(0.5))
	if !l.Hexagonal {
		x = x.Sub(y)
	}
	return x, y
}
