package action

// DropCache forgets the copies that the latest tick made, and returns how many there were.
// Called after every tick, it makes each run advance in the plain way.
func DropCache(m *Manager) (dropped int) {
	for _, r := range m.runners {
		if r != nil && r.cached {
			r.cached = false
			dropped++
		}
	}
	if cache, ok := m.cache.(*cachedRuns); ok {
		clear(cache.entries)
	}
	return dropped
}
