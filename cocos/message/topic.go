package message

// Topic joins a message type to the Go type of its payload. It is a plain value,
// usually a package variable, and works with any bus. Using one type with two
// payload types on a bus panics.
//
// Payloads are copied, but not what they point to: that is shared with listeners on
// other goroutines, so leave it unchanged once posted.
type Topic[T any] struct {
	_     [0]func(T) // Topics of two payload types cannot be converted to each other.
	topic topic
}

// topic is a Topic of any payload type T.
type topic struct {
	filter      *Filter // names the one type
	typ         Type
	payload     any // a nil *T
	key         any // a func(T) uint64, or nil
	newPayloads func() payloads
}

func (t *topic) check() {
	if t.filter == nil {
		panic("message: this Topic is the zero value; make it with message.NewTopic")
	}
}

// NewTopic returns the topic of a category's type. See [Category.Type] for the
// numbers.
func NewTopic[T any](category Category, number int) Topic[T] {
	return Topic[T]{topic: newTopic(category.Type(number), (*T)(nil), func() payloads { return new(payloadsOf[T]) })}
}

func newTopic(typ Type, payload any, newPayloads func() payloads) topic {
	return topic{filter: &Filter{Types: []Type{typ}}, typ: typ, payload: payload, newPayloads: newPayloads}
}

// KeyedBy returns the topic with a key, for messages that describe several things.
// A frame listener that wants only the latest gets the latest of each key.
func (t Topic[T]) KeyedBy(key func(payload T) uint64) Topic[T] {
	t.topic.key = key
	if key == nil {
		t.topic.key = nil
	}
	return t
}

// Type returns the topic's message type.
func (t Topic[T]) Type() Type {
	t.topic.check()
	return t.topic.typ
}

// Post sends a message, or returns [ErrFull] or [ErrClosed]. It never waits for a
// listener. Any goroutine or listener may call it, and each sender's order is kept,
// across topics too.
func (t Topic[T]) Post(b *Bus, payload T) error {
	q, now := t.topic.stampAndLock(b)
	at, err := q.post(now, false)
	put(at, &payload)
	b.mu.Unlock()
	return err
}

// Deliver hands a message to the frame listeners at once, and reports whether one
// consumed it. Consumed or not, the bus listeners get a copy; the error is that of
// posting the copy. A host calls it, on the game goroutine, for window input.
func (t Topic[T]) Deliver(b *Bus, payload T) (consumed bool, err error) {
	q, now := t.topic.stampAndLock(b)
	at, err := q.post(now, true)
	put(at, &payload)
	// Listeners are given pointers to the message, so on the stack it would escape.
	put(q.stamp(&q.atOnce, q.atOnce.extend(), now), &payload)
	b.mu.Unlock()
	return q.deliverAtOnce(), err
}

// Listen adds a bus listener. It is called on the bus's goroutine, so it must not
// touch nodes, and it holds up every other bus listener while it runs.
func (t Topic[T]) Listen(b *Bus, priority Priority, listen func(Message[T])) *Listener {
	l := new(Listener)
	t.topic.prepare(l, priority, listen, listen == nil)
	l.attach(b)
	return l
}

// InFrame returns a dormant frame listener, for a node to own or to be attached to a
// bus.
func (t Topic[T]) InFrame(options FrameOptions, listen func(Message[T])) *FrameListener {
	l := newFrameListener(options)
	t.topic.prepare(&l.Listener, options.Priority, listen, listen == nil)
	return l
}

// Payload returns the payload of m, if m is of this topic.
func (t Topic[T]) Payload(m Any) (payload T, ok bool) {
	p, ok := m.payload.(*T)
	if m.Type != t.Type() || !ok {
		return payload, false
	}
	if !m.current() {
		panic("message: Payload: the message was kept past its listener's call; keep the payload instead")
	}
	return *p, true
}

func (t topic) prepare(l *Listener, priority Priority, listen any, missing bool) {
	t.check()
	l.prepare(priority, t.filter, missing)
	l.typed = listen
	l.claim = func(b *Bus) {
		t.lockQueue(b)
		b.mu.Unlock()
	}
}
