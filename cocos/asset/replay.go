package asset

import (
	"slices"

	"github.com/gocos/gocos/cocos/internal/host"
)

// Driver is the engine's own: it is how a Director records and replays the order of loads.
type Driver struct {
	_      host.Key
	loader *Loader
}

// Driver is the engine's own.
func (l *Loader) Driver(host.Key) Driver { return Driver{loader: l} }

// Tap has tap told of each request before its callback runs, in the terms of [Driver.Deliver].
// The loader is locked meanwhile.
func (d Driver) Tap(tap func(name string, older int)) { d.loader.tap = tap }

// Deliver waits for the pending request of a name that has so many older ones of that name, and
// delivers it, after any that come before it in its context. The end of a group has the empty name.
func (d Driver) Deliver(name string, older int) {
	l := d.loader
	l.mu.Lock()
	defer l.mu.Unlock()
	l.beginDelivery()
	defer l.endDelivery()

	for i, wanted := range l.requests {
		if !wanted.named(name) {
			continue
		}
		older--
		if older >= 0 {
			continue
		}
		for _, r := range l.requests[:i+1] {
			if r.ctx.Done() == wanted.ctx.Done() {
				l.complete(r)
				l.call(r)
			}
		}
		return
	}
}

func (r *request) named(name string) bool {
	return r.name == name && r.replaces == nil && r.refines == nil && r.live()
}

func (l *Loader) olderNamesakes(r *request) (count int) {
	for _, other := range l.requests[:slices.Index(l.requests, r)] {
		if other.named(r.name) {
			count++
		}
	}
	return count
}
