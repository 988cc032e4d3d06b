//go:build !js

package browsertest

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// Stall is the longest that a page's thread went without returning to its event loop.
type Stall struct {
	// Wall includes the time that a busy machine gave to other programs.
	Wall time.Duration
	// Processor leaves that out, and waits for the GPU too.
	Processor time.Duration
}

type traceEvent struct {
	Name          string
	PID, TID      int
	TS, Dur, TDur float64 // microseconds
}

// LongestStall traces the page while work runs. Only what follows the page's call of
// performance.mark("measure") counts.
func (t *Tab) LongestStall(work func()) (longest Stall) {
	t.tb.Helper()
	events := t.trace(work)
	i := slices.IndexFunc(events, func(e traceEvent) bool { return e.Name == "measure" })
	if i < 0 {
		t.tb.Fatal("the page made no mark")
	}
	for _, e := range events {
		if mark := events[i]; e.PID == mark.PID && e.TID == mark.TID && e.TS > mark.TS {
			longest.Wall = max(longest.Wall, time.Duration(e.Dur*1000))
			longest.Processor = max(longest.Processor, time.Duration(e.TDur*1000))
		}
	}
	return longest
}

func (t *Tab) trace(work func()) (events []traceEvent) {
	t.tb.Helper()
	ctx, cancel := context.WithCancel(t.ctx)
	defer cancel()
	complete := make(chan struct{})
	err := chromedp.Listen(ctx, func(event any) {
		switch event := event.(type) {
		case *tracing.EventDataCollected:
			for _, value := range event.Value {
				var e traceEvent
				if json.Unmarshal(value, &e) == nil {
					events = append(events, e)
				}
			}
		case *tracing.EventTracingComplete:
			close(complete)
		}
	})
	if err != nil {
		t.tb.Fatal(err)
	}
	Call(t, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{
		IncludedCategories: []string{"toplevel", "blink.user_timing"}, ExcludedCategories: []string{"*"},
	}})
	work()
	Call(t, tracing.End, cdp.Empty{})
	select {
	case <-complete:
	case <-time.After(patience):
		t.tb.Fatal("the trace did not end")
	}
	return events
}
