package device

import (
	"slices"
	"sync"

	"github.com/gocos/gocos/cocos/event"
)

// taps holds the OnSample functions.
type taps struct {
	mu   sync.Mutex
	list []*tap
}

type tap struct {
	owner *taps
	f     func(Sample)
}

func (t *taps) add(f func(Sample)) event.Handle {
	t.mu.Lock()
	defer t.mu.Unlock()
	added := &tap{t, f}
	t.list = append(t.list, added)
	return event.NewHandle(added)
}

func (p *tap) Cancel() {
	t := p.owner
	t.mu.Lock()
	defer t.mu.Unlock()
	t.list = slices.DeleteFunc(t.list, func(other *tap) bool { return other == p })
}

func (t *taps) show(s *Sample) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, p := range t.list {
		p.f(*s)
	}
}
