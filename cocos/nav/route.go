package nav

import (
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// route is a path that an agent is on.
type route struct {
	points []geom.Vec
	next   int
	// A chase finds another when its goal's cell or the grid's version is no longer this.
	goal    image.Point
	version uint64
}

// plan finds the way from a point to as near another as can be.
func (r *route) plan(w *walker, from, to geom.Vec, options PathOptions) {
	g := w.grid
	*r = route{points: r.points[:0], goal: g.CellAt(to), version: g.version}
	start, ok := w.footing(w.place(from))
	if !ok {
		return
	}
	goal := w.stand(r.goal)
	if !w.connected(start, goal) {
		goal = w.nearest(w.place(g.CellCenter(r.goal)), w.region(start), farthest)
	}
	s := &g.finder
	s.walker, s.options = *w, options
	s.begin(start, goal)
	s.Step(math.MaxInt)
	for _, index := range s.trail {
		r.points = append(r.points, w.point(index))
	}
}

// advance passes the points that an agent has got to, and reports whether it can go straight to
// the next. A point counts as passed from a little way off, or a crowd would queue for it.
func (r *route) advance(w *walker, at geom.Vec) (onCourse bool) {
	const near, there = 1.5, 0.25 // cells
	place := w.place(at)
	for r.next < len(r.points)-1 {
		distance := place.Dist(w.place(r.points[r.next]))
		if distance > there {
			if distance > near {
				break
			}
			if _, open := w.straight(place, w.place(r.points[r.next+1])); !open {
				break
			}
		}
		r.next++
	}
	if len(r.points) == 0 {
		return false
	}
	// The line is thin and may graze a corner, since the agent will slide round that.
	start, _ := w.footing(place)
	if w.grid.index(w.grid.siteAt(place)) != start {
		place = w.middle(start)
	}
	return w.grid.trace(place, w.place(r.points[r.next]), func(index int32, share float64) bool {
		return w.open[index] || share < 1e-9
	})
}

// left returns the length of the rest of the route.
func (r *route) left(at geom.Vec) (length float64) {
	for _, p := range r.points[r.next:] {
		length += at.Dist(p)
		at = p
	}
	return length
}
