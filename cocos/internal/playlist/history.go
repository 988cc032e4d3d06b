package playlist

// A rewind goes back through this many changes of animation.
const mostRemembered = 16

// History is a stack that forgets its oldest. It has all its room from the start, so that no change
// of state allocates.
type History[T any] struct {
	ring       *[mostRemembered]T
	top, count int
}

// NewHistory returns an empty history.
func NewHistory[T any]() History[T] { return History[T]{ring: new([mostRemembered]T)} }

// Len returns the number of entries.
func (h *History[T]) Len() int { return h.count }

// Clear forgets every entry.
func (h *History[T]) Clear() { h.count = 0 }

// Push adds an entry.
func (h *History[T]) Push(entry T) {
	h.top = (h.top + 1) % mostRemembered
	h.ring[h.top], h.count = entry, min(h.count+1, mostRemembered)
}

// Pop takes the newest entry.
func (h *History[T]) Pop() T {
	entry := h.ring[h.top]
	h.top, h.count = (h.top+mostRemembered-1)%mostRemembered, h.count-1
	return entry
}

// Back returns the entry that has so many newer ones.
func (h *History[T]) Back(newer int) *T {
	return &h.ring[(h.top+mostRemembered-newer)%mostRemembered]
}

// Room returns the whole store, with any entries that have been popped or cleared.
func (h *History[T]) Room() []T { return h.ring[:] }
