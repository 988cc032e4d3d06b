package nav

import (
	"fmt"
	"image"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// MaxCost is the most that a cell may cost.
const MaxCost = 1e9

// Grid is cells that are open or blocked, each with a cost. A cell off the grid is blocked.
// Make one with [NewGrid] or [New].
type Grid struct {
	lattice
	// floors holds where agents of each width in cells can stand. The first is the open cells.
	floors [MaxWidth]*floor
	costs  []float64 // nil until a cost is set
	// unusual counts the cells whose cost is not 1, and none costs less than cheapest.
	unusual  int
	cheapest float64
	// version counts changes, and resets those of the layout.
	version, resets uint64

	finder Search // for FindPath
	stack  []int32
	lit    [2][]slopes
}

// NewGrid returns a grid of open squares, each one point wide, with a cost of 1.
func NewGrid(width, height int) *Grid {
	g := new(Grid)
	g.reset("nav: NewGrid", Layout{
		Cells:  image.Rectangle{Max: image.Pt(width, height)},
		Origin: geom.V(0.5, 0.5),
		Column: geom.V(1, 0),
		Row:    geom.V(0, 1),
	})
	return g
}

// New is [NewGrid] for cells of any size and shape.
func New(layout Layout) *Grid {
	g := new(Grid)
	g.reset("nav: New", layout)
	return g
}

// Reset gives the grid another layout, with every cell open and a cost of 1. Its fields,
// searches and crowds carry on with that.
func (g *Grid) Reset(layout Layout) { g.reset("nav: Reset", layout) }

func (g *Grid) reset(call string, layout Layout) {
	*g = Grid{lattice: newLattice(call, layout), cheapest: 1, version: g.version + 1, resets: g.resets + 1}
	g.finder.grid = g
	ground := &floor{grid: g, width: 1, open: make([]bool, g.count())}
	for y := layout.Cells.Min.Y; y < layout.Cells.Max.Y; y++ {
		for x := layout.Cells.Min.X; x < layout.Cells.Max.X; x++ {
			ground.open[g.indexOf(image.Pt(x, y))] = true
		}
	}
	g.floors[0] = ground
}

// Bounds returns the grid's columns and rows.
func (g *Grid) Bounds() image.Rectangle { return g.layout.Cells }

// CellAt returns the cell that holds a point, be it on the grid or not.
func (g *Grid) CellAt(p geom.Vec) image.Point {
	must.Finite("nav: CellAt", p.X, p.Y)
	return g.layout.fromLattice(g.siteAt(g.toPlane.Apply(p)))
}

// CellCenter returns the middle of a cell, in points.
func (g *Grid) CellCenter(cell image.Point) geom.Vec {
	return g.toPoints.Apply(g.plane(g.layout.toLattice(cell)))
}

// Blocked reports whether a cell is blocked, or off the grid.
func (g *Grid) Blocked(cell image.Point) bool { return !g.floors[0].open[g.indexOf(cell)] }

// SetBlocked blocks or opens a cell. It does nothing to one off the grid.
func (g *Grid) SetBlocked(cell image.Point, blocked bool) {
	if !cell.In(g.Bounds()) || g.Blocked(cell) == blocked {
		return
	}
	g.version++
	site := g.layout.toLattice(cell)
	g.floors[0].set(g.index(site), !blocked)
	for _, f := range g.floors[1:] {
		if f != nil {
			f.refit(site)
		}
	}
}

// Cost returns what it costs to cross a cell, whether or not it is blocked.
func (g *Grid) Cost(cell image.Point) float64 { return g.cost(g.indexOf(cell)) }

// SetCost sets what it costs to cross a cell, from 0 to [MaxCost]. A step costs its length in
// cells times the mean of its two cells' costs. It does nothing to a cell off the grid.
func (g *Grid) SetCost(cell image.Point, cost float64) {
	if !(cost >= 0 && cost <= MaxCost) {
		panic(fmt.Sprintf("nav: SetCost: the cost of %v is %v; pass a number from 0 to %g, or call SetBlocked", cell, cost, MaxCost))
	}
	index := g.indexOf(cell)
	if !cell.In(g.Bounds()) || g.cost(index) == cost {
		return
	}
	if g.costs == nil {
		g.costs = make([]float64, g.count())
		for i := range g.costs {
			g.costs[i] = 1
		}
	}
	if g.costs[index] == 1 {
		g.unusual++
	} else if cost == 1 {
		g.unusual--
	}
	g.version++
	g.costs[index] = cost
	g.cheapest = min(g.cheapest, cost)
	if g.uniform() {
		g.cheapest = 1
	}
}

func (g *Grid) uniform() bool { return g.unusual == 0 }

func (g *Grid) cost(index int32) float64 {
	if g.uniform() {
		return 1
	}
	return g.costs[index]
}

func (g *Grid) stepCost(from, to int32, length float64) float64 {
	return length * (g.cost(from) + g.cost(to)) / 2
}
