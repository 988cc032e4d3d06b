package scheduler_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"strings"
	"sync"
	"testing"
	"weak"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

const tick = 1.0 / 60

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func Example() {
	s := scheduler.New()
	s.Schedule(scheduler.Timing{Interval: 0.5, Times: 3}, func(float64) { fmt.Println("beat at", s.GameClock().Now()) })
	for range 8 {
		s.Tick(0.25)
	}
	// Output:
	// beat at 0.5
	// beat at 1
	// beat at 1.5
}

func TestSystemsGoBeforeUpdatesOfTheirPriority(t *testing.T) {
	s, log := scheduler.New(), ""
	note := func(name string) func(float64) { return func(float64) { log += name } }
	s.Post(func() { log += "f" })
	s.Schedule(scheduler.Timing{}, note("e"))
	s.ScheduleSystem(1, note("d"))
	s.ScheduleUpdate(0, note("c"))
	s.ScheduleSystem(0, note("b"))
	s.ScheduleUpdate(-1, note("a"))
	s.Tick(tick)
	if log != "abcdef" {
		t.Errorf("order = %s, want abcdef", log)
	}
}

func TestUpdatesKeepTheirOrderOfSchedulingWhateverTheOrderOfAttaching(t *testing.T) {
	s, log := scheduler.New(), ""
	owners := make([]scheduler.Owner, 5)
	for i := range owners {
		owners[i].ScheduleUpdate(0, func(float64) { log += fmt.Sprint(i) })
	}
	for _, step := range []struct {
		attach, detach []int
		want           string
	}{{[]int{3, 1}, nil, "13"}, {[]int{4, 0, 2}, []int{1}, "0234"}, {[]int{1}, []int{3}, "0124"}} {
		for _, i := range step.attach {
			owners[i].Attach(s.GameClock())
		}
		for _, i := range step.detach {
			owners[i].Detach()
		}
		log = ""
		s.Tick(tick)
		if log != step.want {
			t.Errorf("order = %s, want %s", log, step.want)
		}
	}
}

func TestAnOwnerMovesBetweenSchedulersWithItsTime(t *testing.T) {
	a, b := scheduler.New(), scheduler.New()
	o := a.NewOwner()
	var seconds float64
	var fired bool
	o.ScheduleUpdate(0, func(dt float64) { seconds += dt })
	o.ScheduleOnce(3, func() { fired = true })
	a.Tick(1)
	b.Tick(100)
	o.Attach(b.GameClock())
	a.Tick(100)
	b.Tick(1)
	if fired {
		t.Error("the timer fired early")
	}
	b.Tick(1)
	if !fired || seconds != 3 {
		t.Errorf("fired = %v after %v s, want true after 3", fired, seconds)
	}
}

func TestTimersDoNotDrift(t *testing.T) {
	s, calls := scheduler.New(), 0
	s.Schedule(scheduler.Timing{Interval: 0.1}, func(float64) {
		calls++
		if s.Ticks() != uint64(6*calls) {
			t.Fatalf("call %d came in tick %d, want %d", calls, s.Ticks(), 6*calls)
		}
	})
	const hours = 10
	for range hours * 3600 * 60 {
		s.Tick(tick)
	}
	if calls != hours*36_000 {
		t.Errorf("%d calls, want %d", calls, hours*36_000)
	}
}

func TestAOneShotSchedulesItsOwnKeyAgain(t *testing.T) {
	s := scheduler.New()
	var ticks []uint64
	var again func(float64)
	again = func(float64) {
		ticks = append(ticks, s.Ticks())
		if len(ticks) < 10 {
			s.Schedule(scheduler.Timing{Delay: 0.1 * float64(len(ticks)+1), Times: 1, Key: "k"}, again)
		}
	}
	s.Schedule(scheduler.Timing{Delay: 0.1, Times: 1, Key: "k"}, again)
	for range 600 {
		s.Tick(tick)
	}
	if got, want := fmt.Sprint(ticks), "[6 18 36 60 90 126 168 216 270 330]"; got != want {
		t.Errorf("fired in ticks %s, want %s", got, want)
	}
}

func TestCatchingUpStopsAtACancel(t *testing.T) {
	s, calls := scheduler.New(), 0
	var timer scheduler.Timer
	timer = s.Schedule(scheduler.Timing{Interval: 0.01}, func(float64) {
		calls++
		timer.Cancel()
	})
	s.Tick(0.1)
	if calls != 1 || timer.Active() {
		t.Errorf("%d calls, active %v; want 1 call and no timer", calls, timer.Active())
	}
}

