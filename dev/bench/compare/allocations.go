package main

import (
	"cmp"
	"runtime"
	"strings"
)

// allocations counts what was allocated under calls of Gocos, which a game's code is too, by the
// innermost function of Gocos.
type allocations map[string]int64

// outside stands for Ebitengine, and for what Go does for itself: it caches a type assertion at a
// random moment, and remakes the lists of a sync.Pool after each collection.
const outside = "outside"

var outsiders = []string{"/ebiten/", "runtime.buildTypeAssertCache", "runtime.buildInterfaceSwitchCache", "sync.(*poolChain)", "sync.(*Pool).pinSlow"}

// countAllocations reads the memory profile, as the process's totals take in other goroutines.
// It is exact for the time that runtime.MemProfileRate is 1.
func countAllocations() allocations {
	runtime.GC() // which brings the profile up to date
	var records []runtime.MemProfileRecord
	n, complete := runtime.MemProfile(nil, true)
	for !complete {
		records = make([]runtime.MemProfileRecord, 2*n)
		n, complete = runtime.MemProfile(records, true)
	}
	count := allocations{}
	for _, record := range records[:n] {
		if name, ok := culprit(record.Stack()); ok {
			count[name] += record.AllocObjects
		}
	}
	return count
}

func culprit(stack []uintptr) (name string, underGocos bool) {
	frames := runtime.CallersFrames(stack)
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		for _, outsider := range outsiders {
			if strings.Contains(frame.Function, outsider) {
				name = outside
			}
		}
		if strings.Contains(frame.Function, "/gocos/cocos") {
			return cmp.Or(name, frame.Function), true
		}
	}
	return "", false
}

func (a allocations) since(before allocations) allocations {
	added := allocations{}
	for name, n := range a {
		if n > before[name] {
			added[name] = n - before[name]
		}
	}
	return added
}

// own returns the total, less what is outside.
func (a allocations) own() (total int64) {
	for _, n := range a {
		total += n
	}
	return total - a[outside]
}
