package nav

import (
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// LineOfSight reports whether the line between the middles of two cells touches no blocked cell,
// not even at a corner. It is the same both ways. The two cells may themselves be blocked, so
// a wall can be seen, but nothing off the grid can.
func (g *Grid) LineOfSight(from, to image.Point) bool {
	if !from.In(g.Bounds()) || !to.In(g.Bounds()) {
		return false
	}
	ground, start, end := g.floors[0], g.indexOf(from), g.indexOf(to)
	return g.trace(ground.middle(start), ground.middle(end), func(index int32, _ float64) bool {
		return ground.open[index] || index == start || index == end
	})
}

// trace visits each cell that a line in the plane touches, in order, with the share of the line
// that lies in it. It reports whether it got to the end before visit returned false.
func (l *lattice) trace(from, to geom.Vec, visit func(index int32, share float64) bool) bool {
	const tie = 1e-10
	site, along, entered := l.siteAt(from), to.Sub(from), 0.0
	for {
		// The line leaves by the side that it meets first, or at a corner by two.
		var exit, grazed *move
		leaves, fromMiddle := math.Inf(1), from.Sub(l.plane(site))
		for i := range l.sides {
			side := &l.sides[i]
			speed := along.Dot(side.plane)
			if speed < tie {
				continue
			}
			switch meets := (0.5 - fromMiddle.Dot(side.plane)) / speed; {
			case meets < leaves-tie:
				exit, grazed, leaves = side, nil, meets
			case meets < leaves+tie:
				grazed = side
			}
		}
		if leaves >= 1 {
			return visit(l.index(site), 1-entered)
		}
		if !visit(l.index(site), leaves-entered) || (grazed != nil && !visit(l.index(site.Add(grazed.site)), 0)) {
			return false
		}
		site, entered = site.Add(exit.site), leaves
	}
}

// lineCost returns the cost of the line between two places, if it touches only open cells.
func (f *floor) lineCost(from, to geom.Vec) (cost float64, open bool) {
	open = f.grid.trace(from, to, func(index int32, share float64) bool {
		cost += share * f.grid.cost(index)
		return f.open[index]
	})
	return cost * from.Dist(to), open
}

// straight is lineCost for the whole width of the walker.
func (w *walker) straight(from, to geom.Vec) (cost float64, open bool) {
	cost, open = w.lineCost(from, to)
	if !open || w.margin == 0 {
		return cost, open
	}
	along := to.Sub(from).Unit().Mul(w.margin)
	for _, side := range [...]geom.Vec{{X: -along.Y, Y: along.X}, {X: along.Y, Y: -along.X}} {
		if _, open = w.lineCost(from.Add(side), to.Add(side)); !open {
			break
		}
	}
	return cost, open
}
