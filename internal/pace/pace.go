// Package pace lets frames run during long work in a browser, which has one thread and
// hands it back only when every goroutine sleeps.
package pace

import (
	"runtime"
	"time"
)

// New returns a function for one goroutine to call often as it works. In a browser it
// sleeps briefly after each few milliseconds, and elsewhere it does nothing.
func New() func() {
	if runtime.GOOS != "js" {
		return func() {}
	}
	rested := time.Now()
	return func() {
		if time.Since(rested) > 4*time.Millisecond {
			time.Sleep(time.Millisecond)
			rested = time.Now()
		}
	}
}
