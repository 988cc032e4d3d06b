package asset

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
)

// Reload tells the loader that a file has changed, by its path from the root of the
// assets. Each cached asset made from it is decoded again in the background, and a
// later [Loader.Deliver] updates it as its [Kind] says; then so are the assets that
// [Need] it. If the file is half written or gone, the old value stays and the error is
// logged. Any goroutine may call it.
func (l *Loader) Reload(file string) {
	file = path.Clean(file)
	l.mu.Lock()
	defer l.mu.Unlock()
	// The file may be new, and come earlier in the search than the one in use.
	clear(l.places.found)
	for _, e := range l.sortedEntries() {
		if slices.Contains(e.files, file) {
			l.reload(e)
		}
	}
}

// The methods below expect Loader.mu to be held.

func (l *Loader) reload(e *entry) {
	e.pin()
	l.submit(&request{key: e.key, ctx: context.Background(), replaces: e})
}

func (l *Loader) awaitWorkers() {
	for l.workers > 0 {
		l.changed.Wait()
	}
}

func (e *entry) dependsOn(other *entry) bool {
	return slices.ContainsFunc(e.needs, func(need *entry) bool { return need == other || need.dependsOn(other) })
}

func (l *Loader) sortedEntries() []*entry {
	return slices.SortedFunc(maps.Values(l.entries), func(a, b *entry) int {
		return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.kind.name(), b.kind.name()))
	})
}

// decodeAgain makes a fresh entry that stays outside the cache.
func (l *Loader) decodeAgain(r *request) {
	l.await(r.replaces)
	if r.live() {
		r.entry = &entry{key: r.key, finer: r.replaces.finer, pins: 1}
		l.decode(r.entry)
	}
}

// prepareReload leaves out the fresh value's own finish step if it is only to be copied.
func (l *Loader) prepareReload(r *request, allowance *int) bool {
	if l.workers > 0 || !l.finish(r.replaces, allowance) {
		return false
	}
	if r.kind.updatesInPlace() && r.entry.state == decoded {
		return l.finishNeeds(r.entry, allowance)
	}
	return l.finish(r.entry, allowance)
}

func (l *Loader) applyReload(r *request) {
	defer l.end(r)
	current, fresh := r.replaces, r.entry
	if current.state == failed {
		return
	}
	if fresh.dependsOn(current) {
		l.fail(fresh, errCircle)
	}
	if fresh.state == failed {
		// Mending any of the files that it read this time should try again.
		current.files = slices.Compact(slices.Sorted(slices.Values(slices.Concat(current.files, fresh.files))))
		l.unlocked(func() { l.options.Logger.Warn("cannot reload an asset; keeping the old one", "error", fresh.err) })
		return
	}
	l.updating = true
	defer func() { l.updating = false }()
	l.awaitWorkers()
	var value any
	l.unlocked(func() {
		value = r.kind.update(current.value, fresh.value)
		l.followers.notify()
		l.options.Logger.Info("reloaded an asset", "kind", r.kind.name(), "path", r.name)
	})
	l.account(current, -1)
	current.value, current.bytes, current.files = value, fresh.bytes, fresh.files
	l.account(current, +1)
	l.setNeeds(current, fresh.needs...)
	l.evict(fresh)
	if current.evicted {
		l.evict(current) // which lets go of its new needs
	}
	for _, e := range l.sortedEntries() {
		if current.neededBy[e] {
			l.reload(e)
		}
	}
}
