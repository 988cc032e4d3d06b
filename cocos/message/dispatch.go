package message

import (
	"runtime"

	"github.com/gocos/gocos/cocos/internal/pace"
)

// flushRounds keeps Flush from chasing listeners that answer each other for ever.
const flushRounds = 100

// burst is the size of batch which shows that a sender is posting flat out.
const burst = 32

// Flush returns once the bus listeners have had everything posted so far, and what
// they posted in answer, up to 100 answers deep. A manual bus calls them here. On
// any other Flush waits for them. Called by one of them, it returns at once.
func (b *Bus) Flush() {
	if b.manual {
		b.flushByHand()
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.calledByListener() {
		return
	}
	for last := b.batches + flushRounds; b.busy && b.batches < last; {
		b.progress.Wait()
	}
}

func (b *Bus) flushByHand() {
	b.mu.Lock()
	nested := b.flushing
	b.flushing = true
	b.mu.Unlock()
	if nested {
		return
	}
	b.onFlush.run()
	b.mu.Lock()
	for round := 0; b.busy && round < flushRounds; round++ {
		b.deliverBatch()
	}
	b.flushing = false
	b.mu.Unlock()
}

// wake runs with the mutex held.
func (b *Bus) wake() {
	b.busy = true
	switch {
	case b.manual:
	case b.stopped == nil:
		b.stopped = make(chan struct{})
		go b.run(b.stopped)
	default:
		b.work.Signal()
	}
}

func (b *Bus) run(stopped chan<- struct{}) {
	// A listener can end this goroutine, as t.Fatal does. Nobody must be left waiting.
	defer func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.closed, b.busy = true, false
		b.progress.Broadcast()
		close(stopped)
	}()
	b.mu.Lock()
	b.goroutine.SetToCurrent()
	for b.busy || !b.closed {
		if b.busy {
			b.deliverBatch()
			b.yieldInBrowser()
		} else {
			b.work.Wait()
		}
	}
	b.mu.Unlock()
}

// yieldInBrowser keeps listeners that answer each other for ever from freezing a page,
// which has one thread and no preemption. It runs with the mutex held.
func (b *Bus) yieldInBrowser() {
	if runtime.GOOS == "js" && b.busy && b.batches%flushRounds == 0 {
		b.mu.Unlock()
		pace.Yield()
		b.mu.Lock()
	}
}

// deliverBatch is entered and left with the mutex held, and lets go of it while the
// listeners run.
func (b *Bus) deliverBatch() {
	batch, typeQueues := b.waiting, b.waitingLanes
	b.waiting, b.waitingLanes = b.batch[:0], b.batchLanes[:0]
	b.batch, b.batchLanes = batch, typeQueues
	for _, l := range typeQueues {
		l.takeBatch()
	}
	b.mu.Unlock()
	for _, l := range batch {
		l.deliverNext()
	}
	for _, l := range typeQueues {
		l.batch.truncate(0)
	}
	if len(batch) >= burst && !b.manual {
		b.spinWait()
	}
	b.mu.Lock()
	b.batches++
	b.busy = len(b.waiting) > 0
	b.progress.Broadcast()
}

// spinWait spends some tens of microseconds away from the mutex. Coming straight back
// during a burst would fight the sender for it, or make it pay to wake us, every few
// messages. No sleep is that short.
func (b *Bus) spinWait() {
	for range 50000 {
		b.version.Load()
	}
}
