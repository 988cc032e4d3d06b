package nav

import (
	"image"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/internal/must"
)

// FindPath returns the cheapest path between two cells. It reports false, without searching,
// if there is none or either is blocked. Once warm, it allocates nothing for a path of up to 512 corners.
func (g *Grid) FindPath(from, to image.Point, options PathOptions) (Path, bool) {
	g.finder.start(g.walker("nav: FindPath", options), from, to, options)
	g.finder.Step(math.MaxInt)
	return g.finder.Path()
}

// Search is [Grid.FindPath] spread over many calls, by a count of steps and never by the clock.
// It takes 16 bytes for each cell of the grid, so keep one and start it again.
type Search struct {
	grid     *Grid
	from, to image.Point
	options  PathOptions

	walker
	frontier
	goal            int32
	goalSite        image.Point
	jumps           bool
	version, resets uint64 // the grid's, at the start
	running         bool
	// trail is the path that was found, or empty. It holds every cell, and then only the corners.
	trail []int32
	spent []float64 // the cost up to each cell of the trail
	cost  float64
}

// NewSearch returns a search of the grid that has not been started.
func (g *Grid) NewSearch() *Search { return &Search{grid: g} }

// Start begins to look for a path, and drops any search under way.
func (s *Search) Start(from, to image.Point, options PathOptions) {
	s.start(s.grid.walker("nav: Search.Start", options), from, to, options)
}

func (s *Search) restart() { s.start(s.grid.walkerFor(s.options), s.from, s.to, s.options) }

func (s *Search) start(w walker, from, to image.Point, options PathOptions) {
	g := s.grid
	s.walker = w
	s.from, s.to, s.options = from, to, options
	start, goal := s.stand(from), s.stand(to)
	if options.Nearest && s.open[start] && !s.connected(start, goal) {
		goal = s.nearest(s.place(g.CellCenter(to)), s.region(start), farthest)
	}
	s.begin(start, goal)
}

// begin is start for indices on the floor of the search's walker.
func (s *Search) begin(start, goal int32) {
	g := s.grid
	s.goal, s.goalSite = goal, g.site(goal)
	s.version, s.resets = g.version, g.resets
	s.jumps = g.uniform() && len(s.moves) == len(squareSteps) && !s.cutCorners
	s.trail = s.trail[:0]
	s.running = s.connected(start, goal)
	if s.running {
		s.reset(g.count())
		s.push(start, start, 0, 0)
	}
}

// Step goes on for about that many steps, and reports whether the search is over. A step is the
// work of looking round one cell. If the grid changes meanwhile, the path is still open when it
// is found, though it may miss a new short cut.
func (s *Search) Step(steps int) (done bool) {
	must.Count("nav: Search.Step", steps)
	if s.running && s.resets != s.grid.resets {
		s.restart()
	}
	for s.running && steps > 0 {
		at, ok := s.settle()
		switch {
		case !ok || at == s.goal:
			s.finish(ok)
			steps--
		case s.jumps:
			steps -= s.jumpFrom(at)
		default:
			s.expand(at)
			steps--
		}
	}
	return !s.running
}

// Path returns what the search found. It reports false until that is over, or if there is no path.
func (s *Search) Path() (path Path, ok bool) {
	if len(s.trail) == 0 || s.resets != s.grid.resets {
		return path, false
	}
	path.set(s.floor, s.trail, s.cost)
	return path, true
}

// expand is a step of A*.
func (s *Search) expand(at int32) {
	g := s.grid
	cost, site := s.visits[at].cost, g.site(at)
	for i := range s.moves {
		m := &s.moves[i]
		if !s.allows(at, m) {
			continue
		}
		next := at + m.offset
		if total := cost + g.stepCost(at, next, m.length); s.improves(next, total) {
			s.push(next, at, total, s.estimate(site.Add(m.site)))
		}
	}
}

// estimate returns the cost from a site to the goal with nothing in the way.
func (s *Search) estimate(site image.Point) float64 {
	g, by := s.grid, s.goalSite.Sub(site)
	length := float64(g.steps(by))
	switch across := float64(min(abs(by.X), abs(by.Y))); {
	case g.hexagonal:
	case len(s.moves) == len(g.sides):
		length += across
	default:
		length += across * (math.Sqrt2 - 1)
	}
	return length * g.cheapest
}

func (s *Search) finish(found bool) {
	s.running = false
	if !found || !s.retrace() {
		if s.version != s.grid.version {
			s.restart()
		}
		return
	}
	s.cost = s.spent[len(s.spent)-1]
	if s.options.Smooth {
		s.smooth()
	}
	s.keepCorners()
}

// retrace lists every cell of the path with its cost, and reports whether the way is still open.
func (s *Search) retrace() bool {
	g, at := s.grid, s.goal
	s.trail, s.spent = append(s.trail[:0], at), append(s.spent[:0], 0)
	open := s.open[at]
	for open && s.visits[at].parent != at {
		parent := s.visits[at].parent
		back := g.heading(at, parent)
		m := &s.moves[slices.IndexFunc(s.moves, func(m move) bool { return m.site == back })]
		for ; open && at != parent; at += m.offset {
			open = s.allows(at, m)
			s.trail = append(s.trail, at+m.offset)
			s.spent = append(s.spent, s.spent[len(s.spent)-1]+g.stepCost(at, at+m.offset, m.length))
		}
	}
	if !open {
		s.trail = s.trail[:0]
		return false
	}
	slices.Reverse(s.trail)
	slices.Reverse(s.spent)
	total := s.spent[0]
	for i, left := range s.spent {
		s.spent[i] = total - left
	}
	return true
}

// keepCorners drops the cells where the trail goes straight on.
func (s *Search) keepCorners() {
	g, kept := s.grid, s.trail[:1]
	for i := 1; i < len(s.trail); i++ {
		at := s.trail[i]
		if i+1 < len(s.trail) {
			in, out := g.site(at).Sub(g.site(kept[len(kept)-1])), g.site(s.trail[i+1]).Sub(g.site(at))
			if in.X*out.Y == in.Y*out.X {
				continue
			}
		}
		kept = append(kept, at)
	}
	s.trail = kept
}
