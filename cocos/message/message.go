package message

import "time"

// Header is what every message carries beside its payload.
type Header struct {
	Type Type
	// Time is when the message was posted, by [Bus.Now].
	Time time.Time
	// Missed counts the messages this listener lost since its last call, because it
	// was locked or the frame fell behind.
	Missed int

	envelope *envelope
	serial   uint64
}

// Consume stops the message: no later listener hears it. It has an effect only
// during the listener's call.
func (h Header) Consume() {
	if h.current() {
		h.envelope.consumed = true
	}
}

// current reports whether the queue still holds this message where it was.
func (h Header) current() bool { return h.envelope != nil && h.envelope.serial == h.serial }

// Message is what a topic's listener is given. The listener may keep it.
type Message[T any] struct {
	Header
	Payload T
}

// Any is what a listener with a [Filter] is given: a message of any type. Read it
// with [Topic.Payload], during the listener's call.
type Any struct {
	Header
	payload any // a pointer into the queue, so nothing is boxed
}

// envelope is the bus's record of one message.
type envelope struct {
	time     time.Time
	serial   uint64 // rises with each message, and is never 0
	consumed bool
	busOnly  bool // the frame listeners have had it already
	outdated bool // a newer one of its key is in the same frame
}
