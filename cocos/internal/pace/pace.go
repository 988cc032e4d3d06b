//go:build !js

package pace

// New returns a function for a goroutine to call often as it works. In a browser it lets
// the page run after each few milliseconds, and elsewhere it does nothing.
func New() func() { return func() {} }
