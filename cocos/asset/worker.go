package asset

import "slices"

// The methods in this file expect Loader.mu to be held.

// startWorkers starts workers for the requests that may start. A worker ends when none may.
func (l *Loader) startWorkers() {
	for l.workers < l.options.Workers && l.mayStart() {
		l.workers++
		first := l.dequeue()
		l.running.Go(func() {
			l.mu.Lock()
			defer l.mu.Unlock()
			l.work(first)
			for l.mayStart() {
				l.work(l.dequeue())
			}
			l.workers--
			l.changed.Broadcast()
		})
	}
}

func (l *Loader) dequeue() *request {
	r := l.queue[0]
	l.queue[0] = nil
	l.queue = l.queue[1:]
	return r
}

// mayStart lets the oldest request past the bound, since nothing else is sure to be
// delivered before it.
func (l *Loader) mayStart() bool {
	if len(l.queue) == 0 || l.updating {
		return false
	}
	if l.waitingBytes < l.options.MaxWaitingBytes || !l.queue[0].live() {
		return true
	}
	oldest := slices.IndexFunc(l.requests, (*request).live)
	return oldest < 0 || l.requests[oldest] == l.queue[0]
}

// work finds a request's file, and decodes it unless someone else is doing so.
func (l *Loader) work(r *request) {
	defer l.changed.Broadcast()
	if !r.live() {
		return
	}
	if r.replaces != nil {
		l.decodeAgain(r)
		return
	}
	if r.refines != nil {
		l.decodeFiner(r)
		return
	}
	var file string
	var finer []variantFile
	var err error
	l.unlocked(func() {
		err = recovering(func() (err error) {
			file, err = r.places.find(r.kind, r.name)
			finer = r.places.finerThan(file, r.kind, r.name)
			return err
		})
	})
	switch {
	case !r.live():
	case err != nil:
		r.err = describe(r.kind, r.name, err)
	default:
		r.places.found[r.key] = file
		var isNew bool
		r.entry, isNew = l.acquire(key{r.kind, file})
		if isNew {
			r.entry.finer = finer
			l.decode(r.entry)
		}
	}
}