func TestAPausedTimerKeepsItsCount(t *testing.T) {
	s, calls := scheduler.New(), 0
	timer := s.Schedule(scheduler.Timing{Interval: 1, Paused: true}, func(float64) { calls++ })
	for i, step := range []struct {
		before func()
		dt     float64
		want   int
	}{{func() {}, 9, 0}, {timer.Resume, 0.75, 0}, {timer.Pause, 9, 0}, {timer.Resume, 0.25, 1}, {timer.Cancel, 9, 1}, {timer.Resume, 9, 1}} {
		step.before()
		s.Tick(step.dt)
		if calls != step.want {
			t.Errorf("step %d: %d calls, want %d", i, calls, step.want)
		}
	}
}

func TestATimerIsPausedUntilItResumesOrEnds(t *testing.T) {
	timer := scheduler.New().Schedule(scheduler.Timing{Interval: 1}, func(float64) {})
	for i, step := range []func(){timer.Pause, timer.Resume, timer.Pause, timer.Cancel} {
		step()
		if timer.Paused() != (i%2 == 0) {
			t.Errorf("step %d: Paused = %v", i, timer.Paused())
		}
	}
}

func TestAStaleHandleLeavesItsKeysNewTimerAlone(t *testing.T) {
	s := scheduler.New()
	old := s.Schedule(scheduler.Timing{Key: "k"}, func(float64) {})
	fresh := s.Schedule(scheduler.Timing{Key: "k"}, func(float64) {})
	old.Cancel()
	scheduler.Timer{}.Cancel()
	if old.Active() || !fresh.Active() {
		t.Errorf("active: old %v, new %v; want false, true", old.Active(), fresh.Active())
	}
}

func TestScalesMultiplyDownwards(t *testing.T) {
	s := scheduler.New()
	enemy, arm, menu := scheduler.NewClock(), scheduler.NewClock(), scheduler.NewClock()
	enemy.Attach(s.GameClock())
	arm.Attach(enemy)
	menu.Attach(s.UnscaledClock())
	s.SetTimeScale(2)
	enemy.SetScale(0.25)
	arm.SetScale(-3)
	s.Tick(1)
	if got := [3]float64{enemy.Delta(), arm.Delta(), menu.Delta()}; got != [3]float64{0.5, -1.5, 1} {
		t.Errorf("deltas = %v, want [0.5 -1.5 1]", got)
	}
	enemy.Detach()
	s.Tick(1)
	if arm.Now() != -1.5 {
		t.Errorf("a clock under a detached one went on to %v", arm.Now())
	}
}

func TestTimersHoldWhileTimeRunsBackwards(t *testing.T) {
	s := scheduler.New()
	var log []string
	s.ScheduleUpdate(0, func(dt float64) { log = append(log, fmt.Sprint(dt)) })
	s.Schedule(scheduler.Timing{}, func(float64) { log = append(log, "each") })
	s.ScheduleOnce(2, func() { log = append(log, "once") })
	for _, scale := range []float64{1, -5, 1} {
		s.SetTimeScale(scale)
		s.Tick(1)
	}
	if got, want := strings.Join(log, " "), "1 each -5 1 each once"; got != want {
		t.Errorf("log = %q, want %q", got, want)
	}
}

func TestAPausedSchedulerRunsOnlyWhatIsPosted(t *testing.T) {
	s, log := scheduler.New(), ""
	s.ScheduleOnce(1, func() { log += "timer" })
	s.Post(func() { log += "post " })
	s.Pause()
	s.Tick(100)
	s.Resume()
	s.Tick(0.5)
	if log != "post " {
		t.Errorf("log = %q, want only the post", log)
	}
}

func TestExtremeTimingsFinish(t *testing.T) {
	for interval, want := range map[float64]int{0: 1, 1e-300: 1, 0.001: 3_600_000, 1e-6: 10_000_000} {
		s, calls := scheduler.New(), 0
		s.Schedule(scheduler.Timing{Interval: interval}, func(float64) { calls++ })
		s.Tick(3600)
		if calls != want {
			t.Errorf("interval %v: %d calls in an hour's tick, want %d", interval, calls, want)
		}
		s.Tick(0)
		if calls > want+1 {
			t.Errorf("interval %v: the excess was not forgotten", interval)
		}
	}
}

