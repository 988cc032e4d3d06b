// Package finish completes work that a game's callback interrupts with a panic, so that a game
// which recovers finds nothing half done. The first panic goes on with its own stack trace.
package finish

// Work that panics more often than this is given up, as it may never get any further.
const mostAttempts = 1000

// Resuming calls work, and calls it again for as long as it panics. Each call must go on from
// where the last one stopped.
func Resuming(work func()) {
	done := false
	defer func() {
		for attempt := 0; !done && attempt < mostAttempts; attempt++ {
			done = survives(work)
		}
	}()
	work()
	done = true
}

// survives recovers a new panic, and leaves alone the one that is already under way.
func survives(work func()) (returned bool) {
	defer func() {
		if !returned {
			_ = recover()
		}
	}()
	work()
	return true
}

// Each calls f for every item, even if it panics for some.
func Each[T any](items []T, f func(T)) {
	Resuming(func() {
		for len(items) > 0 {
			item := items[0]
			items = items[1:]
			f(item)
		}
	})
}

// All takes every step in turn, even if some panic.
func All(steps ...func()) {
	Each(steps, func(step func()) { step() })
}
