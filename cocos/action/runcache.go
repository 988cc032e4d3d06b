package action

// runCache holds a manager's cached runs, by the index of their runner. It is an interface that
// the steps supply, so that a game with no step that can be cached links none of its code.
type runCache interface {
	// step stands in for [Runner.step].
	step(m *Manager, r *Runner, index int)
	// abandon tidies up after a step that a panic has cut short.
	abandon(r *Runner, index int)
	// evict writes a runner's cached run back.
	evict(r *Runner)
	// move follows a runner to a lower index.
	move(from, to int)
}

// uncache brings a cached run up to date, and leaves it to be advanced in the plain way.
// It is not inlined, as a copy in each caller would add to the size of every game.
//
//go:noinline
func (r *Runner) uncache() {
	if r.cached {
		r.manager.cache.evict(r)
	}
}

type cachedRuns struct {
	entries []cachedRun // it grows only between steps, which point into it
}

func newRunCache() runCache { return new(cachedRuns) }

func (all *cachedRuns) step(m *Manager, r *Runner, index int) {
	for index >= len(all.entries) {
		all.entries = append(all.entries, cachedRun{})
	}
	c := &all.entries[index]
	if c.clock != nil && c.advance(m, r) {
		return
	}
	r.uncache()
	r.step(m)
	if m.runners[index] == r {
		c.fill(r, m.tick)
	}
}

func (all *cachedRuns) abandon(r *Runner, index int) {
	r.uncache()
	if index < len(all.entries) {
		all.entries[index] = cachedRun{}
	}
}

func (all *cachedRuns) evict(r *Runner) { all.entries[r.index].evict(r) }

func (all *cachedRuns) move(from, to int) {
	all.entries[to] = all.entries[from]
	all.entries[from] = cachedRun{}
}
