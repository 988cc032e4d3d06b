package testenv

import (
	"runtime/debug"
	"slices"
	"testing"
)

// NoAllocs fails the test if f allocates once it has warmed up. Race builds
// allocate for their own ends, so there it only runs f.
func NoAllocs(tb testing.TB, what string, f func()) {
	tb.Helper()
	const runs = 100
	repeat := func() {
		for range runs {
			f()
		}
	}
	// AllocsPerRun rounds down, so the runs count as one. The quietest of a few
	// tries leaves out what other goroutines allocate.
	least := testing.AllocsPerRun(1, repeat)
	for try := 0; try < 2 && least > 0; try++ {
		least = min(least, testing.AllocsPerRun(1, repeat))
	}
	if least > 0 && !Race() {
		tb.Errorf("%s: %v allocations in %d runs, want 0", what, least, runs)
	}
}

// Race reports whether the race detector is on.
func Race() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
