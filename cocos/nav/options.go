package nav

import (
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/internal/grow"
)

// MaxWidth is the most cells that an agent may be wide.
const MaxWidth = 16

// PathOptions say how an agent may move. The zero PathOptions mean eight neighbours, √2 for
// a diagonal and no cutting of corners, or six neighbours on hexagons.
type PathOptions struct {
	_ grow.Room

	// Diagonals says which diagonal steps there are. Hexagons have none.
	Diagonals Diagonals
	// Width is how wide the agent is, in points. It is kept out of gaps of fewer cells than
	// would hold it, and a smoothed path keeps half of it away from corners. A row of
	// hexagons counts as a whole cell wide, though it narrows between them.
	Width float64
	// Smooth straightens a path into lines at any angle, wherever that costs no more.
	Smooth bool
	// Nearest leads to the nearest cell that can be reached, if the goal cannot.
	Nearest bool
}

// Diagonals is a rule for diagonal steps.
type Diagonals uint8

const (
	// AroundCorners allows a diagonal step if both cells beside it are open.
	AroundCorners Diagonals = iota
	// CutCorners allows it if either is.
	CutCorners
	// NoDiagonals leaves four neighbours.
	NoDiagonals
)

// walker is options as they apply to one grid.
type walker struct {
	*floor
	moves      []move
	cutCorners bool
	// margin is how far the agent reaches out of a cell's middle, in the plane, beyond the whole
	// cells that the floor allows for.
	margin float64
}

func (g *Grid) walker(call string, options PathOptions) walker {
	if options.Diagonals > NoDiagonals {
		panic(fmt.Sprintf("%s: Diagonals is %d; pass AroundCorners, CutCorners or NoDiagonals", call, options.Diagonals))
	}
	if cells := options.Width / g.cellWidth; !(cells >= 0 && cells <= MaxWidth) {
		panic(fmt.Sprintf("%s: the width is %v points; pass from 0 to %.6g, which is %d cells", call, options.Width, MaxWidth*g.cellWidth, MaxWidth))
	}
	return g.walkerFor(options)
}

// walkerFor is walker for options that have been checked, perhaps against an earlier layout.
func (g *Grid) walkerFor(options PathOptions) walker {
	cells := min(options.Width/g.cellWidth, MaxWidth)
	width := max(int(math.Ceil(cells-1e-6)), 1)
	if g.floors[width-1] == nil {
		g.floors[width-1] = g.newFloor(width)
	}
	w := walker{floor: g.floors[width-1], moves: g.moves, cutCorners: options.Diagonals == CutCorners}
	w.margin = max((cells-float64(width-1))/2-1e-4, 0)
	if options.Diagonals == NoDiagonals {
		w.moves = g.sides
	}
	return w
}

// allows reports whether the walker can make a move from a cell.
func (w *walker) allows(from int32, m *move) bool {
	switch {
	case !w.open[from+m.offset]:
		return false
	case m.length == 1:
		return true
	case w.cutCorners:
		return w.open[from+m.past[0]] || w.open[from+m.past[1]]
	}
	return w.open[from+m.past[0]] && w.open[from+m.past[1]]
}
