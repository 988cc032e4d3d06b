package message

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gocos/gocos/cocos/internal/goroutine"
)

// The errors of a post.
var (
	ErrFull   = errors.New("message: the bus is full; post less, make its listeners faster or raise Options.Capacity")
	ErrClosed = errors.New("message: the bus is closed")
)

// Options describes a bus. The zero value suits a running game.
type Options struct {
	// Manual makes a bus with no goroutine. Its bus listeners run inside Flush and
	// DeliverFrame, on the caller's goroutine.
	Manual bool
	// Now stamps messages, and is called from every goroutine that posts. Nil means
	// time.Now.
	Now func() time.Time
	// Capacity is how many messages may wait for the bus listeners, beside the batch
	// being delivered. Zero means 16,384.
	Capacity int
	// FrameCapacity is how many messages of one type may wait for the next frame.
	// Beyond it the oldest are lost, and counted as missed. Zero means 8,192.
	FrameCapacity int
	// OnPanic is told of each panic in a listener, on that listener's goroutine. Nil
	// means that it is logged with log/slog.
	OnPanic func(Panic)
}

// Panic describes a listener's panic. The listener stays, and the message goes on.
type Panic struct {
	Type  Type
	Value any // what was passed to panic
	Stack string
}

// Bus carries messages. Its goroutine starts with the first message that a bus
// listener wants, and sleeps whenever there is none.
type Bus struct {
	manual                  bool
	now                     func() time.Time // nil for the system's clock
	capacity, frameCapacity int
	onPanic                 func(Panic)
	onFlush, onClose        hooks
	version                 atomic.Uint64 // rises, under mu, with each change of a listener list
	framing                 atomic.Bool
	frame                   frameScratch

	// Owned by whoever delivers to bus listeners.
	batch, batchLanes []*queue

	_ cacheLine

	mu             sync.Mutex
	wall           time.Time
	work, progress sync.Cond
	typeQueues     map[Type]*queue
	recent         *queue
	onBus, inFrame listenerList
	serial         uint64
	waiting        []*queue // one entry a message, in order
	waitingLanes   []*queue // one entry a type
	backlogLanes   []*queue
	batches        uint64        // delivered so far
	busy           bool          // messages are waiting or being delivered
	flushing       bool          // a manual Flush is under way
	stopped        chan struct{} // nil until the goroutine starts
	goroutine      goroutine.ID  // the one that calls the bus listeners
	caller         goroutine.ID  // room for calledByListener, which must not allocate
	closed         bool
}

// New returns an empty bus. A Director has one already.
func New(options Options) *Bus {
	if options.Capacity < 0 || options.FrameCapacity < 0 {
		panic(fmt.Sprintf("message: New: the capacities are %d and %d; neither may be negative", options.Capacity, options.FrameCapacity))
	}
	b := &Bus{
		manual:        options.Manual,
		now:           options.Now,
		capacity:      cmp.Or(options.Capacity, 16384),
		frameCapacity: cmp.Or(options.FrameCapacity, 8192),
		onPanic:       options.OnPanic,
		typeQueues:    map[Type]*queue{},
		frame:         frameScratch{keys: map[uint64]bool{}},
	}
	b.work.L, b.progress.L = &b.mu, &b.mu
	return b
}

// Now returns the time by the clock that stamps messages.
func (b *Bus) Now() time.Time {
	if b.now != nil {
		return b.now()
	}
	return time.Now()
}

// quickNow is time.Now at half the cost, which was most of a post's: it reads the
// monotonic clock each time and the wall clock seldom. It runs with the mutex held.
func (b *Bus) quickNow() time.Time {
	if since := time.Since(b.wall); since < 10*time.Millisecond {
		return b.wall.Add(since)
	}
	b.wall = time.Now()
	return b.wall
}

// Manual reports whether the bus is driven by hand. See [Options].
func (b *Bus) Manual() bool { return b.manual }

// Close runs the OnClose functions, refuses further posts, delivers all that was
// posted before to both kinds of listener, and waits for the bus's goroutine to end.
// Call it on the game goroutine. A second call is harmless. Called by a bus listener it cannot
// wait, and leaves the frame listeners to the next DeliverFrame or Close.
func (b *Bus) Close() {
	b.onClose.finish()
	b.mu.Lock()
	b.closed = true
	stopped := b.stopped
	b.work.Signal()
	byListener := b.calledByListener()
	b.mu.Unlock()
	if byListener {
		return
	}
	if stopped != nil {
		<-stopped
	} else {
		b.Flush()
	}
	b.DeliverFrame()
}

func (b *Bus) reportPanic(t Type, value any) {
	p := Panic{t, value, string(debug.Stack())}
	if b.onPanic != nil {
		b.onPanic(p)
		return
	}
	slog.Error("message: a listener panicked", "type", p.Type, "panic", p.Value, "stack", p.Stack)
}
