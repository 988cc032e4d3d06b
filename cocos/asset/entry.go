package asset

import (
	"errors"
	"fmt"
)

var errCircle = errors.New("the files refer to each other in a circle; remove one reference")

type key struct {
	kind kind
	name string
}

type state uint8

const (
	decoding state = iota
	decoded        // waiting for its finish step
	ready
	failed
)

// entry is one asset, on its way or in the cache. Loader.mu guards it, and the
// methods in this file expect that lock to be held.
type entry struct {
	key
	state    state
	value    any
	err      error
	bytes    int64
	finished int64    // how much of bytes the finish step has dealt with
	files    []string // what it was made from
	needs    []*entry
	neededBy map[*entry]bool
	finer    []variantFile // what may take its place when the scale grows
	waitsFor *entry        // what its decoder is waiting for, to detect a circle
	pins     int           // requests, groups, its decoder, and pinned entries that need it
	evicted  bool
	refining bool
}

// acquire returns a pinned entry. If it is new, the caller must decode it.
func (l *Loader) acquire(k key) (e *entry, isNew bool) {
	e, ok := l.entries[k]
	if !ok {
		e = &entry{key: k}
		l.entries[k] = e
	}
	e.pin()
	return e, !ok
}

func (e *entry) pin() {
	e.pins++
	if e.pins == 1 {
		for _, need := range e.needs {
			need.pin()
		}
	}
}

// unpin also drops an entry that nobody waits for any more, so what is cached does not
// depend on how far the workers had got when a request was cancelled.
func (l *Loader) unpin(e *entry) {
	e.pins--
	if e.pins > 0 {
		return
	}
	for _, need := range e.needs {
		l.unpin(need)
	}
	if e.state != ready {
		l.evict(e)
	}
}

func (l *Loader) evict(e *entry) {
	if l.entries[e.key] == e {
		delete(l.entries, e.key)
	}
	l.account(e, -1)
	e.evicted = true
	for _, need := range e.needs {
		delete(need.neededBy, e)
	}
}

// addNeed is for an entry that is pinned.
func (e *entry) addNeed(need *entry) {
	if need.neededBy == nil {
		need.neededBy = map[*entry]bool{}
	}
	need.neededBy[e] = true
	e.needs = append(e.needs, need)
	need.pin()
}

// setNeeds is for an entry that is pinned.
func (l *Loader) setNeeds(e *entry, needs ...*entry) {
	before := e.needs
	e.needs = nil
	for _, need := range before {
		delete(need.neededBy, e)
	}
	for _, need := range needs {
		e.addNeed(need)
	}
	for _, need := range before {
		l.unpin(need)
	}
}

// account adds e to the byte counts, or with a sign of -1 takes it out.
func (l *Loader) account(e *entry, sign int64) {
	switch {
	case e.evicted:
	case e.state == decoded:
		l.waitingBytes += sign * e.bytes
	case e.state == ready:
		l.cachedBytes[e.kind] += sign * e.bytes
	}
}

func (l *Loader) setState(e *entry, s state) {
	l.account(e, -1)
	e.state = s
	l.account(e, +1)
}

// fail does not cache the failure, so the next request tries again.
func (l *Loader) fail(e *entry, err error) {
	l.evict(e)
	e.state, e.value, e.err = failed, nil, describe(e.kind, e.name, err)
}

// decode lets go of the lock while it works.
func (l *Loader) decode(e *entry) {
	e.pin()
	l.mu.Unlock()
	var value any
	var bytes int64
	err := recovering(func() error {
		file, err := l.read(e, e.name)
		if err == nil {
			value, bytes, err = e.kind.decode(file)
		}
		return err
	})
	l.mu.Lock()
	if err != nil {
		l.fail(e, err)
	} else {
		e.value, e.bytes = value, bytes
		l.setState(e, decoded)
	}
	l.unpin(e)
	l.changed.Broadcast()
}

func recovering(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("reading it panicked, so it is probably corrupt; export it again: %v", cause)
		}
	}()
	return f()
}

func (l *Loader) await(e *entry) {
	for e.state == decoding {
		l.changed.Wait()
	}
}

// need takes the lock. It decodes on the caller's own goroutine, so a full pool of
// workers cannot be left waiting for one more.
func (l *Loader) need(parent *entry, k key) (any, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return nil, ErrClosed
	}
	e, isNew := l.acquire(k)
	defer l.unpin(e)
	for link := e; link != nil; link = link.waitsFor {
		if link == parent {
			return nil, describe(k.kind, k.name, errCircle)
		}
	}
	parent.waitsFor = e
	if isNew {
		l.decode(e)
	}
	l.await(e)
	parent.waitsFor = nil
	if e.state != failed && !e.neededBy[parent] {
		parent.addNeed(e)
	}
	return e.value, e.err
}

// finish runs the finish steps of a decoded entry and of what it needs, within an
// allowance of bytes, and reports whether it is now ready or failed. It runs on the
// game goroutine, and lets go of the lock during a step.
func (l *Loader) finish(e *entry, allowance *int) bool {
	if e.state != decoded {
		return e.state != decoding
	}
	if !l.finishNeeds(e, allowance) {
		return false
	}
	if step := l.finishers[e.kind]; step != nil && e.state == decoded {
		if *allowance <= 0 {
			return false
		}
		var done bool
		var err error
		l.unlocked(func() { done, err = step(e.value, *allowance) })
		spent := int64(*allowance)
		if done || err != nil {
			spent = min(spent, max(e.bytes-e.finished, 0))
		}
		e.finished += spent
		*allowance -= int(spent)
		if err != nil {
			l.fail(e, err)
		} else if !done {
			return false
		}
	}
	if e.state == decoded {
		l.setState(e, ready)
	}
	return true
}

func (l *Loader) finishNeeds(e *entry, allowance *int) bool {
	for _, need := range e.needs {
		if !l.finish(need, allowance) {
			return false
		}
		if need.state == failed {
			l.fail(e, need.err)
			break
		}
	}
	return true
}

// unlocked runs the game's own code, which may call the loader or panic.
func (l *Loader) unlocked(f func()) {
	l.mu.Unlock()
	defer l.mu.Lock()
	f()
}
