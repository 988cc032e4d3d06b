package event

import (
	"iter"
	"slices"
)

// List holds callbacks of type F in order of adding. The zero List is empty. It
// belongs to one goroutine, and must not be copied once used.
type List[F any] struct {
	// Entries are only appended in place, so a loop's own slice stays valid.
	entries []*entry[F]
}

type entry[F any] struct {
	list     *List[F] // nil once cancelled
	callback F
}

// Add appends a callback.
func (l *List[F]) Add(callback F) Handle {
	e := &entry[F]{l, callback}
	l.entries = append(l.entries, e)
	return Handle{e}
}

// Len returns the number of callbacks.
func (l *List[F]) Len() int { return len(l.entries) }

// All yields the callbacks. One added meanwhile waits for the next loop, and one
// cancelled before its turn is left out.
func (l *List[F]) All() iter.Seq[F] {
	return func(yield func(F) bool) {
		for _, e := range l.entries {
			if e.list != nil && !yield(e.callback) {
				return
			}
		}
	}
}

func (e *entry[F]) Cancel() {
	if e.list == nil {
		return
	}
	entries := e.list.entries
	i := slices.Index(entries, e)
	e.list.entries = slices.Concat(entries[:i], entries[i+1:])
	*e = entry[F]{}
}
