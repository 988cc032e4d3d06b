package nav_test

import (
	"container/heap"
	"image"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
)

var pt, v = image.Pt, geom.V

// gridOf makes a grid of rows of text, in which # is blocked. The first row is row 0.
func gridOf(rows ...string) *nav.Grid {
	g := nav.NewGrid(len(rows[0]), len(rows))
	for cell := range cellsOf(g) {
		g.SetBlocked(cell, rows[cell.Y][cell.X] == '#')
	}
	return g
}

func cellsOf(g *nav.Grid) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		r := g.Bounds()
		for i := range r.Dx() * r.Dy() {
			if !yield(r.Min.Add(pt(i%r.Dx(), i/r.Dx()))) {
				return
			}
		}
	}
}

// anyLayout returns regular cells of any kind, whose neighbours are one point apart.
func anyLayout(random *rand.Rand, longest int) nav.Layout {
	corner := pt(random.IntN(7)-3, random.IntN(7)-3)
	l := nav.Layout{Column: v(1, 0), Row: v(0, -1), Origin: v(3, 4)}
	l.Cells = image.Rect(0, 0, 1+random.IntN(longest), 1+random.IntN(longest)).Add(corner)
	if random.IntN(2) == 0 {
		return l
	}
	l.Stagger, l.Hexagonal = nav.Stagger(1+random.IntN(4)), random.IntN(2) == 0
	along, across := math.Sqrt2, math.Sqrt2/2
	if l.Hexagonal {
		along, across = 1, math.Sqrt(3)/2
	}
	if l.Stagger >= nav.OddColumns {
		along, across = across, along
	}
	l.Column, l.Row = v(along, 0), v(0, -across)
	return l
}

func anyCell(random *rand.Rand, g *nav.Grid) image.Point {
	r := g.Bounds()
	return r.Min.Add(pt(random.IntN(r.Dx()), random.IntN(r.Dy())))
}

// scatter blocks a random share of the cells.
func scatter(random *rand.Rand, g *nav.Grid, most float64) {
	share := most * random.Float64() * random.Float64()
	for cell := range cellsOf(g) {
		g.SetBlocked(cell, random.Float64() < share)
	}
}

// stepCost goes only by where cells lie, so it shares nothing with the package's own neighbours.
func stepCost(g *nav.Grid, from, to image.Point, rule nav.Diagonals) (cost float64, ok bool) {
	a, b := g.CellCenter(from), g.CellCenter(to)
	length := a.Dist(b)
	if from == to || length > 1.5 || g.Blocked(from) || g.Blocked(to) {
		return 0, false
	}
	if length > 1.1 {
		middle, half := a.Lerp(b, 0.5), b.Sub(a).Rotate(90).Mul(0.5)
		left, right := g.Blocked(g.CellAt(middle.Add(half))), g.Blocked(g.CellAt(middle.Sub(half)))
		if rule == nav.NoDiagonals || (left && right) || (rule == nav.AroundCorners && (left || right)) {
			return 0, false
		}
	}
	return length * (g.Cost(from) + g.Cost(to)) / 2, true
}

type entry struct {
	cell image.Point
	cost float64
}

type queue []entry

func (q *queue) Len() int           { return len(*q) }
func (q *queue) Less(i, j int) bool { return (*q)[i].cost < (*q)[j].cost }
func (q *queue) Swap(i, j int)      { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *queue) Push(e any)         { *q = append(*q, e.(entry)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// dijkstra returns the cost of every cell that can be reached.
func dijkstra(g *nav.Grid, from image.Point, rule nav.Diagonals) map[image.Point]float64 {
	costs, open := map[image.Point]float64{}, &queue{{from, 0}}
	for open.Len() > 0 && !g.Blocked(from) {
		e := heap.Pop(open).(entry)
		if _, known := costs[e.cell]; known {
			continue
		}
		costs[e.cell] = e.cost
		for i := range 25 {
			next := e.cell.Add(pt(i%5-2, i/5-2))
			if cost, ok := stepCost(g, e.cell, next, rule); ok {
				heap.Push(open, entry{next, e.cost + cost})
			}
		}
	}
	return costs
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }
