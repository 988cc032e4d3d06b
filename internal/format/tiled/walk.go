package tiled

import (
	"image"

	"github.com/gocos/gocos/cocos/geom"
)

// Walk calls visit, in the order of drawing, for every tile that may show in view. Reach
// is how far the tiles lie from their anchors. The work depends on the view alone, and not
// on the size of the map.
func (g *Grid) Walk(cells *Cells, reach, view geom.Rect, visit func(anchor geom.Vec, gid GID)) {
	lo, hi := view.Min().Sub(reach.Max()), view.Max().Sub(reach.Min())
	size, bounds := vecOf(g.CellSize), cells.bounds
	w := walker{g, cells}

	switch g.Orientation {
	case Orthogonal:
		seen := within(lo, hi, size, bounds)
		first, step := seen.Min.X, 1
		if g.Leftwards {
			first, step = seen.Max.X-1, -1
		}
		for i := range seen.Dy() {
			row := seen.Min.Y + i
			if g.Upwards {
				row = seen.Max.Y - 1 - i
			}
			w.run(image.Pt(first, row), image.Pt(step, 0), seen.Dx(), visit)
		}

	case Isometric:
		// On the screen, x+y numbers the rows and x-y the columns.
		lo.X, hi.X = lo.X-g.isometricOrigin(), hi.X-g.isometricOrigin()
		seen := within(lo, hi, size.Mul(0.5), image.Rect(
			bounds.Min.X-bounds.Max.Y, bounds.Min.X+bounds.Min.Y, bounds.Max.X-bounds.Min.Y, bounds.Max.X+bounds.Max.Y))
		for sum := seen.Min.Y; sum < seen.Max.Y; sum++ {
			first := max((sum+seen.Min.X)>>1, bounds.Min.X, sum-bounds.Max.Y+1)
			last := min((sum+seen.Max.X)>>1, bounds.Max.X-1, sum-bounds.Min.Y)
			w.run(image.Pt(first, sum-first), image.Pt(1, -1), last-first+1, visit)
		}

	default:
		c := g.comb()
		lo.Y -= size.Y
		seen := within(lo, hi, vecOf(g.turned(image.Pt(c.width, c.pitch))), bounds)
		for row := seen.Min.Y; row < seen.Max.Y; row++ {
			if !g.StaggerX {
				w.run(image.Pt(seen.Min.X, row), image.Pt(1, 0), seen.Dx(), visit)
				continue
			}
			for _, lower := range [...]bool{false, true} {
				first := seen.Min.X
				if c.shifted(first) != lower {
					first++
				}
				w.run(image.Pt(first, row), image.Pt(2, 0), (seen.Max.X-first+1)/2, visit)
			}
		}
	}
}

// within returns the steps of a lattice from lo to hi, with slack for the two steps by
// which a cell's anchor can be off its own.
func within(lo, hi, step geom.Vec, bounds image.Rectangle) image.Rectangle {
	return image.Rectangle{
		image.Pt(floor(lo.X/step.X)-1, floor(lo.Y/step.Y)-2),
		image.Pt(floor(hi.X/step.X)+2, floor(hi.Y/step.Y)+1),
	}.Intersect(bounds)
}

type walker struct {
	grid  *Grid
	cells *Cells
}

// run visits cells that lie evenly spaced along a level line.
func (w walker) run(cell, step image.Point, count int, visit func(geom.Vec, GID)) {
	if !w.cells.mayCross(cell, step) {
		return
	}
	start := w.grid.Anchor(cell)
	stride := w.grid.Anchor(cell.Add(step)).X - start.X
	for i := 0; i < count; {
		end := min(i+stepsInPage(cell, step), count)
		p := w.cells.pages[keyOf(cell)]
		if p == nil {
			cell, i = cell.Add(step.Mul(end-i)), end
		}
		for ; i < end; i++ {
			if gid := p.gids[indexOf(cell)]; gid != 0 {
				visit(geom.V(start.X+float64(i)*stride, start.Y), gid)
			}
			cell = cell.Add(step)
		}
	}
}

// mayCross reports whether a line, level or rising to the right, may meet a page.
func (c *Cells) mayCross(cell, step image.Point) bool {
	if step.Y == 0 {
		return c.rows[keyOf(cell).y]
	}
	diagonal := int32((cell.X + cell.Y) >> pageShift)
	return c.diagonals[diagonal] || c.diagonals[diagonal-1]
}

// stepsInPage returns how many steps take a cell out of its page.
func stepsInPage(cell, step image.Point) int {
	along := func(at, step int) int {
		at &= pageSide - 1
		switch {
		case step > 0:
			return (pageSide-1-at)/step + 1
		case step < 0:
			return at/-step + 1
		}
		return pageSide
	}
	return min(along(cell.X, step.X), along(cell.Y, step.Y))
}

// Repeat calls visit with the top left corner of each copy of an image layer's picture that
// may show in view.
func (l *Layer) Repeat(view geom.Rect, visit func(corner geom.Vec)) {
	if l.Image.Rect.Empty() {
		return
	}
	size := vecOf(l.Image.Rect.Size())
	var first, last image.Point
	if l.RepeatX {
		first.X, last.X = floor(view.X/size.X), floor((view.X+view.W)/size.X)
	}
	if l.RepeatY {
		first.Y, last.Y = floor(view.Y/size.Y), floor((view.Y+view.H)/size.Y)
	}
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			visit(geom.V(float64(x)*size.X, float64(y)*size.Y))
		}
	}
}
