package asset

import (
	"context"
	"errors"
	"fmt"
	"weak"

	"github.com/gocos/gocos/cocos/event"
)

// Group loads assets of mixed kinds together, with all that they refer to, and keeps
// them cached until it is released, or collected because the game has dropped it. Fill it with
// [Preload], then call [Group.Start].
type Group struct {
	loader     *Loader
	requests   []*request
	holding    *holding // nil until it holds something
	errs       []error
	progress   Progress
	onProgress event.List[func(Progress)]
	started    bool
	released   bool
}

// Progress is how far a [Group] has got.
type Progress struct {
	Done, Total int    // failures count as done
	Name        string // the latest asset
	Err         error  // why that one failed, or nil
}

// Fraction returns the share that is done, from 0 to 1. It is 1 for an empty group.
func (p Progress) Fraction() float64 {
	if p.Total == 0 {
		return 1
	}
	return float64(p.Done) / float64(p.Total)
}

// Ref is an asset of a [Group].
type Ref[T any] struct {
	name    string
	value   T
	err     error
	arrived bool
}

// Value returns the asset, or the zero T if it failed. It panics if the group has not
// got as far as it.
func (r *Ref[T]) Value() T {
	if !r.arrived {
		panic(fmt.Sprintf("asset: Value: %q has not loaded yet; wait for the callback of Group.Start", r.name))
	}
	return r.value
}

// Done reports whether the asset has loaded or failed.
func (r *Ref[T]) Done() bool { return r.arrived }

// Err returns why the asset failed, or nil.
func (r *Ref[T]) Err() error { return r.err }

// NewGroup returns an empty group.
func (l *Loader) NewGroup() *Group { return &Group{loader: l} }

// Preload adds an asset to a group that has not started.
func Preload[T any](g *Group, k *Kind[T], name string) *Ref[T] {
	k.check("Preload")
	if g.started {
		panic(fmt.Sprintf("asset: Preload: the group has started; add %q before Start, or to a new group", name))
	}
	ref := &Ref[T]{name: name}
	g.progress.Total++
	g.requests = append(g.requests, &request{key: key{k, name}, callback: func(value any, err error) {
		ref.value, ref.err, ref.arrived = typed[T](value), err, true
		g.advance(name, err)
	}})
	return ref
}

// OnProgress adds a callback that runs after each asset, in the order of [Preload].
func (g *Group) OnProgress(f func(Progress)) event.Handle { return g.onProgress.Add(f) }

// Progress returns how far the group has got.
func (g *Group) Progress() Progress { return g.progress }

// Start begins loading, by the rules of [LoadAsync]. When every asset has loaded or
// failed, done gets nil or the failures joined; a nil done logs them. Cancelling ctx
// before then releases the group. Cancelling it later does not, so a group outlives
// the loading screen that started it.
func (g *Group) Start(ctx context.Context, done func(error)) {
	checkContext(ctx, "Start")
	if g.started {
		panic("asset: Start: the group has already started; make a new one")
	}
	g.started = true
	if g.released {
		return
	}
	l := g.loader
	g.requests = append(g.requests, &request{callback: func(any, error) {
		g.requests = nil
		if err := errors.Join(g.errs...); done != nil {
			done(err)
		} else if err != nil {
			l.options.Logger.Error("cannot load a group of assets", "error", err)
		}
	}})
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, r := range g.requests {
		r.ctx, r.group = ctx, g
		l.submit(r)
	}
}

// Release stops any loading, with no more callbacks, and lets the group's assets be
// removed from the cache. It removes none itself. Releasing again does nothing.
func (g *Group) Release() {
	g.loader.mu.Lock()
	defer g.loader.mu.Unlock()
	g.release()
}

func (g *Group) release() {
	for _, r := range g.requests {
		g.loader.end(r)
	}
	if g.holding != nil {
		g.loader.release(g.holding)
	}
	g.requests, g.holding, g.released = nil, nil, true
}

// holding is what a group has pinned. The loader keeps it, to unpin that if the group is dropped.
type holding struct {
	group   weak.Pointer[Group]
	entries []*entry
}

func (g *Group) hold(e *entry) {
	if g.holding == nil {
		g.holding = &holding{group: weak.Make(g)}
		g.loader.holdings[g.holding] = true
	}
	e.pin()
	g.holding.entries = append(g.holding.entries, e)
}

func (l *Loader) release(h *holding) {
	delete(l.holdings, h)
	for _, e := range h.entries {
		l.unpin(e)
	}
}

func (l *Loader) releaseDroppedGroups() {
	for h := range l.holdings {
		if h.group.Value() == nil {
			l.release(h)
		}
	}
}

func (g *Group) advance(name string, err error) {
	g.progress.Done++
	g.progress.Name, g.progress.Err = name, err
	if err != nil {
		g.errs = append(g.errs, err)
	}
	for f := range g.onProgress.All() {
		if !g.released {
			f(g.progress)
		}
	}
}
