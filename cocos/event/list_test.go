package event_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/event"
)

func ExampleList() {
	var scored event.List[func(points int)]
	handle := scored.Add(func(points int) { fmt.Println("scored", points) })
	for range 2 {
		for f := range scored.All() {
			f(10)
		}
		handle.Cancel()
	}
	// Output: scored 10
}

func TestListMayChangeWhileItIsCalled(t *testing.T) {
	var (
		list          event.List[func()]
		log           string
		first, second event.Handle
	)
	first = list.Add(func() {
		log += "a"
		first.Cancel()
		second.Cancel()
		list.Add(func() { log += "d" })
	})
	second = list.Add(func() { log += "b" })
	list.Add(func() { log += "c" })
	for range 2 {
		for f := range list.All() {
			f()
		}
		log += "|"
	}
	if want := "ac|cd|"; log != want {
		t.Errorf("calls = %q, want %q", log, want)
	}
	first.Cancel()
	event.Handle{}.Cancel()
	if list.Len() != 2 {
		t.Errorf("Len after stale cancels = %d, want 2", list.Len())
	}
}

func TestCancellingEveryCallbackCopiesTheListOnlyAFewTimes(t *testing.T) {
	const count = 10_000
	var (
		list    event.List[int]
		handles []event.Handle
	)
	for i := range count {
		handles = append(handles, list.Add(i))
	}
	// AllocsPerRun calls it twice, and measures the second call.
	allocations := testing.AllocsPerRun(1, func() {
		for _, h := range handles[:count/2-1] {
			h.Cancel()
		}
		handles = handles[count/2-1:]
	})
	if allocations > 20 {
		t.Errorf("cancelling %d callbacks copied the list %v times", count/2-1, allocations)
	}
	if got := slices.Collect(list.All()); !slices.Equal(got, []int{count - 2, count - 1}) || list.Len() != 2 {
		t.Errorf("the list holds %v, with a Len of %d; want the last two", got, list.Len())
	}
}
