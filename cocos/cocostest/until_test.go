package cocostest_test

import (
	"fmt"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// fatal turns a test's failure into a panic.
type fatal struct{ testing.TB }

func (fatal) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

func TestAdvanceUntilStopsAtOnceOrFails(t *testing.T) {
	g := cocostest.New(fatal{t}, emptyApp)
	d, rang := g.Director(), false
	d.Scheduler().ScheduleOnce(0.5, func() { rang = true })
	began := d.Scheduler().Ticks()
	for range 2 {
		g.AdvanceUntil(0.5, func() bool { return rang })
		if d.Scheduler().Ticks()-began != 30 {
			t.Errorf("it ran %d ticks, want 30", d.Scheduler().Ticks()-began)
		}
	}
	never := func() bool { return false }
	testenv.Panics(t, func() { g.AdvanceUntil(1, never) }, "has not happened in 1 s")
	d.End()
	testenv.Panics(t, func() { g.AdvanceUntil(1, never) }, "the game ended")
}
