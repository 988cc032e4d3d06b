package nav

import (
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// floor is where an agent some cells wide can stand. On it, that agent is as good as one cell wide.
type floor struct {
	grid  *Grid
	width int
	open  []bool
	// footprint holds the sites that the agent covers, from the one that it stands on.
	footprint []image.Point
	// shift leads from the middle of that site to the agent's own. An agent that is an even
	// number of squares wide stands on a corner.
	shift   geom.Vec
	regions regions
}

func (g *Grid) newFloor(width int) *floor {
	f := &floor{grid: g, width: width, open: make([]bool, g.count())}
	low, high := -(width-1)/2, width/2
	if g.hexagonal {
		low = -high
	} else if width%2 == 0 {
		f.shift = geom.V(0.5, 0.5)
	}
	for y := low; y <= high; y++ {
		for x := low; x <= high; x++ {
			if g.steps(image.Pt(x, y)) <= high {
				f.footprint = append(f.footprint, image.Pt(x, y))
			}
		}
	}
	for i := range f.open {
		f.open[i] = f.fits(g.site(int32(i)))
	}
	return f
}

func (f *floor) fits(site image.Point) bool {
	g := f.grid
	for _, part := range f.footprint {
		if !g.floors[0].open[g.index(site.Add(part))] {
			return false
		}
	}
	return true
}

// refit follows the change of a cell.
func (f *floor) refit(changed image.Point) {
	for _, part := range f.footprint {
		site := changed.Sub(part)
		f.set(f.grid.index(site), f.fits(site))
	}
}

func (f *floor) set(index int32, open bool) {
	if f.open[index] != open {
		f.open[index] = open
		f.updateRegions(index)
	}
}

// stand returns where the agent stands to be on a cell: at any of its corners, if it stands on corners.
func (f *floor) stand(cell image.Point) int32 {
	g := f.grid
	site := g.layout.toLattice(cell)
	if f.shift != (geom.Vec{}) {
		for _, back := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			if index := g.index(site.Sub(back)); f.open[index] {
				return index
			}
		}
	}
	return g.index(site)
}

// place returns a point in the plane of the floor, where the agent stands on the middles of sites.
func (f *floor) place(p geom.Vec) geom.Vec { return f.grid.toPlane.Apply(p).Sub(f.shift) }

// middle returns the place of an index.
func (f *floor) middle(index int32) geom.Vec { return f.grid.plane(f.grid.site(index)) }

// point returns the middle of the agent that stands at an index, in points.
func (f *floor) point(index int32) geom.Vec {
	return f.grid.toPoints.Apply(f.middle(index).Add(f.shift))
}

// footing returns the open index that is nearest to a place, if one is within the agent's own width.
func (f *floor) footing(place geom.Vec) (index int32, ok bool) {
	if index = f.grid.index(f.grid.siteAt(place)); f.open[index] {
		return index, true
	}
	index = f.nearest(place, anyRegion, f.width)
	return index, f.open[index]
}

// nearest returns the open index of a region that is nearest to a place, or 0. It looks in
// widening rings, up to a number of them.
func (f *floor) nearest(place geom.Vec, region int32, rings int) (best int32) {
	g := f.grid
	center, inner := g.siteAt(place), g.sites.Inset(1)
	center.X = min(max(center.X, inner.Min.X), inner.Max.X-1)
	center.Y = min(max(center.Y, inner.Min.Y), inner.Max.Y-1)
	off, least := g.plane(center).Dist(place), math.Inf(1)
	rings = min(rings, max(inner.Dx(), inner.Dy()))
	for ring := 0; ring <= rings && float64(ring)*hexRise-off <= least; ring++ {
		for y := max(center.Y-ring, inner.Min.Y); y <= min(center.Y+ring, inner.Max.Y-1); y++ {
			stride := 2 * ring
			if abs(y-center.Y) == ring {
				stride = 1
			}
			for x := center.X - ring; x <= center.X+ring; x += stride {
				index := g.index(image.Pt(x, y))
				if !f.open[index] || (region != anyRegion && f.region(index) != region) {
					continue
				}
				if distance := g.plane(image.Pt(x, y)).Dist(place); distance < least {
					best, least = index, distance
				}
			}
		}
	}
	return best
}