func TestBadTimesAreRefused(t *testing.T) {
	s := scheduler.New()
	for _, bad := range []float64{-1, math.NaN(), math.Inf(1)} {
		testenv.Panics(t, func() { s.ScheduleOnce(bad, func() {}) }, "ScheduleOnce", "finite")
		testenv.Panics(t, func() { s.Schedule(scheduler.Timing{Interval: bad}, func(float64) {}) }, "Schedule")
		testenv.Panics(t, func() { s.Tick(bad) }, "Tick")
	}
	testenv.Panics(t, func() { s.SetTimeScale(math.NaN()) }, "time scale")
	testenv.Panics(t, func() { s.ScheduleUpdate(0, nil) }, "nil")
	testenv.Panics(t, func() { new(scheduler.Owner).Attach(scheduler.NewClock()) }, "not running")
}

func TestPostKeepsEachGoroutinesOrder(t *testing.T) {
	const senders, each = 4, 1000
	s := scheduler.New()
	var next [senders]int
	var group sync.WaitGroup
	for sender := range senders {
		group.Go(func() {
			for i := range each {
				s.Post(func() {
					if next[sender] != i {
						t.Errorf("sender %d: post %d came in place of %d", sender, i, next[sender])
					}
					next[sender]++
				})
			}
		})
		s.Tick(tick)
	}
	group.Wait()
	s.Tick(tick)
	if next != [senders]int{each, each, each, each} {
		t.Errorf("posts run = %v", next)
	}
}

func TestGoBringsItsResultBack(t *testing.T) {
	s, failure := scheduler.New(), errors.New("no luck")
	results := map[string]string{}
	start := func(ctx context.Context, name string, work func(context.Context) (int, error)) {
		scheduler.Go(ctx, s, work, func(n int, err error) { results[name], _, _ = strings.Cut(fmt.Sprint(n, err), "\n") })
	}
	left, leave := context.WithCancel(t.Context())
	start(t.Context(), "good", func(context.Context) (int, error) { return 7, nil })
	start(t.Context(), "bad", func(context.Context) (int, error) { return 0, failure })
	start(t.Context(), "panic", func(context.Context) (int, error) { panic("oops") })
	start(left, "late", func(context.Context) (int, error) { return 1, nil })
	s.Wait()
	leave()
	s.Tick(tick)
	if got, want := fmt.Sprint(results), "map[bad:0 no luck good:7 <nil> panic:0 scheduler: background work panicked: oops]"; got != want {
		t.Errorf("results = %s\nwant %s", got, want)
	}

	start(t.Context(), "endless", func(ctx context.Context) (int, error) { <-ctx.Done(); return 0, ctx.Err() })
	s.Close()
	s.Tick(tick)
	if len(results) != 3 {
		t.Errorf("a result came after Close: %v", results)
	}
}

func TestADetachedOwnerIsCollected(t *testing.T) {
	s := scheduler.New()
	o := s.NewOwner()
	watch := weak.Make(o)
	func(o *scheduler.Owner) {
		o.ScheduleUpdate(0, func(float64) { o.Paused() })
		o.ScheduleOnce(100, o.Pause)
		s.Tick(tick)
		o.Detach()
	}(o)
	runtime.GC()
	if watch.Value() != nil {
		t.Error("the scheduler still holds the owner")
	}
	s.Tick(tick)
}

func TestASteadyTickDoesNotAllocate(t *testing.T) {
	s := scheduler.New()
	var blinking *scheduler.Owner
	for i := range 100 {
		blinking = s.NewOwner()
		blinking.ScheduleUpdate(i%3, func(float64) {})
		blinking.Schedule(scheduler.Timing{Interval: 0.05 * float64(i%7)}, func(float64) {})
	}
	nothing := func() {}
	testenv.NoAllocs(t, "a tick", func() {
		s.Post(nothing)
		blinking.Detach()
		s.Tick(tick)
		blinking.Attach(s.GameClock())
		s.Tick(tick)
	})
}

func TestTheSchedulersOwnTimerIsCancelledByItsKey(t *testing.T) {
	s, log := scheduler.New(), ""
	for _, key := range []string{"a", "b"} {
		s.Schedule(scheduler.Timing{Interval: 1, Key: key}, func(float64) { log += key })
	}
	s.Unschedule("a")
	s.Tick(2)
	if log != "bb" {
		t.Errorf("log = %q, want bb", log)
	}
}
