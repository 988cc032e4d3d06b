package asset

import (
	"slices"
	"time"
)

// Deliver finishes loads and runs their callbacks; the Director calls it once a tick.
// It never waits for a worker. It stops once the budget of time or
// [Options.FinishBytes] is spent, but always takes one step if there is one to take.
// Requests made by the callbacks wait for the next call.
func (l *Loader) Deliver(budget time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.requests) == 0 {
		return
	}
	l.beginDelivery()
	defer l.endDelivery()

	start := time.Now()
	allowance := l.options.FinishBytes
	clear(l.stalled)
	for _, r := range l.requests {
		if !r.live() {
			continue
		}
		// Contexts need not be comparable, so their channels stand for them.
		context := r.ctx.Done()
		before := allowance
		// A request is finished even out of turn, which makes room for the workers.
		deliverable := r.arrived() && l.prepare(r, &allowance) && !l.stalled[context]
		if deliverable {
			l.call(r)
		} else {
			l.stalled[context] = true
		}
		if (deliverable || allowance != before) && time.Since(start) >= budget {
			return
		}
	}
}

// DeliverNext waits for the n oldest pending requests made before the call, and
// delivers them in order. No clock is involved, so a test gets its loads on the same
// ticks on every run. Finer variants are all delivered, and do not count.
func (l *Loader) DeliverNext(n int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.requests) == 0 {
		return
	}
	l.beginDelivery()
	defer l.endDelivery()

	for _, r := range l.requests {
		switch {
		case r.refines != nil:
			l.complete(r)
			l.call(r)
		case n > 0:
			l.complete(r)
			if r.live() {
				l.call(r)
				n--
			}
		}
	}
}

func (l *Loader) beginDelivery() {
	if l.delivering {
		panic("asset: a load callback asked for delivery; let it return first, or use Load")
	}
	l.sweep()
	l.delivering = true
}

func (l *Loader) endDelivery() {
	l.delivering = false
	l.sweep()
	l.startWorkers()
	if l.followers.due {
		l.followers.due = false
		l.unlocked(l.followers.notify)
	}
}

// sweep ends the requests that were cancelled, and unlists those that have ended.
func (l *Loader) sweep() {
	for _, r := range l.requests {
		if !r.ended && !r.live() {
			if r.group != nil {
				r.group.release()
			}
			l.end(r)
		}
	}
	if !l.delivering {
		l.requests = slices.DeleteFunc(l.requests, func(r *request) bool { return r.ended })
	}
}

func (l *Loader) call(r *request) {
	if !r.live() {
		return
	}
	if r.replaces != nil {
		l.applyReload(r)
		return
	}
	if r.refines != nil {
		l.applyFiner(r)
		return
	}
	if l.tap != nil {
		l.tap(r.name, l.olderNamesakes(r))
	}
	callback := r.callback
	value, err := r.result()
	if r.group != nil && r.entry != nil && err == nil {
		r.group.hold(r.entry)
	}
	if err == nil && r.entry != nil {
		l.refine(r.entry) // the scale may have grown meanwhile
	}
	l.end(r)
	l.unlocked(func() { callback(value, err) })
}
