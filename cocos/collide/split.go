package collide

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

// Testing two parts costs the product of their corners, so none gets more than this.
const mostPartCorners = 32

// split cuts a simple polygon into convex parts: into triangles first, which are then
// joined wherever the result stays convex.
func split(corners []geom.Vec) ([]Part, error) {
	if len(corners) > mostCorners {
		return nil, fmt.Errorf("it has %d corners; give at most %d, or use a Chain", len(corners), mostCorners)
	}
	if err := checkPoints(corners...); err != nil {
		return nil, err
	}
	ring := simplified(corners)
	if len(ring) < 3 {
		return nil, errors.New("it has no area; give at least three corners that are not in a line")
	}
	if err := checkSimple(ring); err != nil {
		return nil, err
	}
	var area float64
	for i := range ring {
		area += turn(ring[0], ring[i], around(ring, i+1))
	}
	if area < 0 {
		slices.Reverse(ring)
	}
	var parts []Part
	for len(ring) >= 3 {
		i := findEar(ring)
		if i < 0 {
			return nil, errors.New("it is too thin to split; move its corners further apart")
		}
		parts = mergePiece(parts, []geom.Vec{around(ring, i-1), ring[i], around(ring, i+1)})
		ring = slices.Delete(ring, i, i+1)
	}
	for i := range parts {
		parts[i].Points = simplified(parts[i].Points)
	}
	parts = slices.DeleteFunc(parts, func(p Part) bool { return len(p.Points) < 3 })
	if len(parts) == 0 {
		return nil, errors.New("it has no area; move its corners further apart")
	}
	return parts, nil
}

func around(ring []geom.Vec, i int) geom.Vec { return ring[(i+len(ring))%len(ring)] }

// turn is twice the area of a triangle, and positive if it runs anticlockwise.
func turn(a, b, c geom.Vec) float64 { return b.Sub(a).Cross(c.Sub(a)) }

// simplified returns a ring without repeated points or corners that do not turn.
func simplified(corners []geom.Vec) []geom.Vec {
	ring := slices.Clone(corners)
	for before := 0; before != len(ring); {
		before = len(ring)
		for i := len(ring) - 1; i >= 0 && len(ring) >= 3; i-- {
			a, b, c := around(ring, i-1), ring[i], around(ring, i+1)
			if coincide(a, b) || math.Abs(turn(a, b, c)) <= epsilon*max(a.Dist(b), b.Dist(c)) {
				ring = slices.Delete(ring, i, i+1)
			}
		}
	}
	return ring
}

func checkSimple(ring []geom.Vec) error {
	for i, a := range ring {
		b := around(ring, i+1)
		for j := i + 2; j < len(ring) && j-i < len(ring)-1; j++ {
			if c, d := ring[j], around(ring, j+1); meet(a, b, c, d) {
				return fmt.Errorf("it crosses itself: the edge from %v to %v meets that from %v to %v; put the corners in order round the outline", a, b, c, d)
			}
		}
	}
	return nil
}

func meet(a, b, c, d geom.Vec) bool {
	return max(a.X, b.X) >= min(c.X, d.X) && max(c.X, d.X) >= min(a.X, b.X) &&
		max(a.Y, b.Y) >= min(c.Y, d.Y) && max(c.Y, d.Y) >= min(a.Y, b.Y) &&
		turn(a, b, c)*turn(a, b, d) <= 0 && turn(c, d, a)*turn(c, d, b) <= 0
}

// findEar returns a corner that can be cut off, or -1. It takes the shortest cut, which
// keeps slivers few.
func findEar(ring []geom.Vec) int {
	if len(ring) == 3 {
		return 0
	}
	best, shortest := -1, math.Inf(1)
	for i, b := range ring {
		a, c := around(ring, i-1), around(ring, i+1)
		cut := a.Dist(c)
		if cut >= shortest || turn(a, b, c) <= 0 {
			continue
		}
		inside := func(p geom.Vec) bool {
			return turn(c, a, p) >= -epsilon*cut/2 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && p != a && p != b && p != c
		}
		if !slices.ContainsFunc(ring, inside) {
			best, shortest = i, cut
		}
	}
	return best
}

// mergePiece adds a convex piece to parts, joined with every neighbour that it can be.
func mergePiece(parts []Part, piece []geom.Vec) []Part {
	for i, part := range slices.Backward(parts) {
		if both := joined(piece, part.Points); both != nil {
			piece, parts = both, slices.Delete(parts, i, i+1)
		}
	}
	return append(parts, Part{Points: piece})
}

// joined returns the union of two pieces, or nil unless they share an edge and it is convex.
func joined(a, b []geom.Vec) []geom.Vec {
	if len(a)+len(b)-2 > mostPartCorners {
		return nil
	}
	for i, from := range a {
		to := around(a, i+1)
		j := slices.Index(b, to)
		if j < 0 || around(b, j+1) != from {
			continue
		}
		if turn(around(a, i-1), from, around(b, j+2)) < 0 || turn(around(b, j-1), to, around(a, i+2)) < 0 {
			return nil
		}
		both := slices.Concat(a[i+1:], a[:i+1])
		for k := 2; k < len(b); k++ {
			both = append(both, around(b, j+k))
		}
		return both
	}
	return nil
}
