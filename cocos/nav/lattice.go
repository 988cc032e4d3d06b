package nav

import (
	"fmt"
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// lattice is the geometry of a grid, which has four kinds of coordinates:
//
//   - A cell is a column and a row, as the game counts them.
//   - A site is a cell with the stagger sheared away, so all have their neighbours at the same offsets.
//   - An index is a site's place in the arrays, which have a blocked border to spare bounds checks.
//   - In the plane, cells are regular squares or hexagons one unit wide, whatever they are in points.
type lattice struct {
	layout    Layout
	hexagonal bool
	sites     image.Rectangle // border included
	stride    int32
	// moves holds those across a side first, in order round the cell, and then any diagonals.
	moves, sides      []move
	toPoints, toPlane geom.Affine
	// cellWidth is the least distance across a cell, in points.
	cellWidth float64
}

// move is a step to a neighbour.
type move struct {
	site   image.Point
	plane  geom.Vec
	offset int32
	length float64
	// past holds the offsets of the two cells that a diagonal passes between.
	past [2]int32
}

const hexRise = 0.8660254037844386 // half of √3

var (
	squareSteps = [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
	hexSteps    = [...]image.Point{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}
)

func newLattice(call string, layout Layout) lattice {
	layout.check(call)
	l := lattice{layout: layout, hexagonal: layout.Hexagonal}
	cells := layout.Cells
	for _, x := range [...]int{cells.Min.X, cells.Max.X - 1} {
		for _, y := range [...]int{cells.Min.Y, cells.Max.Y - 1} {
			site := layout.toLattice(image.Pt(x, y))
			l.sites = l.sites.Union(image.Rect(site.X, site.Y, site.X+1, site.Y+1))
		}
	}
	if count := l.sites.Dx() * l.sites.Dy(); count > MaxCells {
		panic(fmt.Sprintf("%s: %d by %d takes %d cells, and the limit is %d; use larger cells, or a grid for each part of the world",
			call, cells.Dx(), cells.Dy(), count, MaxCells))
	}
	l.sites = l.sites.Inset(-1)
	l.stride = int32(l.sites.Dx())

	x, y := layout.axes()
	steps, sides := squareSteps[:], 4
	if l.hexagonal {
		steps, sides = hexSteps[:], 6
		y = y.Sub(x.Mul(0.5)).Mul(1 / hexRise)
	}
	l.toPoints = geom.Affine{A: x.X, B: x.Y, C: y.X, D: y.Y, TX: layout.Origin.X, TY: layout.Origin.Y}
	l.toPlane, _ = l.toPoints.Inverse()
	l.cellWidth = math.Abs(x.Cross(y)) / max(x.Len(), y.Len())
	for i, step := range steps {
		m := move{site: step, plane: l.plane(step), offset: l.offset(step), length: 1}
		if i >= sides {
			m.length, m.past = math.Sqrt2, [2]int32{int32(step.X), int32(step.Y) * l.stride}
		}
		l.moves = append(l.moves, m)
	}
	l.sides = l.moves[:sides]
	return l
}

func (l *lattice) count() int { return l.sites.Dx() * l.sites.Dy() }

func (l *lattice) offset(step image.Point) int32 { return int32(step.Y)*l.stride + int32(step.X) }

// index returns 0, which is on the border, for a site beyond the arrays.
func (l *lattice) index(site image.Point) int32 {
	if !site.In(l.sites) {
		return 0
	}
	return l.offset(site.Sub(l.sites.Min))
}

func (l *lattice) site(index int32) image.Point {
	return image.Pt(int(index%l.stride), int(index/l.stride)).Add(l.sites.Min)
}

func (l *lattice) indexOf(cell image.Point) int32 { return l.index(l.layout.toLattice(cell)) }

func (l *lattice) cellOf(index int32) image.Point { return l.layout.fromLattice(l.site(index)) }

func (l *lattice) plane(site image.Point) geom.Vec {
	x, y := float64(site.X), float64(site.Y)
	if l.hexagonal {
		return geom.V(x+y/2, y*hexRise)
	}
	return geom.V(x, y)
}

// siteAt returns the site whose middle is nearest to a place in the plane.
func (l *lattice) siteAt(p geom.Vec) image.Point {
	if !l.hexagonal {
		return image.Pt(round(p.X), round(p.Y))
	}
	row := round(p.Y/hexRise - 0.5)
	below := image.Pt(round(p.X-float64(row)/2), row)
	above := image.Pt(round(p.X-float64(row+1)/2), row+1)
	if l.plane(above).Dist(p) < l.plane(below).Dist(p) {
		return above
	}
	return below
}

func round(x float64) int {
	if !(math.Abs(x) < farthest) {
		return int(math.Copysign(farthest, x))
	}
	return int(math.Floor(x + 0.5))
}

// steps returns the fewest moves that span an offset between sites.
func (l *lattice) steps(by image.Point) int {
	if l.hexagonal {
		return max(abs(by.X), abs(by.Y), abs(by.X+by.Y))
	}
	return max(abs(by.X), abs(by.Y))
}

// heading returns the move that leads from one index to another in line with it.
func (l *lattice) heading(from, to int32) image.Point {
	by := l.site(to).Sub(l.site(from))
	return image.Pt(min(max(by.X, -1), 1), min(max(by.Y, -1), 1))
}

func abs(n int) int { return max(n, -n) }
