package scheduler_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestASchedulerGoesOnAfterARecoveredPanic(t *testing.T) {
	s, log := scheduler.New(), ""
	note := func(what string) func() { return func() { log += what } }
	fail := func() {
		log += "!"
		panic("oops")
	}
	expect := func(want string) {
		t.Helper()
		if log != want {
			t.Fatalf("log = %q, want %q", log, want)
		}
		log = ""
	}
	failingTick := func() { testenv.Panics(t, func() { s.Tick(1) }, "oops") }

	s.Schedule(scheduler.Timing{Interval: 1, Times: 3}, func(float64) { log += "a" })
	s.ScheduleOnce(1, fail)
	s.ScheduleOnce(1, note("b"))
	failingTick()
	expect("a!")
	s.Tick(1)
	expect("ab")
	s.Tick(9)
	expect("a")

	s.Post(note("c"))
	s.Post(fail)
	s.Post(note("d"))
	failingTick()
	s.Post(note("e"))
	s.Tick(1)
	expect("c!de")

	update := s.ScheduleUpdate(0, func(float64) { fail() })
	failingTick()
	update.Cancel()
	s.ScheduleOnce(1, note("f"))
	s.Tick(1)
	expect("!f")
}
