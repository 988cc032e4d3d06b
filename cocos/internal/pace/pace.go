//go:build !js

package pace

import "runtime"

// Yield is for a goroutine to call often during long work. With every processor busy, the game
// would otherwise wait 10 ms for Go to preempt it.
func Yield() { runtime.Gosched() }
