package sim

import (
	"unsafe"

	"github.com/gocos/gocos/cocos/internal/prefetch"
)

// FetchAhead is how far down a list of bodies a loop sends for memory.
const FetchAhead = 16

// Fetch sends for the body's place and its first part.
func (b *Body[B]) Fetch() {
	prefetch.Start(unsafe.Pointer(b))
	prefetch.Start(unsafe.Pointer(&b.first.part))
}

// fetchLink sends for what a loop over Live, now at an index, will need to compare a body with its node.
func (w *World[B]) fetchLink(index int) {
	if far := index + 2*FetchAhead; far < len(w.Live) && w.Live[far] != nil {
		prefetch.Start(unsafe.Pointer(w.Live[far]))
		prefetch.Start(unsafe.Pointer(&w.Live[far].link))
	}
	if near := index + FetchAhead; near < len(w.Live) && w.Live[near] != nil {
		prefetch.Start(unsafe.Pointer(w.Live[near].Node))
	}
}
