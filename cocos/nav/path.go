package nav

import (
	"image"
	"iter"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

// Path is a way from one cell to another. It is a value that no later search changes.
// The zero Path is empty.
type Path struct {
	// Cost is the sum of its steps, which is its length in cells where each costs 1.
	Cost float64

	lattice lattice
	shift   geom.Vec
	// The corners lie in the path itself, so that a search need not allocate, unless there are too many.
	count int
	few   [512]int32
	many  []int32
}

func (p *Path) set(f *floor, corners []int32, cost float64) {
	p.Cost, p.lattice, p.shift, p.count = cost, f.grid.lattice, f.shift, len(corners)
	if copy(p.few[:], corners) < len(corners) {
		p.many = slices.Clone(corners)
	}
}

func (p *Path) corners() []int32 {
	if p.many != nil {
		return p.many
	}
	return p.few[:p.count]
}

// Points yields the start, each place where the path turns, and the end, in points. They are the
// middles of cells, or their corners for an agent that is an even number of squares wide.
func (p *Path) Points() iter.Seq[geom.Vec] {
	return func(yield func(geom.Vec) bool) {
		l := &p.lattice
		for _, index := range p.corners() {
			if !yield(l.toPoints.Apply(l.plane(l.site(index)).Add(p.shift))) {
				return
			}
		}
	}
}

// Cells yields each cell that the path crosses, from the start to the end.
func (p *Path) Cells() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		l, corners := &p.lattice, p.corners()
		if len(corners) == 0 || !yield(l.cellOf(corners[0])) {
			return
		}
		for i, to := range corners[1:] {
			from := corners[i]
			going := l.trace(l.plane(l.site(from)), l.plane(l.site(to)), func(index int32, share float64) bool {
				return index == from || share < 1e-9 || yield(l.cellOf(index))
			})
			if !going {
				return
			}
		}
	}
}
