package message

// calledByListener reports whether the caller is on the bus's own goroutine, which must not wait
// for itself. It runs with the mutex held.
func (b *Bus) calledByListener() bool {
	if !b.busy {
		return false
	}
	b.caller.SetToCurrent()
	return b.caller == b.goroutine
}
