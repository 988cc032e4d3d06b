package audio

import "io"

// Listen stands in for a device of some rate, and returns what it would read.
func (e *Engine) Listen(rate int) io.Reader {
	m := newMixer(e, rate)
	e.opened, e.output = true, io.NopCloser(m)
	return m
}

// OpenDevice makes a headless engine play on the real device.
func (e *Engine) OpenDevice() {
	e.opened = false
	e.open()
}
