package nav

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
)

// slopes is a range of directions within a sector, without its ends. A slope is how far a line
// goes to the side for each ring that it goes out.
type slopes struct{ low, high float64 }

// The corners of a cell in sixths of a step, out and to the side.
var (
	squareCorners = [...]image.Point{{3, 3}, {3, -3}, {-3, 3}, {-3, -3}}
	hexCorners    = [...]image.Point{{4, 2}, {2, 4}, {-2, 2}, {-4, -2}, {-2, -4}, {2, -2}}
)

// FieldOfView appends to cells all that can be seen from one, within a radius in cells, row by
// row. An open cell is seen if there is a [Grid.LineOfSight] to it, and a blocked one if any of
// it shows. Pass the last result, cut to no length, and it allocates nothing.
func (g *Grid) FieldOfView(cells []image.Point, from image.Point, radius float64) []image.Point {
	if !(radius >= 0) {
		panic(fmt.Sprintf("nav: FieldOfView: the radius is %v; pass a number of cells, zero or more", radius))
	}
	if !from.In(g.Bounds()) {
		return cells
	}
	first := len(cells)
	cells = append(cells, from)
	for i, out := range g.sides {
		if g.hexagonal {
			cells = g.castShadows(cells, from, radius, out.site, g.sides[(i+2)%6].site)
			continue
		}
		cells = g.castShadows(cells, from, radius, out.site, g.sides[(i+1)%4].site)
		cells = g.castShadows(cells, from, radius, out.site, g.sides[(i+3)%4].site)
	}
	// Sectors share their edges.
	slices.SortFunc(cells[first:], func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return cells[:first+len(slices.Compact(cells[first:]))]
}

// castShadows appends what is seen in one sector, ring by ring. Each wall takes its own range
// out of the slopes that are still lit.
func (g *Grid) castShadows(cells []image.Point, from image.Point, radius float64, out, side image.Point) []image.Point {
	const hair = 1e-9
	eye, open := g.layout.toLattice(from), g.floors[0].open
	lit, next := g.lit[0][:0], g.lit[1]
	lit = append(lit, slopes{-hair, 1 + hair})
	for ring := 1; len(lit) > 0 && float64(ring)*hexRise <= radius; ring++ {
		next = next[:0]
		for _, light := range lit {
			rest := light
			for step := max(int(light.low*float64(ring))-1, 0); step <= min(int(light.high*float64(ring))+2, ring); step++ {
				by := out.Mul(ring).Add(side.Mul(step))
				cell, slope := g.layout.fromLattice(eye.Add(by)), float64(step)/float64(ring)
				seen := light.low < slope && slope < light.high
				if !open[g.index(eye.Add(by))] {
					shadow := g.shadow(ring, step)
					seen = shadow.low < light.high && light.low < shadow.high
					if seen && rest.low < shadow.low {
						next = append(next, slopes{rest.low, shadow.low})
					}
					if seen {
						rest.low = max(rest.low, shadow.high)
					}
				} else if seen && step == ring {
					// The edge of the sector touches corners that lie outside it.
					seen = g.LineOfSight(from, cell)
				}
				if seen && cell.In(g.Bounds()) && g.plane(by).Len() <= radius+hair {
					cells = append(cells, cell)
				}
			}
			if rest.low < rest.high {
				next = append(next, rest)
			}
		}
		lit, next = next, lit
	}
	g.lit = [2][]slopes{lit, next}
	return cells
}

// shadow returns the slopes that a cell covers.
func (g *Grid) shadow(ring, step int) slopes {
	corners := squareCorners[:]
	if g.hexagonal {
		corners = hexCorners[:]
	}
	s := slopes{math.Inf(1), math.Inf(-1)}
	for _, corner := range corners {
		slope := float64(6*step+corner.Y) / float64(6*ring+corner.X)
		s = slopes{min(s.low, slope), max(s.high, slope)}
	}
	return s
}
