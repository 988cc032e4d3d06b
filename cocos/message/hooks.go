package message

import (
	"slices"
	"sync"

	"github.com/gocos/gocos/cocos/event"
)

// OnClose has Close call f while posts are still taken, so that what feeds the bus
// ends with it. The last function added runs first. If Close has begun, f runs now.
func (b *Bus) OnClose(f func()) event.Handle {
	handle, ok := b.onClose.add(f)
	if !ok {
		f()
	}
	return handle
}

// OnFlush has a manual bus call f at the start of each Flush, for work that would
// otherwise need a goroutine, such as polling. Any other bus never calls it.
func (b *Bus) OnFlush(f func()) event.Handle {
	handle, _ := b.onFlush.add(f)
	return handle
}

// hooks is a list of functions that any goroutine may change.
type hooks struct {
	mu       sync.Mutex
	list     []*hook // never changed in place
	finished bool
}

type hook struct {
	owner *hooks
	f     func()
}

func (h *hooks) add(f func()) (handle event.Handle, ok bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.finished {
		return handle, false
	}
	added := &hook{h, f}
	h.list = append(slices.Clip(h.list), added)
	return event.NewHandle(added), true
}

func (k *hook) Cancel() {
	h := k.owner
	h.mu.Lock()
	defer h.mu.Unlock()
	if i := slices.Index(h.list, k); i >= 0 {
		h.list = slices.Concat(h.list[:i], h.list[i+1:])
	}
}

func (h *hooks) run() {
	h.mu.Lock()
	list := h.list
	h.mu.Unlock()
	for _, k := range list {
		k.f()
	}
}

// finish runs the functions once, last first.
func (h *hooks) finish() {
	h.mu.Lock()
	list := h.list
	h.list, h.finished = nil, true
	h.mu.Unlock()
	for _, k := range slices.Backward(list) {
		k.f()
	}
}
