package nav

import "math"

// Jump point search (Harabor and Grastien) is A* for squares that all cost the same. Of the many
// equal paths it follows only those that take their diagonals first. Such a path turns only at the
// corner of an obstacle, so the cells between are scanned, and never put on the heap.

const (
	// longestJump ends a scan of open ground, which keeps a step short and a near goal quick.
	longestJump = 64
	// scansInAStep is how many cells can be scanned in the time of a step of A*.
	scansInAStep = 32
)

// jumpFrom scans each way that a path may go on from a cell, and returns the steps that it took.
func (s *Search) jumpFrom(at int32) (steps int) {
	g, open := s.grid, s.open
	heading := g.heading(s.visits[at].parent, at)
	x, y := int32(heading.X), int32(heading.Y)*g.stride
	scanned := 0
	switch {
	case x == 0 && y == 0:
		for _, m := range g.sides {
			scanned += s.jumpStraight(at, m.offset)
		}
		for _, m := range g.moves[len(g.sides):] {
			scanned += s.jumpDiagonal(at, m.past[0], m.past[1])
		}
	case x != 0 && y != 0:
		scanned = s.jumpStraight(at, x) + s.jumpStraight(at, y) + s.jumpDiagonal(at, x, y)
	default:
		ahead := x + y
		scanned = s.jumpStraight(at, ahead)
		for _, side := range [...]int32{s.across(ahead), -s.across(ahead)} {
			if open[at+side] && !open[at+side-ahead] {
				scanned += s.jumpStraight(at, side) + s.jumpDiagonal(at, ahead, side)
			}
		}
	}
	return 1 + scanned/scansInAStep
}

// across returns an offset at right angles to a straight one.
func (s *Search) across(ahead int32) int32 {
	if ahead == 1 || ahead == -1 {
		return s.grid.stride
	}
	return 1
}

// scan goes straight from a cell, and reports whether it ended anywhere but at a wall.
func (s *Search) scan(at, ahead int32) (cells int, found bool) {
	open, side, goal := s.open, s.across(ahead), s.goal
	wasLeft, wasRight := open[at+side], open[at-side]
	for cells = 1; ; cells++ {
		at += ahead
		if !open[at] {
			return cells, false
		}
		left, right := open[at+side], open[at-side]
		if (left && !wasLeft) || (right && !wasRight) || at == goal || cells == longestJump {
			return cells, true
		}
		wasLeft, wasRight = left, right
	}
}

func (s *Search) jumpStraight(from, ahead int32) (scanned int) {
	cells, found := s.scan(from, ahead)
	if found {
		s.land(from, from+int32(cells)*ahead, float64(cells))
	}
	return cells
}

func (s *Search) jumpDiagonal(from, a, b int32) (scanned int) {
	open := s.open
	for at, cells := from, 1; open[at+a] && open[at+b] && open[at+a+b]; cells++ {
		at += a + b
		alongA, foundA := s.scan(at, a)
		alongB, foundB := s.scan(at, b)
		scanned += alongA + alongB
		if foundA || foundB || at == s.goal {
			s.land(from, at, float64(cells)*math.Sqrt2)
			break
		}
	}
	return scanned
}

func (s *Search) land(from, to int32, length float64) {
	if cost := s.visits[from].cost + length; s.improves(to, cost) {
		s.push(to, from, cost, s.estimate(s.grid.site(to)))
	}
}
