package nav

import (
	"image"
	"slices"
)

// regions numbers the parts of a floor that are cut off from each other. A diagonal step always
// has a way round by two straight ones, so only the sides of cells count.
type regions struct {
	labels []int32 // for each index, and 0 where it is blocked
	// merged leads from each label to one that it has been joined to, or to itself.
	merged []int32
	valid  bool
}

const anyRegion = -1

// Reachable reports whether there is a path between two cells, without searching for it.
func (g *Grid) Reachable(from, to image.Point, options PathOptions) bool {
	w := g.walker("nav: Reachable", options)
	return w.connected(w.stand(from), w.stand(to))
}

// Nearest returns the cell that is closest to a goal, as the crow flies, of those that can be
// reached from a start. There is none if the start is blocked.
func (g *Grid) Nearest(from, to image.Point, options PathOptions) (image.Point, bool) {
	w := g.walker("nav: Nearest", options)
	start := w.stand(from)
	switch {
	case !w.open[start]:
		return image.Point{}, false
	case w.connected(start, w.stand(to)):
		return to, true
	}
	return g.cellOf(w.nearest(w.place(g.CellCenter(to)), w.region(start), farthest)), true
}

func (f *floor) connected(a, b int32) bool {
	return f.open[a] && f.open[b] && f.region(a) == f.region(b)
}

func (f *floor) region(index int32) int32 {
	r := &f.regions
	if !r.valid {
		f.label()
	}
	label := r.labels[index]
	for r.merged[label] != label {
		r.merged[label] = r.merged[r.merged[label]]
		label = r.merged[label]
	}
	return label
}

func (r *regions) newLabel() int32 {
	label := int32(len(r.merged))
	r.merged = append(r.merged, label)
	return label
}

// label floods each region afresh.
func (f *floor) label() {
	r, g := &f.regions, f.grid
	r.labels = slices.Grow(r.labels[:0], len(f.open))[:len(f.open)]
	clear(r.labels)
	r.merged, r.valid = append(r.merged[:0], 0), true
	for seed, open := range f.open {
		if !open || r.labels[seed] != 0 {
			continue
		}
		label := r.newLabel()
		r.labels[seed] = label
		stack := g.stack[:0]
		stack = append(stack, int32(seed))
		for len(stack) > 0 {
			at := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for i := range g.sides {
				if next := at + g.sides[i].offset; f.open[next] && r.labels[next] == 0 {
					r.labels[next] = label
					stack = append(stack, next)
				}
			}
		}
		g.stack = stack
	}
}

// updateRegions follows the change of a cell. Only one that may have cut a region in two needs a new flood.
func (f *floor) updateRegions(index int32) {
	r := &f.regions
	if !r.valid {
		return
	}
	r.labels[index] = 0
	if !f.open[index] {
		r.valid = !f.maySplit(index)
		return
	}
	for _, side := range f.grid.sides {
		switch region := f.region(index + side.offset); {
		case region == 0:
		case r.labels[index] == 0:
			r.labels[index] = region
		default:
			r.merged[region] = r.labels[index]
		}
	}
	if r.labels[index] == 0 {
		r.labels[index] = r.newLabel()
		r.valid = len(r.merged) <= len(r.labels) // or unused labels would pile up
	}
}

// maySplit reports whether the open neighbours of a cell are not all joined round it.
func (f *floor) maySplit(index int32) bool {
	sides, groups := f.grid.sides, 0
	for i, side := range sides {
		next := sides[(i+1)%len(sides)]
		joined := f.open[index+next.offset] && (f.grid.hexagonal || f.open[index+side.offset+next.offset])
		if f.open[index+side.offset] && !joined {
			groups++
		}
	}
	return groups > 1
}
