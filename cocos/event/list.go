package event

import "iter"

// List holds callbacks of type F in order of adding. The zero List is empty. It
// belongs to one goroutine, and must not be copied once used.
type List[F any] struct {
	// Entries are only appended in place, so a loop's own slice stays valid.
	entries []*entry[F]
	// Cancelled entries stay until they outnumber the rest, so that cancelling costs
	// the same however long the list is.
	cancelled int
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
func (l *List[F]) Len() int { return len(l.entries) - l.cancelled }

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

// Cursor returns a place before the first callback, for a loop that may be interrupted and
// taken up again elsewhere. It leaves out the same callbacks as All.
func (l *List[F]) Cursor() Cursor[F] { return Cursor[F]{l.entries} }

// Cursor is a place in a [List]. The zero Cursor is at the end.
type Cursor[F any] struct{ rest []*entry[F] }

// Next returns the next callback, if there is one, and moves past it.
func (c *Cursor[F]) Next() (callback F, ok bool) {
	for len(c.rest) > 0 {
		e := c.rest[0]
		c.rest = c.rest[1:]
		if e.list != nil {
			return e.callback, true
		}
	}
	c.rest = nil
	return callback, false
}

func (e *entry[F]) Cancel() {
	l := e.list
	if l == nil {
		return
	}
	*e = entry[F]{}
	l.cancelled++
	if l.cancelled > l.Len() {
		l.compact()
	}
}

// compact drops the cancelled entries. It copies, as a loop may be using the old slice.
func (l *List[F]) compact() {
	live := make([]*entry[F], 0, l.Len())
	for _, e := range l.entries {
		if e.list != nil {
			live = append(live, e)
		}
	}
	l.entries, l.cancelled = live, 0
}
