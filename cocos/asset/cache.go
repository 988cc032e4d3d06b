package asset

// Entry describes a cached asset.
type Entry[T any] struct {
	Path  string // where its file was found, from the root of the assets
	Value T
	Bytes int64
	Held  bool // a group or a pending request wants it, so it cannot be removed
}

// Cached lists the cached assets of a kind, sorted by path.
func Cached[T any](l *Loader, k *Kind[T]) []Entry[T] {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sweep()
	l.releaseDroppedGroups()
	var list []Entry[T]
	for _, e := range l.sortedEntries() {
		if e.kind == k && e.state == ready {
			list = append(list, Entry[T]{e.name, typed[T](e.value), e.bytes, e.pins > 0})
		}
	}
	return list
}

// Bytes returns the memory held by the cached assets of a kind. It does not allocate.
func Bytes[T any](l *Loader, k *Kind[T]) int64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.cachedBytes[k]
}

// Remove takes the asset that a name stands for out of the cache, along with the
// assets that [Need] it, and reports whether it did. What a [Group] or a pending
// request holds stays. Values in use keep working, and are collected once dropped.
func Remove[T any](l *Loader, k *Kind[T], name string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sweep()
	l.releaseDroppedGroups()
	e, places := l.known(l.places, key{k, name}), l.places
	if e == nil {
		var file string
		l.unlocked(func() { file, _ = places.find(k, name) }) // what cannot be found is not cached
		e = l.entries[key{k, file}]
	}
	return l.remove(e)
}

// RemoveFunc does as [Remove] for each cached asset of a kind that unwanted returns
// true for, and returns how many of that kind it removed.
func RemoveFunc[T any](l *Loader, k *Kind[T], unwanted func(Entry[T]) bool) int {
	before := Cached(l, k)
	for _, cached := range before {
		if !cached.Held && unwanted(cached) {
			l.mu.Lock()
			l.remove(l.entries[key{k, cached.Path}])
			l.mu.Unlock()
		}
	}
	return len(before) - len(Cached(l, k))
}

// remove takes the dependants too, or they would keep the memory out of sight.
func (l *Loader) remove(e *entry) bool {
	if e == nil || e.pins > 0 {
		return false
	}
	l.evict(e)
	for dependant := range e.neededBy {
		l.remove(dependant)
	}
	return true
}
