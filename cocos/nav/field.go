package nav

import (
	"image"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Field is a flow field: the cheapest way to one goal from every cell, for any number of agents.
// It follows changes of its grid, and works out only as much as it is asked about.
// It takes 16 bytes for each cell.
type Field struct {
	grid    *Grid
	options PathOptions
	goal    image.Point
	hasGoal bool

	walker
	frontier
	version uint64  // the grid's when the flood began, or 0 if the goal has moved since
	seeded  []int32 // the regions that the flood has a start in
}

// NewField returns a field with no goal yet. Smooth makes [Field.Direction] take any angle.
func (g *Grid) NewField(options PathOptions) *Field {
	return &Field{grid: g, options: options, walker: g.walker("nav: NewField", options)}
}

// SetGoal sets the cell that the field leads to. Setting the same one again costs nothing.
func (f *Field) SetGoal(cell image.Point) {
	if !f.hasGoal || cell != f.goal {
		f.goal, f.hasGoal, f.version = cell, true, 0
	}
}

// Step works out that many more cells ahead of need, and reports whether all are done.
func (f *Field) Step(steps int) (done bool) {
	must.Count("nav: Field.Step", steps)
	f.refresh()
	for ; steps > 0 && len(f.heap) > 0; steps-- {
		f.spread()
	}
	return len(f.heap) == 0
}

// Cost returns the cost of the way from a cell to the goal, if there is one.
func (f *Field) Cost(cell image.Point) (float64, bool) {
	f.refresh()
	if index := f.stand(cell); f.reach(index) {
		return f.visits[index].cost, true
	}
	return 0, false
}

// Next returns the neighbour to step to from a cell. There is none at the goal, or with no way there.
func (f *Field) Next(cell image.Point) (image.Point, bool) {
	f.refresh()
	if index := f.stand(cell); f.reach(index) && f.visits[index].parent != index {
		return f.grid.cellOf(f.visits[index].parent), true
	}
	return image.Point{}, false
}

// Direction returns the unit vector to move along from a point. It is zero in the goal's cell,
// or with no way there.
func (f *Field) Direction(from geom.Vec) geom.Vec {
	must.Finite("nav: Field.Direction", from.X, from.Y)
	at, ok := f.enter(from)
	if !ok || f.visits[at].parent == at {
		return geom.Vec{}
	}
	return f.lookAhead(from, at).Sub(from).Unit()
}

// enter returns the index by which a point joins the field, if it leads anywhere.
func (f *Field) enter(p geom.Vec) (index int32, ok bool) {
	f.refresh()
	index, ok = f.footing(f.place(p))
	return index, ok && f.reach(index)
}

// lookAhead returns the point to head for from one that entered at an index.
func (f *Field) lookAhead(from geom.Vec, at int32) geom.Vec {
	const cells = 4
	next := f.visits[at].parent
	if !f.options.Smooth {
		return f.point(next)
	}
	far, place := next, f.place(from)
	for range cells - 1 {
		far = f.visits[far].parent
	}
	// The line starts off the middle of its cell, so it may be that much longer than the field's way.
	allowed := f.visits[at].cost - f.visits[far].cost + f.grid.cost(at)*0.75
	if cost, open := f.straight(place, f.middle(far)); open && cost <= allowed {
		return f.point(far)
	}
	return f.point(next)
}

func (f *Field) refresh() {
	if f.version == f.grid.version {
		return
	}
	f.version, f.seeded = f.grid.version, f.seeded[:0]
	f.walker = f.grid.walkerFor(f.options)
	f.reset(f.grid.count())
	if goal := f.stand(f.goal); f.hasGoal && f.open[goal] {
		f.seed(goal)
	}
}

func (f *Field) seed(index int32) {
	f.seeded = append(f.seeded, f.region(index))
	f.push(index, index, 0, 0)
}

// reach floods until it gets to an index, and reports whether it can.
func (f *Field) reach(index int32) bool {
	if f.settled(index) {
		return true
	}
	if !f.hasGoal || !f.open[index] {
		return false
	}
	if region := f.region(index); !slices.Contains(f.seeded, region) {
		if !f.options.Nearest {
			return false
		}
		f.seed(f.nearest(f.place(f.grid.CellCenter(f.goal)), region, farthest))
	}
	for !f.settled(index) {
		f.spread()
	}
	return true
}

// spread is a step of Dijkstra's algorithm, outwards from the goal.
func (f *Field) spread() {
	at, ok := f.settle()
	if !ok {
		return
	}
	for i := range f.moves {
		m := &f.moves[i]
		next := at + m.offset
		if f.settled(next) || !f.allows(at, m) {
			continue
		}
		if cost := f.visits[at].cost + f.grid.stepCost(at, next, m.length); f.improves(next, cost) {
			f.push(next, at, cost, 0)
		}
	}
}
