package process

import (
	"maps"
	"slices"
	"sync"
)

// UnsavedStores holds the stores whose changes would be lost if the process ended now.
var UnsavedStores StoreSet

// Store is a storage.Store.
type Store interface{ Flush() error }

// StoreSet is a set that any goroutine may use.
type StoreSet struct {
	mu     sync.Mutex
	stores map[Store]bool
}

// Add puts a store in the set.
func (set *StoreSet) Add(s Store) {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.stores == nil {
		set.stores = map[Store]bool{}
	}
	set.stores[s] = true
}

// Remove takes a store out of the set.
func (set *StoreSet) Remove(s Store) {
	set.mu.Lock()
	defer set.mu.Unlock()
	delete(set.stores, s)
}

// All returns the stores, in no order.
func (set *StoreSet) All() []Store {
	set.mu.Lock()
	defer set.mu.Unlock()
	return slices.Collect(maps.Keys(set.stores))
}
