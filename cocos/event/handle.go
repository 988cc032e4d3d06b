package event

// Handle cancels one registration. The zero Handle stands for none.
type Handle struct{ registration Canceler }

// Canceler is a registration. Cancelling it a second time must do nothing.
type Canceler interface {
	Cancel()
}

// NewHandle returns the handle of a registration.
func NewHandle(registration Canceler) Handle { return Handle{registration} }

// Cancel ends the registration at once. If it has already ended, nothing happens.
func (h Handle) Cancel() {
	if h.registration != nil {
		h.registration.Cancel()
	}
}
