package asset

import (
	"context"
	"math"
)

// request is a callback that is owed. Loader.mu guards it.
type request struct {
	key      // a nil kind loads nothing, and only waits its turn
	ctx      context.Context
	places   *places
	group    *Group
	replaces *entry // for a reload, the pinned entry to update
	refines  *entry // for a finer variant, the pinned entry to refine
	entry    *entry // pinned; nil until the file is found
	err      error  // why there is no entry
	callback func(value any, err error)
	ended    bool
}

func (r *request) live() bool { return !r.ended && r.ctx.Err() == nil }

// arrived reports whether the workers have done their part.
func (r *request) arrived() bool {
	return r.kind == nil || r.err != nil || r.entry != nil && r.entry.state != decoding
}

func (r *request) result() (any, error) {
	if r.entry == nil {
		return nil, r.err
	}
	return r.entry.value, r.entry.err
}

// Load returns an asset at once, from the cache or by decoding and finishing it now,
// which can cost frames. If a worker is already on the file, it waits for that.
func Load[T any](l *Loader, k *Kind[T], name string) (T, error) {
	k.check("Load")
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return typed[T](nil), ErrClosed
	}
	if e := l.known(l.places, key{k, name}); e != nil && e.state == ready {
		return typed[T](e.value), nil
	}
	r := &request{key: key{k, name}, ctx: context.Background(), places: l.places}
	defer l.end(r)
	l.work(r)
	l.complete(r)
	value, err := r.result()
	return typed[T](value), err
}

// LoadAsync loads an asset in the background. A later [Loader.Deliver] calls done
// exactly once, with the value or an error, even if the asset was cached; but never
// once ctx is cancelled or the loader closed. Callbacks come in request order within a
// context. Requests for one file share one decode. A nil done only fills the cache,
// and logs a failure.
func LoadAsync[T any](ctx context.Context, l *Loader, k *Kind[T], name string, done func(T, error)) {
	k.check("LoadAsync")
	checkContext(ctx, "LoadAsync")
	l.mu.Lock()
	defer l.mu.Unlock()
	l.submit(&request{key: key{k, name}, ctx: ctx, callback: func(value any, err error) {
		if done != nil {
			done(typed[T](value), err)
		} else if err != nil {
			l.options.Logger.Error("cannot load an asset", "error", err)
		}
	}})
}

func checkContext(ctx context.Context, call string) {
	if ctx == nil {
		panic("asset: " + call + ": the context is nil; pass a scene's, a node's or context.Background()")
	}
}

// The methods below expect Loader.mu to be held.

// known returns the entry that a name led to before, if it is still there.
func (l *Loader) known(p *places, k key) *entry {
	file, ok := p.found[k]
	if !ok {
		return nil
	}
	return l.entries[key{k.kind, file}]
}

func (l *Loader) submit(r *request) {
	if l.closed || !r.live() {
		l.end(r)
		return
	}
	r.places = l.places
	l.requests = append(l.requests, r)
	if r.kind == nil {
		return
	}
	if e := l.known(r.places, r.key); e != nil && r.replaces == nil {
		r.entry = e
		e.pin()
		return
	}
	l.queue = append(l.queue, r)
	l.startWorkers()
}

// end lets go of what a request holds. It stays listed until the next sweep.
func (l *Loader) end(r *request) {
	if r.ended {
		return
	}
	r.ended, r.callback = true, nil
	for _, e := range [...]*entry{r.entry, r.replaces, r.refines} {
		if e != nil {
			l.unpin(e)
		}
	}
}

// complete waits for a request and finishes it, however long that takes.
func (l *Loader) complete(r *request) {
	for r.live() && !r.arrived() {
		l.startWorkers()
		l.changed.Wait()
	}
	for done := false; !done && r.live(); {
		if r.replaces != nil || r.refines != nil {
			l.awaitWorkers()
		}
		allowance := math.MaxInt32
		done = l.prepare(r, &allowance)
	}
}

// prepare reports whether a request that has arrived is fit for its callback.
func (l *Loader) prepare(r *request, allowance *int) bool {
	switch {
	case r.entry == nil:
		return true
	case r.refines != nil && l.workers > 0:
		return false // a decoder may be reading the value to be refined
	case r.replaces != nil:
		return l.prepareReload(r, allowance)
	}
	return l.finish(r.entry, allowance)
}
