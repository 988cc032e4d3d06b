package message

import "github.com/gocos/gocos/cocos/internal/grow"

// FrameOptions describes a frame listener. The zero value hears every message, at
// Normal priority.
type FrameOptions struct {
	_ grow.Room

	Priority Priority
	// Latest asks for only the newest message of each type in a tick, or of each key
	// where the topic has one. The older ones do not count as missed.
	Latest bool
}

// FrameListener is a listener that runs on the game goroutine, during
// [Bus.DeliverFrame], and so may touch nodes. It starts dormant. A node that owns one
// keeps it attached while the node is in a scene.
type FrameListener struct{ Listener }

// InFrame returns a dormant frame listener for a set of categories or types. For one
// topic, use [Topic.InFrame].
func InFrame(filter Filter, options FrameOptions, listen func(Any)) *FrameListener {
	l := newFrameListener(options)
	l.prepareUntyped(options.Priority, filter, listen)
	return l
}

func newFrameListener(options FrameOptions) *FrameListener {
	return &FrameListener{Listener{inFrame: true, slot: slot{latest: options.Latest}}}
}

// Attach makes the listener live on a bus, last among those of its priority. It
// hears what reaches the frame from now on. Attaching a cancelled listener, or one
// that is on that bus already, does nothing.
func (l *FrameListener) Attach(b *Bus) { l.attach(b) }

// Detach makes the listener dormant at once. It hears and misses nothing, and the bus
// keeps no reference to it. Detaching and attaching again allocate nothing.
func (l *FrameListener) Detach() {
	l.setup.Lock()
	defer l.setup.Unlock()
	l.leave()
}
