package nav

import (
	"iter"

	"github.com/gocos/gocos/cocos/geom"
)

// Lines yields the ends of lines that picture the grid, for debugging: the edges between open
// and blocked cells, and a stroke in each cell that costs more than 1, or a flat one if less.
func (g *Grid) Lines() iter.Seq2[geom.Vec, geom.Vec] {
	return func(yield func(from, to geom.Vec) bool) {
		ground := g.floors[0]
		line := func(middle, half geom.Vec) bool {
			return yield(g.toPoints.Apply(middle.Sub(half)), g.toPoints.Apply(middle.Add(half)))
		}
		for i, open := range ground.open {
			if !open {
				continue
			}
			index := int32(i)
			for _, side := range g.sides {
				edge := geom.V(-side.plane.Y, side.plane.X).Mul(g.sideLength() / 2)
				if !ground.open[index+side.offset] && !line(ground.middle(index).Add(side.plane.Mul(0.5)), edge) {
					return
				}
			}
			stroke := geom.V(0.2, 0.2)
			if g.cost(index) < 1 {
				stroke.Y = 0
			}
			if g.cost(index) != 1 && !line(ground.middle(index), stroke) {
				return
			}
		}
	}
}

// Lines yields the ends of each straight stretch.
func (p *Path) Lines() iter.Seq2[geom.Vec, geom.Vec] {
	return func(yield func(from, to geom.Vec) bool) {
		var from geom.Vec
		begun := false
		for to := range p.Points() {
			if begun && !yield(from, to) {
				return
			}
			from, begun = to, true
		}
	}
}

// Lines yields the ends of lines that make an arrow in each cell that has been worked out, for debugging.
func (f *Field) Lines() iter.Seq2[geom.Vec, geom.Vec] {
	return func(yield func(from, to geom.Vec) bool) {
		if f.version != f.grid.version {
			return
		}
		for i, v := range f.visits {
			if index := int32(i); f.settled(index) && v.parent != index {
				middle := f.point(index)
				half := f.point(v.parent).Sub(middle).Unit().Mul(0.3 * f.grid.cellWidth)
				tip, barb := middle.Add(half), half.Mul(0.7)
				if !yield(middle.Sub(half), tip) || !yield(tip, tip.Sub(barb.Rotate(30))) || !yield(tip, tip.Sub(barb.Rotate(-30))) {
					return
				}
			}
		}
	}
}

// Lines yields the ends of lines that picture the paths and fields that agents are on, for debugging.
func (c *Crowd) Lines() iter.Seq2[geom.Vec, geom.Vec] {
	return func(yield func(from, to geom.Vec) bool) {
		drawn := map[*Field]bool{}
		for _, a := range c.agents {
			field := a.field
			if a.pursuit != nil {
				field = a.pursuit.field
			}
			switch {
			case !a.enabled || drawn[field]:
			case field != nil:
				drawn[field] = true
				for from, to := range field.Lines() {
					if !yield(from, to) {
						return
					}
				}
			default:
				from := a.Position()
				for _, to := range a.route.points[a.route.next:] {
					if !yield(from, to) {
						return
					}
					from = to
				}
			}
		}
	}
}
