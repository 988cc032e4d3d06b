package message

import "slices"

// buffer is a list of messages of one type, unboxed. Only its payloads are generic: the engine
// has a dozen payload types, and each would put another copy of a generic queue into every game.
type buffer struct {
	envelopes []envelope
	payloads  payloads
}

// extend adds a message, which is zero because buffers are cleared as they are emptied, and returns its index.
func (b *buffer) extend() int {
	n := len(b.envelopes)
	if n == cap(b.envelopes) {
		b.envelopes = slices.Grow(b.envelopes, 1)
		b.payloads.grow(cap(b.envelopes))
	}
	b.envelopes = b.envelopes[:n+1]
	return n
}

func (b *buffer) truncate(length int) {
	b.payloads.clear(length, len(b.envelopes))
	clear(b.envelopes[length:])
	b.envelopes = b.envelopes[:length]
}

// payloads is a *payloadsOf some type.
type payloads interface {
	grow(length int)
	clear(from, to int)
	copyFrom(other payloads, from, to int)
	// key calls a topic's key function.
	key(function any, index int) uint64
	call(l *Listener, h Header, index int)
}

type payloadsOf[T any] []T

func (p *payloadsOf[T]) grow(length int) {
	grown := make([]T, length)
	copy(grown, *p)
	*p = grown
}

func (p *payloadsOf[T]) clear(from, to int) { clear((*p)[from:to]) }

func (p *payloadsOf[T]) copyFrom(other payloads, from, to int) {
	(*p)[to] = (*other.(*payloadsOf[T]))[from]
}

func (p *payloadsOf[T]) key(function any, index int) uint64 {
	return function.(func(T) uint64)((*p)[index])
}

func (p *payloadsOf[T]) call(l *Listener, h Header, index int) {
	if l.untyped != nil {
		l.untyped(Any{h, &(*p)[index]})
	} else {
		l.typed.(func(Message[T]))(Message[T]{h, (*p)[index]})
	}
}

// place is where a payload is to be put. It is zero if nobody wants the message.
type place struct {
	payloads payloads
	index    int
}

func put[T any](at place, payload *T) {
	if at.payloads != nil {
		(*at.payloads.(*payloadsOf[T]))[at.index] = *payload
	}
}
