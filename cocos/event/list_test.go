package event_test

import (
	"fmt"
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
